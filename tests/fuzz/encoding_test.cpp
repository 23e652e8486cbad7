#include "crosscheck/problems/marble/encoding.hpp"

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/problems/othello/encoding.hpp"
#include "crosscheck/problems/problems.hpp"

namespace crosscheck {
namespace {

using othello::Rules;

std::string board_of(const Bytes& bytes) { return print_board(marble::decode(bytes)); }
std::string log_of(const Bytes& bytes, Rules rules) { return print_log(decode(bytes, rules)); }

Bytes random_bytes(Random& random) {
  Bytes bytes(random.below(40));
  for (std::uint8_t& byte : bytes) byte = random.bits();
  return bytes;
}

std::vector<Problem> every_rule_set() {
  return {builtin_problem("15653"), builtin_problem("15671"), *builtin_problem("15671").full_rules};
}

TEST(Encoding, TheLayoutOfBoardsIsFrozen) {
  EXPECT_EQ(board_of({}), "3 5\n#####\n#ORB#\n#####\n");
  EXPECT_EQ(board_of({1, 0}), "4 5\n#####\n#ORB#\n#...#\n#####\n");
  EXPECT_EQ(board_of({2, 3, 0b010'011, 0, 0b001'001, 0b0110, 0b1010, 0b0001}),
            "5 6\n######\n#R##.#\n#.B.##\n##..O#\n######\n");
  EXPECT_EQ(board_of(Bytes(20, 0xF9)), "4 4\n####\n#RB#\n##O#\n####\n");
}

TEST(Encoding, TheLayoutOfLogsIsFrozen) {
  EXPECT_EQ(log_of({}, Rules::judge), "1\n2 3\n");
  EXPECT_EQ(log_of({9}, Rules::judge), "1\n3 2\n");
  EXPECT_EQ(log_of({35, 36 + 9, 10}, Rules::judge), "3\n2 3\n2 4\n2 5\n");
  EXPECT_EQ(log_of({8, 9}, Rules::full), "2\n2 3\n2 4\n");
  EXPECT_EQ(log_of({8, 9}, Rules::judge), "1\n2 3\n") << "the second move leaves a tie";
}

TEST(Encoding, AnyBytesAreAValidCase) {
  Random random(1);
  for (const Problem& problem : every_rule_set()) {
    for (int i = 0; i < 2000; ++i) {
      const std::string input = problem.domain->decode(random_bytes(random)).text;
      ASSERT_NO_THROW(problem.domain->validate(input)) << input;
      ASSERT_EQ(problem.domain->decode(problem.domain->encode(input)).text, input);
    }
  }
}

TEST(Encoding, EveryGeneratedCaseHasBytes) {
  Random random(2);
  for (const Problem& problem : every_rule_set()) {
    for (int i = 0; i < 200; ++i) {
      const std::string input = problem.domain->generate(random).text;
      ASSERT_EQ(problem.domain->decode(problem.domain->encode(input)).text, input);
    }
  }
}

}  // namespace
}  // namespace crosscheck
