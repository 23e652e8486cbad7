// Standard output carries only results. Everything else goes to standard error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck::cli {

// Writes to standard output at once. A closed pipe or a full disk throws std::system_error, which
// ends the whole command.
void print_result(std::string_view text);

// Writes the text and a line feed to standard error.
void print_note(std::string_view text);

// Whether standard output is a terminal, and NO_COLOR does not forbid colour.
bool colour_allowed();

// Says yes at most once in each period, and not in the first.
class Pace {
 public:
  explicit Pace(double seconds) : period_(seconds) {}
  bool due() { return watch_.seconds() >= period_ && watch_.lap() > 0; }

 private:
  double period_;
  Stopwatch watch_;
};

// Progress: a line that is redrawn on a terminal, and elsewhere written now and then for the log.
class StatusLine {
 public:
  StatusLine();
  ~StatusLine() { clear(); }
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;

  void show(std::string_view text);
  // Call it before printing anything else.
  void clear();

 private:
  bool on_terminal_;
  bool drawn_ = false;
  Pace pace_;
};

// For a command that is printed to be run. A path that starts with a dash would be an option.
std::string path_word(const std::filesystem::path& path);

}  // namespace crosscheck::cli
