#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/lockstep.hpp"
#include "crosscheck/problems/problems.hpp"
#include "crosscheck/reference/marble.hpp"
#include "laws.hpp"

namespace crosscheck::marble {
namespace {

using properties::Fault;
using Input = std::string_view;

struct Solver {
  std::string_view name;
  Problem::Solver Problem::* answer;
  Landing (*tilt)(const Board&, Cell red, Cell blue, Tilt);
};

constexpr std::array<Solver, 2> solvers = {{{"reference", &Problem::reference, reference::tilt},
                                            {"engine", &Problem::engine, engine::tilt}}};

Board parse(Input input) {
  Scanner in(input);
  return read_board(in);
}

template <Fault (*law)(const Solver&, const Problem&, const Board&)>
Fault for_both(const Problem& problem, Input input) {
  for (const Solver& solver : solvers) {
    if (const Fault fault = law(solver, problem, parse(input))) {
      return fmt::format("{}: {}", solver.name, *fault);
    }
  }
  return std::nullopt;
}

std::string answer(const Solver& solver, const Problem& problem, const Board& board) {
  return (problem.*solver.answer)(print_board(board));
}

Fault same_answer(const Solver& solver, const Problem& problem, const Board& board,
                  const std::vector<Board>& others) {
  const std::string expected = answer(solver, problem, board);
  for (const Board& other : others) {
    const std::string got = answer(solver, problem, other);
    if (got != expected) return fmt::format("{}but for\n{}{}", expected, print_board(other), got);
  }
  return std::nullopt;
}

Fault symmetries_keep_the_count(const Solver& solver, const Problem& problem, const Board& board) {
  std::vector<Board> images;
  for (int symmetry = 1; symmetry < board_symmetries; ++symmetry) {
    images.push_back(turned(board, symmetry));
  }
  return same_answer(solver, problem, board, images);
}

// One layer after another on random sides, until the board has the largest size.
Fault more_border_changes_nothing(const Solver& solver, const Problem& problem,
                                  const Board& board) {
  Random random = properties::random_for(print_board(board));
  const auto thicker = [&](const Board& thin) {
    return with_row(thin, random.percent(50) ? 1 : thin.rows - 1, true);
  };
  std::vector<Board> framed;
  for (Board next = board; next.rows < max_side || next.cols < max_side; framed.push_back(next)) {
    const bool taller = next.cols == max_side || (next.rows < max_side && random.percent(50));
    next = taller ? thicker(next) : transposed(thicker(transposed(next)));
  }
  return same_answer(solver, problem, board, framed);
}

// The board with other walls, and another hole, off the lines along which the marbles roll.
Board redrawn_off_the_lines(Board board, Tilt tilt, Random& random) {
  const auto line = [=](Cell cell) { return tilt <= Tilt::right ? cell.row : cell.col; };
  const auto is_off = [&](Cell cell) {
    return line(cell) != line(board.red) && line(cell) != line(board.blue);
  };
  std::vector<Cell> cells = inner_cells(board);
  std::erase_if(cells, std::not_fn(is_off));
  if (is_off(board.hole)) board = with_piece_at(board, &Board::hole, random.pick(cells));
  for (const Cell cell : cells) {
    if (cell != board.hole && random.percent(50)) board = with_wall_toggled(board, cell);
  }
  return board;
}

// The premise of `sweep --tilts`. It holds for the kernels if they agree on both boards.
Fault a_tilt_reads_only_its_lines(const Problem&, Input input) {
  const Board board = parse(input);
  Random random = properties::random_for(input);
  for (const Tilt tilt : all_tilts) {
    const Board other = redrawn_off_the_lines(board, tilt, random);
    const Landing here = reference::tilt(board, board.red, board.blue, tilt);
    const Landing there = reference::tilt(other, board.red, board.blue, tilt);
    if (here.red != there.red || here.blue != there.blue)
      return fmt::format("the reference's tilt {} differs on\n{}", letter(tilt),
                         print_board(other));
    if (const Fault fault = compare_searches_tilts(other)) return print_board(other) + *fault;
  }
  return compare_searches_tilts(board);
}

bool wins(const Solver& solver, const Board& board, std::string_view path) {
  Landing at{board.red, board.blue};
  for (const char each : path) {
    if (!at.red || !at.blue) return false;
    at = solver.tilt(board, *at.red, *at.blue, all_tilts.at(tilt_letters.find(each)));
  }
  return !at.red && at.blue;
}

// Tries every path, with no memory of positions. It skips only a tilt that moves nothing.
std::optional<std::string> win_within(int tilts, const Solver& solver, const Board& board, Cell red,
                                      Cell blue) {
  if (tilts == 0) return std::nullopt;
  for (const Tilt tilt : all_tilts) {
    const Landing at = solver.tilt(board, red, blue, tilt);
    if (!at.blue || (at.red == red && at.blue == blue)) continue;
    const auto rest = at.red ? win_within(tilts - 1, solver, board, *at.red, *at.blue) : "";
    if (rest) return letter(tilt) + *rest;
  }
  return std::nullopt;
}

Fault the_path_wins_and_no_shorter_one(const Solver& solver, const Problem& problem,
                                       const Board& board) {
  const std::string output = answer(solver, problem, board);
  const std::vector<std::string_view> words = tokens(output);
  int too_few = judge_tilt_limit;
  if (output != "-1\n") {
    if (words.size() != 2 || words[0] != std::to_string(words[1].size()) ||
        !wins(solver, board, words[1])) {
      return "this is no count with a path that wins:\n" + output;
    }
    too_few = static_cast<int>(words[1].size()) - 1;
  }
  constexpr int small_board_cells = 7 * 7;
  constexpr int affordable_tilts = 6;
  if (board.rows * board.cols > small_board_cells) too_few = std::min(too_few, affordable_tilts);
  const auto shorter = win_within(too_few, solver, board, board.red, board.blue);
  return shorter ? Fault(fmt::format("{}but {} wins", output, *shorter)) : std::nullopt;
}

Fault the_four_answers_are_consistent(const Solver& solver, const Problem& unlimited,
                                      const Board& board) {
  const std::string fewest = answer(solver, unlimited, board);
  const int count = std::stoi(fewest);
  const bool within_limit = count != -1 && count <= judge_tilt_limit;
  const std::string limited = within_limit ? fewest : "-1\n";

  const std::string can_win = answer(solver, builtin_problem("13459"), board);
  const std::string tilts = answer(solver, builtin_problem("13460"), board);
  const std::string path = answer(solver, builtin_problem("15644"), board);
  if (can_win == (within_limit ? "1\n" : "0\n") && tilts == limited && path.starts_with(limited)) {
    return std::nullopt;
  }
  return fmt::format("\n13459: {}13460: {}15644: {}15653: {}", can_win, tilts, path, fewest);
}

Fault kernels_agree_on_batches(const Problem& problem, Input input) {
  std::vector<Board> boards;
  std::ranges::transform(properties::batch_around(problem, input), back_inserter(boards), parse);
  const auto mismatch = compare_answers(boards, no_tilt_limit);
  if (!mismatch) return std::nullopt;
  return fmt::format("board {} of {} in its batch:\n{}{}", mismatch->index + 1, boards.size(),
                     print_board(boards[mismatch->index]), mismatch->difference);
}

}  // namespace

std::vector<properties::Law> laws() {
  const Problem& count = builtin_problem("13460");
  const Problem& path = builtin_problem("15644");
  const Problem& unlimited = builtin_problem("15653");
  return {
      {count, "symmetries_keep_the_count", for_both<symmetries_keep_the_count>},
      {unlimited, "symmetries_keep_the_count", for_both<symmetries_keep_the_count>},
      {path, "more_border_changes_nothing", for_both<more_border_changes_nothing>},
      {unlimited, "more_border_changes_nothing", for_both<more_border_changes_nothing>},
      {unlimited, "follows_the_model", follows_the_model},
      {unlimited, "a_tilt_reads_only_its_lines", a_tilt_reads_only_its_lines},
      {path, "the_path_wins_and_no_shorter_one", for_both<the_path_wins_and_no_shorter_one>, 500},
      {unlimited, "the_four_answers_are_consistent", for_both<the_four_answers_are_consistent>,
       500},
      {unlimited, "kernels_agree_on_batches", kernels_agree_on_batches, 15}};
}

}  // namespace crosscheck::marble
