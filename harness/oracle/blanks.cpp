#include "crosscheck/harness/oracle/blanks.hpp"

#include <cctype>

#include "crosscheck/harness/support/replaced.hpp"

namespace crosscheck {
namespace {

// The text with an x for each token.
std::string blanks_of(std::string_view text) {
  std::string shape;
  for (const unsigned char byte : text) {
    if (std::isspace(byte) != 0) {
      shape += static_cast<char>(byte);
    } else if (!shape.ends_with('x')) {
      shape += 'x';
    }
  }
  return shape;
}

bool are_spaced_alike(std::string output, std::string answer, Blanks blanks) {
  if (blanks == Blanks::exact) return output == answer;
  for (std::string* text : {&output, &answer}) text->erase(text->find_last_of('x') + 1);
  return replaced(output, "\n", " ") == replaced(answer, "\n", " ") ||
         replaced(output, " \n", "\n") == replaced(answer, " \n", "\n");
}

}  // namespace

Problem::Check check_by(const Comparison& comparison, Blanks blanks) {
  Problem::Check check = Problem::Check::by(comparison);
  if (blanks == Blanks::as_compared) return check;
  Comparison of_tokens = comparison;
  of_tokens.unit = Comparison::Unit::tokens;
  check.judge = [=](auto, std::string_view output, std::string_view answer) {
    Verdict verdict = compare_outputs(output, answer, of_tokens);
    if (!verdict.accepted() || are_spaced_alike(blanks_of(output), blanks_of(answer), blanks)) {
      return verdict;
    }
    return Verdict::malformed("the blanks and line ends are not those of the answer");
  };
  return check;
}

}  // namespace crosscheck
