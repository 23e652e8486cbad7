#include "crosscheck/harness/describe.hpp"
#include "crosscheck/tests/support/pasting.hpp"

namespace crosscheck::test {
namespace {

// A count, and that many words on one line, which may be empty.
struct Sentence {
  static constexpr auto name = "sentence";
  static constexpr std::size_t max_case_bytes = 64;
  static std::string read(Scanner& in) {
    std::string text;
    const int count = in.integer(0, 99, "the count");
    in.newline();
    for (int i = 0; i < count; ++i) {
      if (i > 0) in.space();
      text.append(in.word("a word")) += '|';
    }
    in.newline();
    return text;
  }
  static std::string print(const std::string& text) { return text; }
  static constexpr auto reference = print;
  static constexpr auto fast = print;
  static std::string generate(Random&) { return ""; }
};

TEST(ProblemWithoutPasteReader, GetsOnlyItsBlanksTidied) {
  const std::string long_word(63, 'x');
  const std::string too_long =
      "f:1:1: a case or a line is longer than the limit of 64 bytes, the problem's max_case_bytes";
  expect_results(
      describe(Sentence{}),
      {{"3\n* ans: //\n", "*|ans:|//|"},
       {"0\n\n", ""},
       {"1\ncaf\xE9\n",
        "f:1:1: this case is not UTF-8; line 2 is in another encoding, so save the file as UTF-8"},
       {"\r\n 2 \r\n\r\na\t\tb\r\n\r\n", "a|b|"},
       {"2\n\n  a\n", "f:3:4: expected a space, found the end of the line"},
       {"2\n", "f:1:3: expected a word, found the end of the input"},
       {"1\na\n1\nb\n", "f:3:1: a second case starts here; use --batch to answer several"},
       {"\uFEFF2 \r\na b", "a|b|"},
       {"\n\n 1\n\n a   b\n", "f:5:3: expected a line feed, found a space"},
       {std::string(100, '\n'), too_long},
       {"1\n" + std::string(70, '\n') + long_word, too_long}});
}

}  // namespace
}  // namespace crosscheck::test
