// Reads a judge input byte for byte. Whatever is not exactly as asked throws an InputError.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>

#include "crosscheck/judge/input_error.hpp"

namespace crosscheck {

// In each method `what` names the value for the message, such as "the number of rows".
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  // A decimal number from `least` to `most`, with no plus sign and no leading zero.
  template <class Integer>
  Integer integer(Integer least, Integer most, std::string_view what) {
    static_assert(std::is_signed_v<Integer>, "give the limits as int or long long");
    return static_cast<Integer>(long_integer(least, most, what));
  }

  char one_of(std::string_view allowed, std::string_view what);
  // One or more characters up to the next blank.
  std::string_view word(std::string_view what);
  void space();
  void newline();
  void end() const;

  [[nodiscard]] Place place() const { return {line_, offset_ - line_start_ + 1}; }
  [[nodiscard]] std::size_t offset() const { return offset_; }

 private:
  long long long_integer(long long least, long long most, std::string_view what);
  [[noreturn]] void expected(std::string_view what) const;

  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
  std::size_t line_start_ = 0;
};

}  // namespace crosscheck
