#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace crosscheck {

// Something that the user can put right: bad usage, or a file that cannot be read or written. The
// message is printed as it is, so other people's text in it must be escaped.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One of a problem's own parts has broken down, so the problem is at fault, and never a solution.
class PartFailure : public Error {
 public:
  PartFailure(const std::string& message, std::string_view input) : Error(message), input_(input) {}

  // The case that it failed on. Empty if there was none.
  [[nodiscard]] const std::string& input() const { return input_; }

 private:
  std::string input_;
};

[[noreturn]] inline void throw_system_error(const std::string& action, int code = errno) {
  throw Error("cannot " + action + ": " + std::generic_category().message(code));
}

}  // namespace crosscheck
