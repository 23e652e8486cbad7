// Reading what judge inputs are made of beyond integers.
#include "crosscheck/judge/scanner.hpp"

#include <gtest/gtest.h>

namespace crosscheck {
namespace {

// Each text, and what the reader says of it.
void expect_read(const std::function<void(Scanner&)>& read,
                 const std::vector<std::pair<std::string, std::string>>& texts) {
  for (const auto& [text, expected] : texts) {
    std::string said = "accepted";
    try {
      Scanner in(text);
      read(in);
      in.end();
    } catch (const InputError& error) {
      said = error.message("f");
    }
    EXPECT_EQ(said, expected) << text;
  }
}

TEST(Scanner, ReadsRealNumbers) {
  EXPECT_EQ(Scanner("-0.25").real(-1, 1, 2, "x"), -0.25);
  expect_read([](Scanner& in) { in.real(0.1, 2.5, 2, "x"); },
              {{"0.1", "accepted"},
               {"2.50", "accepted"},
               {"2", "accepted"},
               {"0.09", "f:1:1: x must be 0.1 to 2.5, not '0.09'"},
               {"2.51", "f:1:1: x must be 0.1 to 2.5, not '2.51'"},
               {"1.234", "f:1:1: the number of decimals of x must be 0 to 2, not '3'"},
               {".5", "f:1:1: expected x, found '.5'"},
               {"1e0", "f:1:2: expected the end of the input, found 'e0'"}});
  EXPECT_EQ(Scanner("1").real(0, 1e9, 9, "x"), 1);
  EXPECT_THROW(Scanner("1").real(0, 1e10, 9, "x"), std::invalid_argument);
  EXPECT_THROW(Scanner("1").real(0, 1, -1, "x"), std::invalid_argument);
}

TEST(Scanner, ReadsListsAndPermutations) {
  EXPECT_EQ(Scanner("4 -5").integers(2, -9, 9, "a"), (std::vector{4, -5}));
  EXPECT_EQ(Scanner("2 3 1").permutation(3, "p"), (std::vector{2, 3, 1}));
  expect_read([](Scanner& in) { in.permutation(3, "p"); },
              {{"2 3 2", "f:1:5: p is not allowed here: it has come before"},
               {"2 4 1", "f:1:3: p must be 1 to 3, not '4'"},
               {"2 3", "f:1:4: expected a space, found the end of the input"}});
}

TEST(Scanner, ReadsWordsOfGivenLetters) {
  EXPECT_EQ(Scanner("abb").word("ab", 2, 3, "s"), "abb");
  expect_read([](Scanner& in) { in.word("ab", 2, 3, "s"); },
              {{"a", "f:1:1: the length of s must be 2 to 3, not '1'"},
               {"abab", "f:1:1: the length of s must be 2 to 3, not '4'"},
               {"abc", "f:1:3: expected the end of the input, found 'c'"}});
  expect_read([](Scanner& in) { in.word("ab", 20, 20, "s"); },
              {{"abababababababababab", "accepted"},
               {"ababababababababab", "f:1:19: expected s, found the end of the input"},
               {"abcbabababababababab", "f:1:3: expected s, found 'cbabababababababab'"}});
}

TEST(Scanner, CountsALineFeedThatWasOneOfSeveralLetters) {
  expect_read([](Scanner& in) { in.one_of(" \n", "a blank"), in.literal("end"); },
              {{" end", "accepted"}, {"\nand", "f:2:1: expected 'end', found 'and'"}});
}

TEST(Scanner, ReadsOnlyTreesAndConnectedGraphs) {
  EXPECT_EQ(Scanner("3 1\n2 3\n").tree(3, "v"), (std::vector<Edge>{{3, 1}, {2, 3}}));
  expect_read([](Scanner& in) { in.tree(4, "v"); },
              {{"1 2\n2 3\n3 1\n", "f:3:3: v is not allowed here: the edge closes a cycle"},
               {"1 1\n", "f:1:3: v is not allowed here: the edge is a loop"}});
  expect_read([](Scanner& in) { in.connected_graph(5, 5, "v"); },
              {{"1 2\n2 3\n3 1\n4 5\n5 1\n", "accepted"},
               {"1 2\n2 1\n", "f:2:3: v is not allowed here: the edge has come before"},
               {"1 2\n2 3\n3 1\n4 1\n4 2\n",
                "f:5:3: v is not allowed here: too few edges are left to connect the graph"}});
  expect_read([](Scanner& in) { in.connected_graph(3, 3, "v"); },
              {{"1 2\n1 3\n1 2\n", "f:3:3: v is not allowed here: the edge has come before"}});
  expect_read([](Scanner& in) { in.connected_graph(3, 4, "v"); },
              {{"", "f:1:1: no connected graph has 3 vertices and 4 edges"}});
  expect_read([](Scanner& in) { in.connected_graph(3, 1, "v"); },
              {{"", "f:1:1: no connected graph has 3 vertices and 1 edges"}});
}

}  // namespace
}  // namespace crosscheck
