// Boards that are narrow or fall into parts. They have little play, so the other features pass them
// over, but they are where a solution's special cases run.
#include <algorithm>

#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"
#include "crosscheck/problems/marble/terrain.hpp"

namespace crosscheck::marble {
namespace {

// A win, a loss that is blue's doing, or a loss that red would suffer alone too.
int outcome(const Survey& survey) {
  if (survey.wins()) return 0;
  return LoneTilts(survey.board).from(survey.board.red) <= judge_tilt_limit ? 1 : 2;
}

void add_parts(List& list, const Survey& survey) {
  const Board& board = survey.board;
  // Whether two pieces are joined without the third's cell.
  int links = 0;
  for (std::size_t piece = 0; piece < all_pieces.size(); ++piece) {
    const auto cell = [&](std::size_t offset) { return board.*all_pieces[(piece + offset) % 3]; };
    Board blocked = board;
    blocked.add_wall(cell(0));
    links = 2 * links + are_joined(blocked, cell(1), cell(2));
  }
  list.add(Family::parts, links, outcome(survey));
}

void add_narrowness(List& list, const Survey& survey) {
  const Board& board = survey.board;
  const int breadth = std::min(board.rows, board.cols);
  if (breadth > min_side + 1) return;
  const int shape = 2 * breadth + (board.rows > board.cols);
  list.add(Family::narrow, shape, outcome(survey));
  if (!survey.wins()) return;
  const Step last = survey.path.back();
  list.add_steps(Family::narrow_win, Motion(survey, last).red.length(), 3,
                 4 * shape + number(last.tilt));
}

// Solid, empty and repeated rows that the answer depends on. A solution may trim them, or find a
// row by its contents.
void add_plain_rows(List& list, const Board& board, bool is_transposed, Question question) {
  const auto answer = [question](const Board& of) {
    const int tilts = tilts_needed(of);
    if (tilts > question.tilt_limit) return never;
    return question.format == Question::Format::can_win ? std::min(tilts, 1) : tilts;
  };
  const int right = answer(board);
  for (int row = 1; row < board.rows - 1; ++row) {
    const bool solid = board.walls[row] == board.walls[0];
    if (solid && right != never) {
      list.add(Family::plain_rows, is_transposed, row == 1 ? 0 : 1 + (row == board.rows - 2));
    }
    if (!solid && board.walls[row] != board.walls[row - 1]) continue;
    if (row == board.hole.row || row == board.red.row || row == board.blue.row) continue;
    if (answer(*without_row(board, row)) != right) {
      list.add(Family::plain_rows, is_transposed, 3 + solid, right == never);
    }
  }
}

}  // namespace

void add_degeneracies(List& list, const Survey& survey, Question question) {
  add_parts(list, survey);
  add_narrowness(list, survey);
  add_plain_rows(list, survey.board, false, question);
  add_plain_rows(list, transposed(survey.board), true, question);
}

}  // namespace crosscheck::marble
