#include "crosscheck/problems/marble/exported/answers.hpp"

#include <gtest/gtest.h>

#include "crosscheck/problems/othello/exported/description.hpp"
#include "crosscheck/tests/support/sketch.hpp"

namespace crosscheck {
namespace {

using test::sketched_board;
using test::sketched_log;

// LDR and RDL are its shortest paths.
constexpr std::string_view two_ways = ".R.#B/.#.##/.O.##";

std::string judged(std::string_view sketch, std::string_view output) {
  const marble::Board board = sketched_board(sketch);
  const Verdict verdict = marble::check(board, output, reference_answer(board, marble::boj_15644));
  if (verdict.accepted()) return "accepted";
  return (verdict.kind == Verdict::Kind::wrong ? "wrong: " : "malformed: ") + verdict.reason;
}

TEST(MarbleAnswers, AnswersEachQuestionInItsFormat) {
  const marble::Board three = sketched_board(two_ways);
  EXPECT_EQ(reference_answer(three, marble::boj_13459), "1\n");
  EXPECT_EQ(reference_answer(three, marble::boj_13460), "3\n");
  EXPECT_EQ(reference_answer(three, marble::boj_15644), "3\nLDR\n");
  const marble::Board eleven = sketched_board(".#BR./..O#./.....");
  EXPECT_EQ(reference_answer(eleven, marble::boj_13459), "0\n");
  EXPECT_EQ(reference_answer(eleven, marble::boj_15644), "-1\n");
  EXPECT_EQ(reference_answer(eleven, marble::boj_15653), "11\n");
}

TEST(SpecialJudge, AcceptsTheShortestPathsAndNoOtherWord) {
  std::vector<std::string> accepted;
  std::vector<std::string> words = {""};
  for (std::size_t next = 0; words[next].size() <= 5; ++next) {
    const std::string word = words[next];
    for (const std::string& count : {std::string("3"), std::to_string(word.size())}) {
      std::string output = count;
      (output += ' ') += word;
      if (judged(two_ways, output) == "accepted") accepted.push_back(output);
    }
    for (const char letter : marble::tilt_letters) words.push_back(word + letter);
  }
  EXPECT_EQ(accepted, (std::vector<std::string>{"3 LDR", "3 LDR", "3 RDL", "3 RDL"}));
}

TEST(SpecialJudge, IgnoresSpacing) {
  EXPECT_EQ(judged(two_ways, "\n 3 \r\n\tRDL \r\n\r\n"), "accepted");
  EXPECT_EQ(judged("RBO", " -1"), "accepted");
}

TEST(SpecialJudge, SaysWhatIsWrongWithTheCount) {
  EXPECT_EQ(judged(two_ways, " \n"), "malformed: the output is empty");
  EXPECT_EQ(judged(two_ways, "4 ULDR"), "wrong: the count is '4', expected '3'");
  EXPECT_EQ(judged(two_ways, "03 LDR"), "wrong: the count is '03', expected '3'");
  EXPECT_EQ(judged(two_ways, "-1"), "wrong: the count is '-1', expected '3'");
  EXPECT_EQ(judged("RBO", "1 R"), "wrong: the count is '1', expected '-1'");
}

TEST(SpecialJudge, SaysWhatIsWrongWithTheForm) {
  EXPECT_EQ(judged(two_ways, "3"), "malformed: the output ends before the path");
  EXPECT_EQ(judged(two_ways, "3 LDR done"), "malformed: 'done' follows the path");
  EXPECT_EQ(judged("RBO", "-1 R"), "malformed: token 2, 'R', follows a complete answer");
  EXPECT_EQ(judged(two_ways, "3 LdR"),
            "malformed: letter 2 of the path is 'd', not one of L, R, U, D");
}

TEST(SpecialJudge, SaysWhatIsWrongWithThePath) {
  EXPECT_EQ(judged(two_ways, "3 LDRR"), "wrong: the path has length 4, but the count is '3'");
  EXPECT_EQ(judged(two_ways, "3 LDL"), "wrong: the path never wins: red is still on the board");
  EXPECT_EQ(judged("ROB", "1 L"), "wrong: blue drops at tilt 1");
  EXPECT_EQ(judged(".B/.R/.O", "3 RDL"), "wrong: blue drops at tilt 2");
}

// Only an answer that is not the shortest lets a path get this far.
TEST(SpecialJudge, RejectsTiltsAfterTheWin) {
  EXPECT_EQ(marble::check(sketched_board("ROB"), "2 RU", "2 UR").reason,
            "the path has already won at tilt 1");
}

TEST(SpecialJudge, AcceptsNothingAgainstAnEmptyAnswer) {
  EXPECT_FALSE(marble::check(sketched_board("ROB"), "1 R", "").accepted());
}

TEST(SpecialJudge, EscapesTheOutput) {
  EXPECT_EQ(judged(two_ways, "\x1B[2J"), "wrong: the count is '\\x1B[2J', expected '3'");
  EXPECT_EQ(judged(two_ways, "3 LDR \a"), "malformed: '\\x07' follows the path");
  EXPECT_EQ(judged(two_ways, std::string_view("3 L\0R", 5)),
            "malformed: letter 2 of the path is '\\x00', not one of L, R, U, D");
}

TEST(OthelloAnswers, AnswersAndValidatesByTheGivenRules) {
  using othello::Rules;
  EXPECT_EQ(test::on_one_line(reference_answer(sketched_log("23"), Rules::judge)),
            "....../..B.../..BB../..BW../....../....../Black");
  EXPECT_NO_THROW(othello::Exported{Rules::judge}.validate(sketched_log("23")));
  EXPECT_THROW(othello::Exported{Rules::full}.validate(sketched_log("11")), InputError);
  EXPECT_THROW(othello::Exported{Rules::judge}.validate(sketched_log("23 22")), InputError);
  EXPECT_NO_THROW(othello::Exported{Rules::full}.validate(sketched_log("23 22")));
}

}  // namespace
}  // namespace crosscheck
