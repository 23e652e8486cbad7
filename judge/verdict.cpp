#include "crosscheck/judge/verdict.hpp"

#include <algorithm>

#include "crosscheck/judge/escape.hpp"

namespace crosscheck {

std::vector<std::string_view> tokens(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\v\f";
  std::vector<std::string_view> found;
  std::size_t start = text.find_first_not_of(blanks);
  while (start != std::string_view::npos) {
    const std::size_t stop = text.find_first_of(blanks, start);
    found.push_back(text.substr(start, stop - start));
    start = text.find_first_not_of(blanks, stop);
  }
  return found;
}

Verdict compare_tokens(std::string_view output, std::string_view answer) {
  const std::vector<std::string_view> given = tokens(output);
  const std::vector<std::string_view> right = tokens(answer);
  const auto [found, wanted] =
      std::mismatch(given.begin(), given.end(), right.begin(), right.end());
  if (found == given.end() && wanted == right.end()) return Verdict::accept();

  const std::string token = "token " + std::to_string(found - given.begin() + 1);
  if (found == given.end()) {
    return Verdict::malformed("the output ends before " + token + ", " + excerpt(*wanted));
  }
  if (wanted == right.end()) {
    return Verdict::malformed(token + ", " + excerpt(*found) + ", follows a complete answer");
  }
  return Verdict::wrong(token + " is " + excerpt(*found) + ", expected " + excerpt(*wanted));
}

}  // namespace crosscheck
