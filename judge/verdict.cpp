#include "crosscheck/judge/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

bool is_blank(char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); }

// Empty at the end of the text.
std::string_view take_token(std::string_view& text) {
  const auto* const start = std::find_if_not(text.begin(), text.end(), is_blank);
  const std::string_view token(start, std::find_if(start, text.end(), is_blank) - start);
  text.remove_prefix(start - text.begin() + token.size());
  return token;
}

// Not "nan", "inf" or a hexadecimal number.
std::optional<long double> as_number(std::string_view token) {
  if (token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  const std::string text(token);
  char* stop = nullptr;
  const long double value = std::strtold(text.c_str(), &stop);
  if (*stop != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

// Those that tell two numbers apart which are too long for a long double.
std::string significant_digits(std::string_view number) {
  std::string digits;
  for (const char letter : number.substr(0, number.find_first_of("eE"))) {
    if (letter > '0' || (letter == '0' && !digits.empty())) digits += letter;
  }
  return digits.erase(digits.find_last_not_of('0') + 1);
}

std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
  return lower;
}

bool is_within(std::string_view found, std::string_view wanted, Tolerance tolerance) {
  const std::optional<long double> given = as_number(found);
  const std::optional<long double> right = as_number(wanted);
  if (!given || !right) return false;
  if (tolerance.absolute == 0 && tolerance.relative == 0) {
    return *given == *right && significant_digits(found) == significant_digits(wanted);
  }
  // The slack keeps a difference of exactly the tolerance from failing by a rounding error.
  const long double difference = std::abs(*given - *right) * (1 - 1e-9L);
  return difference <= tolerance.absolute || difference <= tolerance.relative * std::abs(*right);
}

// It has an indented line, or two blanks inside a line.
bool is_picture(std::string_view answer) {
  for (bool is_first = true; const std::optional<TokenGap> gap = take_gap(answer);
       is_first = false) {
    const bool starts_a_line = is_first || gap->line_ends > 0;
    if (gap->last_line.size() > (starts_a_line ? 0 : 1)) return true;
  }
  return false;
}

// For texts with as many tokens.
Verdict compare_gaps(std::string_view output, std::string_view answer) {
  for (std::size_t line = 1; const std::optional<TokenGap> gap = take_gap(output);) {
    const TokenGap right = take_gap(answer).value();
    line += std::min(gap->line_ends, right.line_ends);
    if (gap->line_ends != right.line_ends) {
      return Verdict::malformed("the lines break otherwise than the answer's, at line " +
                                std::to_string(line));
    }
    if (gap->last_line != right.last_line) {
      return Verdict::malformed("line " + std::to_string(line) + " has " + excerpt(gap->last_line) +
                                " where the answer has " + excerpt(right.last_line));
    }
  }
  return Verdict::accept();
}

template <class Matches>
Verdict compare_each(std::string_view output, std::string_view answer, Matches matches) {
  for (std::size_t number = 1;; ++number) {
    const std::string_view found = take_token(output);
    const std::string_view wanted = take_token(answer);
    if (found.empty() && wanted.empty()) return Verdict::accept();
    if (found == wanted || (!found.empty() && !wanted.empty() && matches(found, wanted))) continue;

    const std::string token = "token " + std::to_string(number);
    if (found.empty()) {
      return Verdict::malformed("the output ends before " + token + ", " + excerpt(wanted));
    }
    if (wanted.empty()) {
      return Verdict::malformed(token + ", " + excerpt(found) + ", follows a complete answer");
    }
    return Verdict::wrong(token + " is " + excerpt(found) + ", expected " + excerpt(wanted));
  }
}

}  // namespace

std::vector<std::string_view> tokens(std::string_view text) {
  std::vector<std::string_view> found;
  for (auto token = take_token(text); !token.empty(); token = take_token(text)) {
    found.push_back(token);
  }
  return found;
}

std::optional<TokenGap> take_gap(std::string_view& text) {
  const std::string_view whole = text;
  const std::string_view token = take_token(text);
  if (token.empty()) return std::nullopt;
  const std::string_view blanks = whole.substr(0, token.data() - whole.data());
  return TokenGap{static_cast<std::size_t>(std::count(blanks.begin(), blanks.end(), '\n')),
                  blanks.substr(blanks.find_last_of("\r\n") + 1)};
}

Verdict compare_tokens(std::string_view output, std::string_view answer) {
  return compare_outputs(output, answer, {Comparison::Unit::tokens, false, std::nullopt});
}

Verdict compare_numbers(std::string_view output, std::string_view answer, Tolerance tolerance) {
  return compare_outputs(output, answer, {Comparison::Unit::tokens, false, tolerance});
}

Verdict compare_outputs(std::string_view output, std::string_view answer,
                        const Comparison& comparison) {
  if (output == answer) return Verdict::accept();
  Verdict verdict = compare_each(output, answer, [&](auto found, auto wanted) {
    return (comparison.ignores_case && in_lower_case(found) == in_lower_case(wanted)) ||
           (comparison.tolerance && is_within(found, wanted, *comparison.tolerance));
  });
  if (!verdict.accepted() || comparison.unit == Comparison::Unit::tokens) return verdict;
  const bool by_lines = comparison.unit == Comparison::Unit::lines || is_picture(answer);
  return by_lines ? compare_gaps(output, answer) : verdict;
}

}  // namespace crosscheck
