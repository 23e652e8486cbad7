#include "crosscheck/cli/console.hpp"

#include <cerrno>
#include <cstdlib>
#include <system_error>
#include <utility>

#include <unistd.h>

#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/harness/io/stream.hpp"

namespace crosscheck::cli {
namespace {

constexpr double seconds_between_redraws = 0.2;
constexpr double seconds_between_log_lines = 30;
constexpr std::string_view erase_line = "\r\x1b[K";

}  // namespace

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

StatusLine::StatusLine()
    : on_terminal_(isatty(STDERR_FILENO) != 0),
      pace_(on_terminal_ ? seconds_between_redraws : seconds_between_log_lines) {}

void StatusLine::clear() {
  if (std::exchange(drawn_, false)) write_all(STDERR_FILENO, erase_line);
}

void StatusLine::show(std::string_view text) {
  if (!on_terminal_) {
    if (pace_.due()) print_note(text);
  } else if (!drawn_ || pace_.due()) {
    write_all(STDERR_FILENO, std::string(erase_line).append(text));
    drawn_ = true;
  }
}

std::string path_word(const std::filesystem::path& path) {
  return shell_word((path.native().starts_with('-') ? "." / path : path).native());
}

}  // namespace crosscheck::cli
