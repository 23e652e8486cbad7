#include "crosscheck/cli/console.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <unistd.h>

#include "crosscheck/harness/stream.hpp"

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

}  // namespace crosscheck::cli
