#include <gtest/gtest.h>

#include "crosscheck/harness/format/infer/shape.hpp"
#include "crosscheck/tests/support/tool.hpp"
#include "formats.hpp"

namespace crosscheck::test {
namespace {

std::string whole_format(const format::Inferred& found) {
  return found.layout + found.seen_bounds + found.relations + found.promises;
}

// So a case that is shrunk within the inferred format is a case of the problem.
TEST(Infer, FindsTheLayoutAndThePromisesBehindGeneratedCases) {
  for (const char* name : {"graph", "queries", "maze", "tree", "orders", "dense", "parents"}) {
    const Problem hidden = problem_of_format(formats.at(name));
    std::vector<std::string> examples;
    for (std::uint64_t number = 0; number < 60; ++number) {
      Random random(2, number);
      examples.push_back(
          hidden.domain->generate_sized(random, 1 + static_cast<Size>(number % 3)).text);
    }
    const std::optional<format::Inferred> found = format::infer(examples);
    ASSERT_TRUE(found) << name;
    const Problem inferred = problem_of_format(whole_format(*found));
    for (std::uint64_t number = 0; number < 100; ++number) {
      Random random(3, number);
      const std::string input = inferred.domain->generate_sized(random, 2).text;
      ASSERT_TRUE(is_valid(hidden, input)) << whole_format(*found) << input;
    }
  }
}

TEST(Infer, FindsThePlainestLayoutOfOneSample) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"5 2\n3 1 4 1 5\n", "n a\nb[n]\n"},
      {"4\n1 2\n2 3\n2 4\n", "n\nrepeat n - 1:\n  a b\n"},
      {"2 3\n010\n110\n", "n m\nrepeat n:\n  a\n"},
      {"2 3\n7 8 9\n4 5 6\n", "n m\nrepeat n:\n  a[m]\n"},
      {"2\n3\n7 8 9\n4\n5 5 6 6\n", "n\nrepeat n:\n  m\n  a[m]\n"},
      {"3\n2 9 9\n0\n3 7 8 9\n", "n\nrepeat n:\n  m a[m]\n"},
      {"7 8\n9 12\n15 30\n0 0\n", "repeat until \"0 0\":\n  a b\n"},
      {"6\npush 1\npop\npush 2\npush 8\npop\ntop\n",
       "n\nrepeat n:\n  one of:\n    \"pop\"\n    \"push\" a\n    \"top\"\n"}};
  for (const auto& [sample, layout] : cases) {
    const std::optional<format::Inferred> found = format::infer({&sample, 1});
    ASSERT_TRUE(found) << sample;
    EXPECT_EQ(found->layout, layout + "\nwhere\n");
  }
}

TEST(Infer, LetsOnlyCountsAndWhatTheyBoundFallBelowWhatWasSeen) {
  const std::vector<std::string> examples = {"5 4 1009\n70 95 81 77 90\n",
                                             "6 6 9973\n88 71 93 99 75 80\n"};
  EXPECT_EQ(format::infer(examples).value().seen_bounds,
            "1 <= n <= 6\n1 <= a <= 6\n1009 <= b <= 9973\n70 <= c <= 99\n");
}

TEST(Infer, DoesNotSpinOnTurnsThatReadNoLine) {
  using format::Shape;
  const format::Example example("a\n");
  const Shape none = {.kind = Shape::Kind::repeat, .count = format::Count{.offset = 0}};
  const Shape many = {
      .kind = Shape::Kind::repeat, .count = format::Count{.offset = 1LL << 60}, .body = {none}};
  format::Cursor cursor = {&example};
  EXPECT_TRUE(format::Matcher().pass(many, cursor));
  EXPECT_FALSE(format::Matcher().pass({.kind = Shape::Kind::repeat, .body = {none}}, cursor));
}

TEST(Infer, GivesUpOnProse) {
  const std::vector<std::string> prose = {"to be or not\n", "that is\nthe question that we ask\n",
                                          "a b c d e f g h i j k\n"};
  EXPECT_FALSE(format::infer(prose));
}

}  // namespace
}  // namespace crosscheck::test
