// What the tolerant reader refuses to guess, and what it says.
#include <gtest/gtest.h>

#include "crosscheck/tests/support/pasting.hpp"
#include "crosscheck/tests/support/samples.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

TEST(PastedBoard, IsNeverGuessed) {
  const std::string& rows = two_tilt_rows;
  expect_results(
      builtin_problem("13460"),
      {{"", "f:1:1: the input holds no case"},
       {"Input:\n\n", "f:1:1: the input holds no case"},
       {"5 5\n" + rows, "f:5:6: the header says 5 rows, but the board has 4"},
       {"4 5\n" + rows + "#####\n", "f:6:1: the header says 4 rows, but the board has more"},
       {"5 4\n" + rows, "f:2:1: this row has 5 cells, but the header says 4"},
       {"4 5\n####\n##R#B#\n#.O##\n#####\n", "f:2:1: this row has 4 cells, but the header says 5"},
       {"11 13\n", "f:1:1: the number of rows must be 3 to 10, not '11'"},
       {"4 x\n" + rows, "f:1:3: expected the number of columns, found 'x'"},
       {"?\n" + rows, "f:1:1: expected `N M` or a row of the board, found '?'"},
       {"#####\n#R#B#\nhello\n#.O##\n#####\n",
        "f:3:1: expected a cell (one of # . O R B), found 'hellO'"},
       {"#####\n#R#B#\n#.O#\n#####\n", "f:3:1: this row has 4 cells, but the first row has 5"},
       {rows + rows + rows, "f:11:1: the board has more than 10 rows"},
       {"> #####\n> #R#B#\n>   # . R # #\n> #####\n",
        "f:3:9: the board has a second red marble 'R'"},
       {two_tilt_board + two_tilt_board,
        "f:6:1: a second case starts here; use --batch to answer several"},
       {two_tilt_board + "4 5\n", "f:6:4: the header says 4 rows, but the board has 0"},
       {"2\n" + two_tilt_board,
        "f:1:1: this number gives the count of cases as 2, but the input holds 1"},
       {"1\n" + two_tilt_board + two_tilt_board,
        "f:1:1: this number gives the count of cases as 1, but more follows on line 7"},
       {"0\n" + two_tilt_board, "f:1:1: '0' is no count of cases"},
       {std::string("\xFF\xFE#\0#", 5), "f:1:1: the UTF-16 text ends in the middle of a character"},
       {std::string(1 << 21, '\n'),
        "f:1048577:1: a case or a line is longer than the limit of 1048576 bytes, the problem's "
        "max_case_bytes"}});
}

TEST(PastedBoard, MayBeSqueezed) {
  expect_results(builtin_problem("13460"), {{"4 5 ######R#B##.O#######", "2\n"},
                                            {"Input: 4 5 ##### #R#B# #.O## ##### ans: 2", "2\n"},
                                            {"-----\n04 05\n" + two_tilt_rows + "-----\n", "2\n"}});
}

TEST(PastedLog, IsNeverGuessed) {
  expect_results(
      builtin_problem("15671"),
      {{"4\n2 3\n2 2\n2 1\n", "f:4:4: the header says 4 moves, but the log has 3"},
       {"4\n2 3\n2 2\n2 1\n" + three_move_log, "f:5:1: the header says 4 moves, but the log has 3"},
       {"1\n2 3\n2 2\n2 1\n", "f:3:1: the header says 1 moves, but the log has more"},
       {three_move_log + "3\n", "f:5:1: '3' after the log may be half a move"},
       {"1\n2 7\n", "f:2:3: a move's column must be 1 to 6, not '7'"},
       {"2 3\n2 2\n2 1\nx 1\n", "f:4:1: expected a move's row, found 'x'"},
       {"2 3\n2 2\n2 1\n1.1\n",
        "f:4:1: expected a move `R C` in a log without a header, found '1.1'"},
       {"2 3\n2 2\n\n2 1\n", "f:4:1: without a header, this may be the same log or a new one"},
       {"Input:\n// 2 2 3   1 1\n", "f:2:12: move 2 at (1,1) flips nothing"}});
}

TEST(Pasted, TextThatMayBePartOfACaseIsNotSkipped) {
  const std::string doubt =
      ", but may hold part of a case; remove it, or put the case on lines of its own";
  const std::string moves = "2 3\n2 2\n2 1\n";
  expect_results(
      builtin_problem("15671"),
      {{"Input: 6\n" + moves, "f:1:8: this may be a header that says 6, but the case below has 3"},
       {"Input: 3\n" + moves, three_move_answer},
       {"2,3 2,2 2,1\n", three_move_answer},
       {"3, 2 3, 2 2, 2 1\n", three_move_answer},
       {"3\n1. 2 3\n2. 2 2\n3. 2 1\n", three_move_answer},
       {"Input 6\n" + moves, three_move_answer},
       {"#6\n#2 3\n#2 2\n#2 1\n", "f:4:5: the header says 6 moves, but the log has 3"},
       {"2 3\n-> 2 2\n-> 2 1\n", "f:2:1: this looks like an answer" + doubt},
       {moves + "row 1 col 2\n",
        "f:4:1: expected a move `R C` in a log without a header, found 'row'"},
       {"2행 3열\n2 2\n2 1\n", "f:1:1: expected the number of moves, found '2행'"},
       {"1번 예제\n" + moves + "예제 2\n\n끝\n", three_move_answer},
       {"2 3 // then 2,2\n", "f:1:5: this looks like a comment" + doubt},
       {"2 3\n// White\n2 2\n", "f:2:4: without a header, this may be the same log or a new one"},
       {"1\nBlack: 2 3\nWhite: 2 2\n", "f:3:1: the header says 1 moves, but the log has more"},
       {"1 2 3\nCase 2 1 2 3 Black\n", "f:2:1: expected the number of moves, found 'Case'"}});
  expect_results(builtin_problem("13460"),
                 {{"N=5, M=5\n" + two_tilt_rows,
                   "f:1:3: this may be a header that says 5 5, but the case below has 4 5"},
                  {"a 4x5 board\n" + two_tilt_rows, "2\n"},
                  {two_tilt_board + "ans 2: 4 5 ##### #R#B# #.O## #####\n",
                   "f:6:1: this looks like an answer" + doubt}});
}

TEST(Pasted, NamesAnEncodingThatSpoilsACase) {
  using namespace std::string_literals;
  const std::string advice = " is in another encoding, so save the file as UTF-8";
  expect_results(builtin_problem("15671"),
                 {{"1\0\n\0"s, "f:1:1: found a zero byte; line 1" + advice},
                  {"\0#\0\n"s, "f:1:1: found a zero byte; line 1" + advice},
                  {"title\xEF\xBD\n" + three_move_log, three_move_answer},
                  {"1\n2 \xA3\xB3\n",
                   R"(f:2:3: expected a move's column, found '\xA3\xB3'; line 2)" + advice}});
}

TEST(Pasted, CountsTheSkippedLinesThatItDoesNotList) {
  std::string text;
  for (int i = 0; i < 25; ++i) text += "Input\n" + two_tilt_board;
  Cases cases(builtin_problem("13460"), text_source(text));
  while (cases.next()) {
  }
  EXPECT_CONTAINS(cases.skipped().at(0), "109, 115 and 5 more)");
}

TEST(Pasted, NotesEachSkippedLineByKind) {
  const Problem& problem = builtin_problem("13460");
  Cases cases(problem, text_source("Input\n```\n// 1\n// " + two_tilt_board + "2\n```\n"));
  EXPECT_EQ(cases.only().text(), two_tilt_board);
  EXPECT_EQ(cases.skipped(),
            (std::vector<std::string>{"a title (line 1)", "a code fence (lines 2, 10)",
                                      "comment marks (lines 3-4)", "a count of cases (line 3)",
                                      "an answer (line 9)"}));
}

}  // namespace
}  // namespace crosscheck::test
