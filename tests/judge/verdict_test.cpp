// Comparing tokens, and quoting them safely.
#include "crosscheck/judge/verdict.hpp"

#include <gtest/gtest.h>

#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck {
namespace {

TEST(CompareTokens, IgnoresSpacing) {
  EXPECT_TRUE(compare_tokens("\r\n a\t\v\fb  ", "a\nb\n").accepted());
  EXPECT_TRUE(compare_tokens("", "\n").accepted());
  EXPECT_EQ(tokens(" a\nbc "), (std::vector<std::string_view>{"a", "bc"}));
}

TEST(CompareTokens, SaysWhereTheyDiffer) {
  const auto expect = [](std::string_view output, Verdict::Kind kind, std::string_view reason) {
    const Verdict verdict = compare_tokens(output, "a b");
    EXPECT_FALSE(verdict.accepted());
    EXPECT_EQ(verdict.kind, kind);
    EXPECT_EQ(verdict.reason, reason);
  };
  expect("a B", Verdict::Kind::wrong, "token 2 is 'B', expected 'b'");
  expect("a", Verdict::Kind::malformed, "the output ends before token 2, 'b'");
  expect("a b c", Verdict::Kind::malformed, "token 3, 'c', follows a complete answer");
}

TEST(CompareNumbers, EitherBoundIsEnoughAndWordsStayExact) {
  const auto accepts = [](std::string_view output, std::string_view answer) {
    return compare_numbers(output, answer, {.absolute = 0.1, .relative = 0.01}).accepted();
  };
  EXPECT_TRUE(accepts("Case 1.1", "Case 1"));
  EXPECT_TRUE(accepts("1.01e3", "1000"));
  for (const char* output : {"Case 1.11", "case 1", "Case nan", "Case 0x1", "Case 1..",
                             "Case 1e99999", "Case", "Case 1 1"}) {
    EXPECT_FALSE(accepts(output, "Case 1")) << output;
  }
  EXPECT_FALSE(accepts("1011", "1000"));
  EXPECT_FALSE(accepts("0", "none"));
}

TEST(Escape, KeepsOnlyWhatIsSafeToPrint) {
  EXPECT_EQ(escaped(" a~\n\r\t\x1F\x1B[0m\x7F\xFF"), R"( a~\n\r\t\x1F\x1B[0m\x7F\xFF)");
  EXPECT_EQ(escaped("가힣"), "가힣");
  // Just outside Hangul, and Hangul that is cut short or broken.
  EXPECT_EQ(escaped("\xEA\xAF\xBF\xED\x9E\xA4"), R"(\xEA\xAF\xBF\xED\x9E\xA4)");
  EXPECT_EQ(escaped("\xEB\x80"), R"(\xEB\x80)");
  EXPECT_EQ(escaped("\xEB\x1B\x80"), R"(\xEB\x1B\x80)");
  EXPECT_EQ(escaped("\xEB\x80\xC0"), R"(\xEB\x80\xC0)");
  EXPECT_EQ(InputError({2, 3}, "cause").message("a\nb"), R"(a\nb:2:3: cause)");
}

TEST(Escape, CutsLongExcerpts) {
  const std::string forty(40, 'x');
  EXPECT_EQ(excerpt(forty), "'" + forty + "'");
  EXPECT_EQ(excerpt(forty + "y"), "'" + forty + "...'");
}

TEST(CompareOutputs, MindsBlanksInAPictureOrWhenAskedTo) {
  const auto accepts = [](const char* output, const char* answer, Comparison::Unit unit = {}) {
    return compare_outputs(output, answer, {unit}).accepted();
  };
  EXPECT_TRUE(accepts("\n 1\n2", "1 2\n"));
  EXPECT_FALSE(accepts("1\n2\n", "1 2\n", Comparison::Unit::lines));
  EXPECT_TRUE(accepts(" *  \r\n**\n\n", " *\n**\n"));
  for (const char* output : {"*\n**\n", "\n *\n**\n", " *\n\n**\n", " * **\n"}) {
    EXPECT_FALSE(accepts(output, " *\n**\n")) << output;
    EXPECT_TRUE(accepts(output, " *\n**\n", Comparison::Unit::tokens)) << output;
  }
  EXPECT_FALSE(accepts("* *\n", "*  *\n"));
}

TEST(CompareOutputs, WithNoToleranceNumbersAreEqualInEveryDigit) {
  EXPECT_TRUE(compare_numbers("+1.50 -0 1e2", "1.5 0.00 100", {}).accepted());
  EXPECT_FALSE(
      compare_numbers("1000000000000000000000001", "1000000000000000000000002", {}).accepted());
}

TEST(CompareOutputs, IgnoresTheCaseOfLettersOnly) {
  const Comparison caseless = {.ignores_case = true};
  EXPECT_TRUE(compare_outputs("AZ az", "az AZ", caseless).accepted());
  for (const auto& [one, other] : {std::pair("@", "`"), {"[", "{"}, {"a", "b"}, {"A", "!"}}) {
    EXPECT_FALSE(compare_outputs(one, other, caseless).accepted()) << one;
  }
}

TEST(CompareOutputs, NamesTheLineWhoseBlanksDiffer) {
  const auto reason = [](const char* output) {
    return compare_outputs(output, "a\n\n b\n", {}).reason;
  };
  EXPECT_EQ(reason("a\n\n  b\n"), "line 3 has '  ' where the answer has ' '");
  EXPECT_EQ(reason("a\n b\n"), "the lines break otherwise than the answer's, at line 2");
}

}  // namespace
}  // namespace crosscheck
