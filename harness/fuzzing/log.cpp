#include "crosscheck/harness/fuzzing/log.hpp"

#include <sstream>

#include <fmt/format.h>

#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::fuzzing {

void tell(std::string_view tag, std::string_view lines) {
  std::istringstream text{std::string(lines)};
  for (std::string line; std::getline(text, line);) fmt::print(stderr, "== {}: {}\n", tag, line);
}

std::string printable_lines(std::string_view text) {
  constexpr std::size_t most_shown_bytes = 4096;
  if (text.size() > most_shown_bytes) return abridged(text);
  std::string lines;
  while (!text.empty()) {
    const std::size_t end = text.find('\n');
    lines += escaped(text.substr(0, end)) + '\n';
    if (end == std::string_view::npos) return lines + "\\ no newline at the end\n";
    text.remove_prefix(end + 1);
  }
  return lines;
}

void print_case(std::FILE* log, const Problem& problem, std::string_view text) {
  fmt::print(log, "== case for {}\n{}== end of case\n", problem.name, printable_lines(text));
}

}  // namespace crosscheck::fuzzing
