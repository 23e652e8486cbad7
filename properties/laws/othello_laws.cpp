#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/problems/othello/lockstep.hpp"
#include "crosscheck/problems/othello/sweeps.hpp"
#include "crosscheck/problems/problems.hpp"
#include "crosscheck/reference/othello.hpp"
#include "laws.hpp"

namespace crosscheck::othello {
namespace {

using properties::Fault;
using Input = std::string_view;
using Replay = std::function<Result(const Log&)>;

constexpr int last = side - 1;

Log parse(Input input) {
  Scanner in(input);
  return read_log(in);
}

Disc at(const Grid& grid, Square square) { return grid[square.row][square.col]; }

// Holds the reference and each kernel to the law.
template <Fault (*law)(const Replay&, const Log&)>
Fault for_all(const Problem&, Input input) {
  const Log log = parse(input);
  const auto by_reference = [](const Log& each) { return reference::replay(each, Rules::full); };
  if (const Fault fault = law(by_reference, log)) return "reference: " + *fault;
  for (const engine::Kernel& kernel : engine::kernels()) {
    const auto by_kernel = [&](const Log& each) {
      return engine::to_result(kernel.replay(each, Rules::full));
    };
    if (const Fault fault = law(by_kernel, log)) return fmt::format("{}: {}", kernel.name, *fault);
  }
  return std::nullopt;
}

// Those that keep the start position, beside the identity. Each undoes itself.
constexpr std::array<Square (*)(Square), 3> symmetries = {
    [](Square s) { return Square(s.col, s.row); },
    [](Square s) { return Square(last - s.col, last - s.row); },
    [](Square s) { return Square(last - s.row, last - s.col); }};

Fault symmetries_map_the_board(const Replay& replay, const Log& log) {
  const Result original = replay(log);
  for (const auto& map : symmetries) {
    Log mapped;
    for (const Square square : log) mapped.push_back(map(square));
    Grid expected;
    for (const Square s : all_squares) expected[s.row][s.col] = at(original.grid, map(s));
    const Result image = replay(mapped);
    if (image.grid != expected || image.leader != original.leader || image.foul != original.foul) {
      return fmt::format("it gives\n{}but the mapped log\n{}gives\n{}", print_grid(original.grid),
                         print_log(mapped), print_grid(image.grid));
    }
  }
  return std::nullopt;
}

// The premise of `sweep --flips`. While the other squares change, the reference keeps flipping the
// same discs, and the kernels keep agreeing with it.
Fault a_flip_reads_only_its_lines(const Problem&, Input input) {
  Random random = properties::random_for(input);
  const Disc player = random.percent(50) ? Disc::black : Disc::white;
  const Square centre = random.pick(all_squares);
  const std::vector<Square> lines = lines_through(centre);
  PairedPosition original(reference::replay(parse(input), Rules::full).grid, player);
  original.put(centre, Disc::none);
  const auto flipped = [&](const PairedPosition& paired) {
    const Grid after = reference::play(paired.grid, player, centre).value_or(paired.grid);
    return PairedPosition(after, player).position.opponent ^ paired.position.opponent;
  };

  PairedPosition changed = original;
  for (int change = 0; change < 100; ++change) {
    if (Fault fault = compare_flips(changed, centre, engine::kernels())) return fault;
    if (flipped(changed) != flipped(original)) {
      return fmt::format("reference: {} flips other discs on\n{}than on\n{}", print_square(centre),
                         print_grid(changed.grid), print_grid(original.grid));
    }
    const Square square = random.pick(all_squares);
    if (square == centre || std::ranges::count(lines, square) != 0) continue;
    changed.put(square, random.pick(std::array{Disc::none, Disc::black, Disc::white}));
  }
  return std::nullopt;
}

Fault kernels_agree_on_batches(const Problem& problem, Input input) {
  std::vector<Log> logs;
  std::ranges::transform(properties::batch_around(problem, input), back_inserter(logs), parse);
  for (const Rules rules : {Rules::judge, Rules::full}) {
    if (const auto mismatch = compare_answers(logs, rules)) {
      return fmt::format("log {} of {} in its batch:\n{}{}", mismatch->index + 1, logs.size(),
                         print_log(logs[mismatch->index]), mismatch->difference);
    }
  }
  return std::nullopt;
}

// One game in four stays as it is, for the passes and ties that the judge's rules refuse.
Log spoiled(Log log, Random& random) {
  Square& move = log.moves[random.below(log.size)];
  const int slip = random.between(0, 3);
  if (slip == 0) move = random.pick(all_squares);
  if (slip == 1) std::swap(move, log.moves[random.below(log.size)]);
  if (slip == 2 && log.size < max_moves) log.push_back(random.pick(all_squares));
  return log;
}

// The problem's own steps would repair the log.
std::vector<std::string> shorter_logs(Input input) {
  const Log log = parse(input);
  std::vector<std::string> steps;
  for (const int gap : {log.size / 2, 2, 1}) {
    if (gap == 0 || gap >= log.size) continue;
    for (int start = log.size - gap; start >= 0; --start) {
      Log shorter = log;
      std::copy(log.begin() + start + gap, log.end(), shorter.moves.begin() + start);
      shorter.size -= gap;
      steps.push_back(print_log(shorter));
    }
  }
  return steps;
}

// The same problem, with cases that it often has to refuse.
Problem with_illegal_logs(Problem problem, const Problem& full) {
  return with_case_parts(std::move(problem), [&full](detail::CaseParts& parts) {
    parts.generate = [&full](Random& random) {
      return print_log(spoiled(parse(full.domain->generate(random).text), random));
    };
    parts.shrink_steps = shorter_logs;
  });
}

}  // namespace

std::vector<properties::Law> laws() {
  const Problem& judged = builtin_problem("15671");
  const Problem& full = *judged.full_rules;
  const Problem illegal = with_illegal_logs(full, full);
  return {{full, "symmetries_map_the_board", for_all<symmetries_map_the_board>, 500},
          {full, "follows_the_model", follows_the_model},
          {full, "a_flip_reads_only_its_lines", a_flip_reads_only_its_lines, 1000},
          {with_illegal_logs(judged, full), "differential_on_illegal_logs", find_difference, 1000,
           true},
          {illegal, "differential_on_illegal_logs_under_full_rules", find_difference, 1000, true},
          {illegal, "kernels_agree_on_batches", kernels_agree_on_batches, 15}};
}

}  // namespace crosscheck::othello
