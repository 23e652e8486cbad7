#include "crosscheck/harness/guard/watch.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/harness/verify.hpp"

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

Board::Slot* own_slot() {
  thread_local OwnSlot own;
  if (own.board != current_board) {
    own.board = current_board;
    own.slot = current_board->claim();
  }
  return own.slot;
}

// Only the slot's own thread writes, so this needs no locked instruction.
void turn_to(Board::Slot& slot, Work work) {
  slot.turn.store(slot.turn.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  slot.work.store(work, std::memory_order_release);
}

template <class Result>
void mark(std::function<Result(Problem::Input)>& function, Work work) {
  if (!function) return;
  function = [inner = std::move(function), work](Problem::Input input) {
    const Watched watched(work, input);
    try {
      return inner(input);
    } catch (const InputError&) {
      throw;
    } catch (const std::exception& error) {
      throw Disagreement(input, fmt::format("{} threw: {}\n", worker_of(work), error.what()));
    } catch (...) {
      throw Disagreement(input, fmt::format("{} threw an exception\n", worker_of(work)));
    }
  };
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

void Board::post(Slot& slot, std::string_view input) {
  slot.size = input.size();
  if (input.size() <= slot.start.size()) {
    input.copy(slot.start.data(), input.size());
  } else if (pwrite(long_inputs_.get(), input.data(), input.size(), offset_of(slot)) <
             std::ssize(input)) {
    slot.size = 0;
  }
}

std::string Board::input_of(const Slot& slot) const {
  if (slot.size <= slot.start.size()) return {slot.start.data(), slot.size};
  std::string input(slot.size, '\0');
  return pread(long_inputs_.get(), input.data(), input.size(), offset_of(slot)) < 0 ? "" : input;
}

Watched::Watched(Work work, std::string_view input) : slot_(own_slot()) {
  if (slot_ == nullptr) return;
  outer_ = slot_->work.load(std::memory_order_relaxed);
  if (outer_ == Work::none) current_board->post(*slot_, input);
  turn_to(*slot_, work);
}

Watched::~Watched() {
  if (slot_ != nullptr) turn_to(*slot_, outer_);
}

Problem watched(Problem problem) {
  mark(problem.reference, Work::reference);
  mark(problem.engine, Work::engine);
  mark(problem.compare_steps, Work::check);
  if (problem.full_rules) {
    problem.full_rules = std::make_shared<Problem>(watched(*problem.full_rules));
  }
  return problem;
}

}  // namespace crosscheck
