#include "crosscheck/judge/scanner.hpp"

#include <charconv>

#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

std::string name_of_start(std::string_view text) {
  if (text.empty()) return "the end of the input";
  if (text.front() == '\n') return "the end of the line";
  if (text.front() == '\r') return "a carriage return";
  if (text.front() == ' ') return "a space";
  return excerpt(text.substr(0, text.find_first_of(" \r\n")));
}

}  // namespace

long long Scanner::long_integer(long long least, long long most, std::string_view what) {
  const std::string_view rest = text_.substr(offset_);
  long long value = 0;
  const auto [stop, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
  const std::string_view digits = rest.substr(0, stop - rest.data());
  if (digits.empty()) expected(what);
  if (error != std::errc{} || value < least || value > most) {
    throw InputError(place(), std::string(what) + " must be " + std::to_string(least) + " to " +
                                  std::to_string(most) + ", not " + excerpt(digits));
  }
  if (digits != "0" && digits[digits.front() == '-' ? 1 : 0] == '0') {
    throw InputError(place(), std::string(what) + " has a leading zero");
  }
  offset_ += digits.size();
  return value;
}

char Scanner::one_of(std::string_view allowed, std::string_view what) {
  if (offset_ == text_.size() || allowed.find(text_[offset_]) == std::string_view::npos) {
    expected(what);
  }
  return text_[offset_++];
}

std::string_view Scanner::word(std::string_view what) {
  const std::string_view rest = text_.substr(offset_);
  const std::string_view found = rest.substr(0, rest.find_first_of(" \t\r\n"));
  if (found.empty()) expected(what);
  offset_ += found.size();
  return found;
}

void Scanner::space() { one_of(" ", "a space"); }

void Scanner::newline() {
  one_of("\n", "a line feed");
  ++line_;
  line_start_ = offset_;
}

void Scanner::end() const {
  if (offset_ != text_.size()) expected("the end of the input");
}

void Scanner::expected(std::string_view what) const {
  throw InputError(
      place(), "expected " + std::string(what) + ", found " + name_of_start(text_.substr(offset_)));
}

}  // namespace crosscheck
