#include "crosscheck/harness/guard/watch.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "crosscheck/harness/oracle/witness.hpp"
#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck {
namespace {

Board* current_board = nullptr;

struct OwnSlot {
  ~OwnSlot() {
    if (slot != nullptr && board == current_board) slot->thread = 0;
  }

  Board* board = nullptr;
  Board::Slot* slot = nullptr;
};

// A thread_local with a destructor is checked at each use, so the usual path reads a plain copy.
Board::Slot* own_slot() {
  thread_local constinit std::pair<Board*, Board::Slot*> known;
  if (known.first != current_board) [[unlikely]] {
    thread_local OwnSlot own;
    known = {own.board = current_board, own.slot = current_board->claim()};
  }
  return known.second;
}

// Only the slot's own thread writes, so this needs no locked instruction.
void turn_to(Board::Slot& slot, Work work) {
  slot.turn.store(slot.turn.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  slot.work.store(work, std::memory_order_release);
}

auto marked(Work work, Problem::Input input, const auto& function) {
  const Watched watched(work, input);
  try {
    return function(input);
  } catch (const InputError&) {
    throw;
  } catch (const std::exception& error) {
    throw Disagreement(input, fmt::format("{} threw: {}\n", worker_of(work), error.what()));
  } catch (...) {
    throw Disagreement(input, fmt::format("{} threw an exception\n", worker_of(work)));
  }
}

class MarkedWitness : public Witness {
 public:
  MarkedWitness(Problem::Solver inner, Work work) : inner_(std::move(inner)), work_(work) {}

  std::string answer(std::string_view input, Start start) override {
    return marked(work_, input, [&](auto text) { return inner_->answer(text, start); });
  }
  bool affords(std::string_view input, Patience /*patience*/) override {
    return inner_->affords(input, Patience::usual);
  }

 private:
  Problem::Solver inner_;
  Work work_;
};

Problem::Solver marked_solver(const Problem::Solver& solver, Work work) {
  return Problem::Solver(std::make_shared<MarkedWitness>(solver, work));
}

}  // namespace

std::string_view worker_of(Work work) {
  constexpr std::array names = {"code outside the solvers", "the engine", "the reference",
                                "the check"};
  return names.at(static_cast<std::size_t>(work));
}

Board::Board() : long_inputs_(make_memory_file()) {}

void Board::enter() { current_board = this; }

std::span<Board::Slot> Board::slots() const { return {slots_->all.data(), slots_->used}; }

Board::Slot* Board::claim() {
  for (Slot& slot : slots_->all) {
    if (pid_t none = 0; !slot.thread.compare_exchange_strong(none, thread_id())) continue;
    const std::size_t needed = &slot - slots_->all.data() + 1;
    for (std::size_t used = slots_->used; used < needed;) {
      slots_->used.compare_exchange_weak(used, needed);
    }
    return &slot;
  }
  return nullptr;
}

off_t Board::offset_of(const Slot& slot) const {
  constexpr off_t room = off_t{1} << 30;
  return (&slot - slots_->all.data()) * room;
}

void Board::post(Slot& slot, std::string_view text, const Origin& origin) {
  std::string_view values;
  if (origin) values = {reinterpret_cast<const char*>(origin->data()), 8 * origin->size()};
  slot.text_bytes = text.size();
  slot.origin_values = origin ? std::optional(origin->size()) : std::nullopt;
  if (text.size() + values.size() <= slot.start.size()) {
    std::ranges::copy(values, std::ranges::copy(text, slot.start.data()).out);
    return;
  }
  const auto write = [&](std::string_view bytes, off_t at) {
    return pwrite(long_inputs_.get(), bytes.data(), bytes.size(), at) == std::ssize(bytes);
  };
  if (write(text, offset_of(slot)) && write(values, offset_of(slot) + text.size())) return;
  slot.text_bytes = 0;
  slot.origin_values.reset();
}

Case Board::case_of(const Slot& slot) const {
  std::string bytes(slot.text_bytes + 8 * slot.origin_values.value_or(0), '\0');
  if (bytes.size() <= slot.start.size()) {
    std::copy_n(slot.start.data(), bytes.size(), bytes.data());
  } else if (pread(long_inputs_.get(), bytes.data(), bytes.size(), offset_of(slot)) < 0) {
    return {};
  }
  Case posted = {bytes.substr(0, slot.text_bytes)};
  if (slot.origin_values) {
    std::vector<long long>& values = posted.origin.emplace(*slot.origin_values);
    bytes.copy(reinterpret_cast<char*>(values.data()), std::string::npos, slot.text_bytes);
  }
  return posted;
}

Watched::Watched(Work work, std::string_view text, const Origin& origin) : slot_(own_slot()) {
  if (slot_ == nullptr) return;
  outer_ = slot_->work.load(std::memory_order_relaxed);
  if (outer_ == Work::none) current_board->post(*slot_, text, origin);
  turn_to(*slot_, work);
}

Watched::~Watched() {
  if (slot_ != nullptr) turn_to(*slot_, outer_);
}

Problem watched(Problem problem) {
  problem.reference = marked_solver(problem.reference, Work::reference);
  problem.engine = marked_solver(problem.engine, Work::engine);
  if (auto& compare = problem.fast.compare_steps) {
    compare = [inner = compare](auto input) { return marked(Work::check, input, inner); };
  }
  if (problem.full_rules) {
    problem.full_rules = std::make_shared<Problem>(watched(*problem.full_rules));
  }
  return problem;
}

}  // namespace crosscheck
