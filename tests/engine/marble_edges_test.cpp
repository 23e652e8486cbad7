// Boards that random ones and their near misses do not include.
#include <algorithm>

#include "checks.hpp"
#include "crosscheck/engine/marble.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "emulated/avx512.hpp"

namespace crosscheck::marble {
namespace {

// Red's only way is `tilts` single steps that change axis each time. Blue is walled in.
Board staircase(int tilts, Cell step, bool along_row) {
  Board board{.rows = max_side, .cols = max_side};
  std::fill(board.walls.begin(), board.walls.end(), (1 << max_side) - 1);
  board.red = {step.row > 0 ? 1 : max_side - 2, step.col > 0 ? 1 : max_side - 2};
  board.blue = {max_side - 1 - board.red.row, board.red.col};
  board.remove_wall(board.red);
  board.remove_wall(board.blue);
  board.hole = board.red;
  for (int i = 0; i < tilts; ++i, along_row = !along_row) {
    board.hole = {board.hole.row + (along_row ? 0 : step.row),
                  board.hole.col + (along_row ? step.col : 0)};
    board.remove_wall(board.hole);
  }
  return board;
}

void expect_count(const Board& board, int expected) {
  for (const engine::Kernel& kernel : test::marble_kernels()) {
    int count = 0;
    kernel.count_tilts({&board, 1}, judge_tilt_limit, &count);
    EXPECT_EQ(count, expected) << kernel.name << '\n' << print_board(board);
  }
}

// Such paths run in the outermost lanes of the AVX-512 search.
TEST(MarbleKernels, ClimbAStaircaseInEveryDirection) {
  for (int tilts = 1; tilts <= judge_tilt_limit + 1; ++tilts) {
    for (const Cell step : {Cell(-1, -1), Cell(-1, 1), Cell(1, -1), Cell(1, 1)}) {
      const int expected = tilts <= judge_tilt_limit ? tilts : engine::no_win;
      expect_count(staircase(tilts, step, true), expected);
      expect_count(staircase(tilts, step, false), expected);
    }
  }
}

TEST(MarbleKernels, PlayAllPathsOnlyOnLargeBoardsWithSomeWalls) {
  const auto suit = [](int side, int wall_percent) {
    Random random(1);
    std::vector<Board> boards(20);
    for (Board& board : boards) board = random_board({side, side}, wall_percent, random);
    return engine::suit_all_paths(boards);
  };
  EXPECT_TRUE(suit(10, 25));
  EXPECT_FALSE(suit(10, 0));
  EXPECT_FALSE(suit(10, 60));
  EXPECT_FALSE(suit(6, 25));
  EXPECT_FALSE(engine::suit_all_paths({}));
}

TEST(MarbleKernels, PlayAllPathsFrom49CellsOfWhichAnEighthToAThirdAreWall) {
  const auto suits = [](int rows, int cols, int walls) {
    Board board = {.rows = rows + 2, .cols = cols + 2};
    for (int row = 0; row < board.rows; ++row) {
      for (int col = 0; col < board.cols; ++col) {
        const bool is_border = row == 0 || row > rows || col == 0 || col > cols;
        if (is_border || walls-- > 0) board.add_wall({row, col});
      }
    }
    return engine::suit_all_paths({&board, 1});
  };
  EXPECT_TRUE(suits(7, 7, 16));
  EXPECT_FALSE(suits(7, 7, 17));
  EXPECT_FALSE(suits(6, 8, 12));
  EXPECT_TRUE(suits(8, 8, 8));
  EXPECT_FALSE(suits(7, 7, 6));
}

// In the table of layouts, these sizes would land on the sizes that the lines really have.
TEST(MarbleReaders, RefuseASizeOutOfRangeAboveTheLinesOfAValidBoard) {
  for (const std::string_view text :
       {"4 11\n###\n#R#\n#B#\n#O#\n###\n", "4 2\n##########\n#RBO.....#\n##########\n"}) {
    for (const engine::Kernel& kernel : engine::kernels()) {
      Board board;
      EXPECT_EQ(kernel.read_tidy(text, board), 0U) << kernel.name << '\n' << text;
    }
  }
}

}  // namespace
}  // namespace crosscheck::marble
