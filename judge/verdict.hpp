// Judging an output.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crosscheck {

struct Verdict {
  enum class Kind { accepted, wrong, malformed };

  static Verdict accept() { return {Kind::accepted, {}}; }
  static Verdict wrong(std::string why) { return {Kind::wrong, std::move(why)}; }
  // The output does not even have the answer's form: testlib's presentation error.
  static Verdict malformed(std::string why) { return {Kind::malformed, std::move(why)}; }

  [[nodiscard]] bool accepted() const { return kind == Kind::accepted; }

  Kind kind;
  std::string reason;
};

// The pieces of `text` between blanks.
std::vector<std::string_view> tokens(std::string_view text);

// The blanks before a token.
struct TokenGap {
  std::size_t line_ends = 0;
  std::string_view last_line;  // Those after the last line end.
};

// Takes the next token and the gap before it. The blanks after the last token are no gap.
std::optional<TokenGap> take_gap(std::string_view& text);

// Accepts exactly the tokens of `answer`, however they are spaced.
Verdict compare_tokens(std::string_view output, std::string_view answer);

// How far a number may be from the right one. Either bound is enough.
struct Tolerance {
  double absolute = 0;
  double relative = 0;
};

// The same, but a number may be within the tolerance of the answer's.
Verdict compare_numbers(std::string_view output, std::string_view answer, Tolerance tolerance);

// When an output counts as equal to the answer.
struct Comparison {
  enum class Unit {
    by_answer,  // Lines if the answer is a picture, and else tokens.
    tokens,     // Any blanks are alike.
    lines,      // Blanks count, but for those at the end of a line or of the output.
  };

  Unit unit = Unit::by_answer;
  bool ignores_case = false;
  std::optional<Tolerance> tolerance;
};

Verdict compare_outputs(std::string_view output, std::string_view answer,
                        const Comparison& comparison);

}  // namespace crosscheck
