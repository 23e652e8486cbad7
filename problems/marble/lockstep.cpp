#include "crosscheck/problems/marble/lockstep.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

#include <fmt/format.h>

#include "crosscheck/reference/marble.hpp"

namespace crosscheck::marble {
namespace {

std::string as_text(std::optional<Cell> cell) {
  return cell ? fmt::format("at ({},{})", cell->row + 1, cell->col + 1) : "in the hole";
}

std::string as_text(const Landing& marbles) {
  return fmt::format("red {}, blue {}", as_text(marbles.red), as_text(marbles.blue));
}

std::string as_text(engine::Marbles marbles) {
  if (marbles == engine::won) return "won";
  if (marbles == engine::lost) return "lost";
  return as_text(Landing{engine::cell_of(marbles.red), engine::cell_of(marbles.blue)});
}

template <class Place>
std::string tilt_difference(Tilt tilt, Place from, Place expected, std::string_view solver,
                            Place got) {
  return fmt::format("tilt {} with {}\nreference: {}\n{}: {}", letter(tilt), as_text(from),
                     as_text(expected), solver, as_text(got));
}

// Calls go_on(landing) after each tilt on which both agree.
template <class Callback>
Difference compare_tilts(const Board& board, const engine::Stepper& stepper, const Landing& from,
                         Callback go_on) {
  for (const Tilt tilt : all_tilts) {
    const Landing expected = reference::tilt(board, *from.red, *from.blue, tilt);
    const Landing got = stepper.tilt(*from.red, *from.blue, tilt);
    if (got.red != expected.red || got.blue != expected.blue) {
      return tilt_difference(tilt, from, expected, "engine", got);
    }
    go_on(expected);
  }
  return std::nullopt;
}

Difference compare_reachable_tilts(const Board& board) {
  const engine::Stepper stepper(board);
  std::bitset<std::size_t{engine::spot_count} * engine::spot_count> seen;
  std::vector<Landing> pending;
  const auto visit = [&](const Landing& marbles) {
    if (!marbles.red || !marbles.blue) return;
    auto known =
        seen[engine::spot_of(*marbles.red) * engine::spot_count + engine::spot_of(*marbles.blue)];
    if (!known) pending.push_back(marbles);
    known = true;
  };
  for (visit({board.red, board.blue}); !pending.empty();) {
    const Landing from = pending.back();
    pending.pop_back();
    if (auto difference = compare_tilts(board, stepper, from, visit)) return difference;
  }
  return std::nullopt;
}

int count_within(int tilt_limit, const std::optional<Path>& path) {
  return path && std::ssize(*path) <= tilt_limit ? static_cast<int>(path->size()) : engine::no_win;
}

std::string count_difference(int tilt_limit, int expected, std::string_view solver, int got) {
  return fmt::format("the fewest tilts {}\nreference: {}\n{}: {}",
                     tilt_limit == no_tilt_limit ? "with no limit" : "within the judge's limit",
                     expected, solver, got);
}

Difference compare_path(const Board& board, const std::optional<Path>& shortest) {
  const bool wins = count_within(judge_tilt_limit, shortest) != engine::no_win;
  const std::optional<engine::ShortPath> got = engine::shortest_path(board);
  const auto tilts = got ? std::span(got->tilts).first(got->size) : std::span<const Tilt>();
  if (wins ? std::ranges::equal(tilts, *shortest) : !got) return std::nullopt;
  return fmt::format("the first shortest path within the judge's limit\nreference: {}\nengine: {}",
                     wins ? print_path(*shortest) : "none",
                     got ? print_path({tilts.begin(), tilts.end()}) : "none");
}

std::optional<Mismatch> compare_counts(std::span<const Board> boards,
                                       std::span<const std::optional<Path>> shortest,
                                       int tilt_limit, Kernels kernels) {
  constexpr int never_written = -2;
  std::vector<int> counts;
  for (const engine::Kernel& kernel : kernels) {
    counts.assign(boards.size(), never_written);
    kernel.count_tilts(boards, tilt_limit, counts.data());
    for (std::size_t i = 0; i < boards.size(); ++i) {
      const int expected = count_within(tilt_limit, shortest[i]);
      if (counts[i] == expected) continue;
      return Mismatch{i, count_difference(tilt_limit, expected, kernel.name, counts[i])};
    }
  }
  return std::nullopt;
}

Difference compare_readers(const Board& board, Kernels kernels) {
  const std::string text = print_board(board);
  for (const engine::Kernel& kernel : kernels) {
    Board got;
    const std::size_t length = kernel.read_tidy(text, got);
    if (length != text.size()) {
      return fmt::format("the bytes read\nreference: {}\n{}: {}", text.size(), kernel.name, length);
    }
    if (got.walls != board.walls || got.rows != board.rows || got.cols != board.cols ||
        got.hole != board.hole || got.red != board.red || got.blue != board.blue) {
      return fmt::format("the board read\nreference:\n{}{}:\n{}", text, kernel.name,
                         print_board(got));
    }
  }
  return std::nullopt;
}

}  // namespace

Difference compare_first_tilts(const Board& board) {
  return compare_tilts(board, engine::Stepper(board), {board.red, board.blue},
                       [](const Landing&) {});
}

std::optional<Mismatch> compare_searches_tilt(const Board& board, Tilt tilt,
                                              std::span<const engine::Marbles> from,
                                              Kernels kernels) {
  const engine::Stepper stepper(board);
  std::array<engine::Marbles, most_placings> expected;
  for (std::size_t i = 0; i < from.size(); ++i) {
    const auto [red, blue] =
        reference::tilt(board, engine::cell_of(from[i].red), engine::cell_of(from[i].blue), tilt);
    const engine::Marbles landed{engine::spot_of(red.value_or(board.hole)),
                                 engine::spot_of(blue.value_or(board.hole))};
    if (const engine::Marbles got = stepper.tilt(from[i], tilt); got != landed)
      return Mismatch{i, tilt_difference(tilt, from[i], landed, "engine", got)};
    expected[i] = red ? landed : engine::won;
    if (!blue) expected[i] = engine::lost;
  }
  for (const engine::Kernel& kernel : kernels) {
    std::array<engine::Marbles, most_placings> got{};
    kernel.tilt_each(board, tilt, from, got.data());
    for (std::size_t i = 0; i < from.size(); ++i) {
      if (got[i] != expected[i])
        return Mismatch{i, tilt_difference(tilt, from[i], expected[i], kernel.name, got[i])};
    }
  }
  return std::nullopt;
}

Difference compare_searches_tilts(const Board& board, Kernels kernels) {
  const engine::Marbles start{engine::spot_of(board.red), engine::spot_of(board.blue)};
  for (const Tilt tilt : all_tilts) {
    if (auto mismatch = compare_searches_tilt(board, tilt, {&start, 1}, kernels))
      return mismatch->difference;
  }
  return std::nullopt;
}

std::optional<Mismatch> compare_answers(std::span<const Board> boards, int tilt_limit,
                                        Kernels kernels) {
  std::vector<std::optional<Path>> shortest;
  shortest.reserve(boards.size());
  for (const Board& board : boards) {
    shortest.push_back(reference::shortest_path(board, tilt_limit));
    if (auto difference = compare_path(board, shortest.back())) {
      return Mismatch{shortest.size() - 1, *difference};
    }
  }
  auto mismatch = compare_counts(boards, shortest, tilt_limit, kernels);
  if (mismatch || tilt_limit == judge_tilt_limit) return mismatch;
  return compare_counts(boards, shortest, judge_tilt_limit, kernels);
}

Difference compare_steps(const Board& board, Question question, Kernels kernels) {
  if (auto difference = compare_reachable_tilts(board)) return difference;
  if (auto mismatch = compare_answers({&board, 1}, question.tilt_limit, kernels)) {
    return mismatch->difference;
  }
  return compare_readers(board, kernels);
}

}  // namespace crosscheck::marble
