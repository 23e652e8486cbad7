#include "crosscheck/cli/console.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "crosscheck/harness/stream.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {

void print_result(std::string_view text) {
  if (!write_all(STDOUT_FILENO, text)) {
    throw std::system_error(errno, std::generic_category(), "cannot write standard output");
  }
}

void print_note(std::string_view text) { write_all(STDERR_FILENO, std::string(text) + '\n'); }

bool colour_allowed() {
  const char* no_colour = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (no_colour == nullptr || *no_colour == '\0');
}

bool progress_allowed() { return isatty(STDERR_FILENO) != 0; }

std::string shell_word(std::string_view word) {
  const auto plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("_-+=./:,@%").find(letter) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), plain)) return std::string(word);

  // Only $'...' can spell the bytes that are not safe to print.
  const bool printable = escaped(word) == word;
  std::string quoted;
  for (const char letter : word) {
    if (letter == '\'') {
      quoted += printable ? "'\\''" : "\\'";
    } else if (letter == '\\' && !printable) {
      quoted += "\\\\";
    } else {
      quoted += letter;
    }
  }
  return fmt::format("{}'{}'", printable ? "" : "$", escaped(quoted));
}

}  // namespace crosscheck::cli
