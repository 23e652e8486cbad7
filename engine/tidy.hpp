// What the readers of tidy text share.
#pragma once

#include <array>
#include <string_view>

namespace crosscheck::tidy {

// The readers load whole vectors, so they look at up to this many bytes whatever a case's length.
inline constexpr std::size_t window_size = 136;

// Calls read(start of text, parsed), on a copy if `text` is shorter than the window. The copy is
// padded with zeros, which are valid nowhere in a case.
template <auto Read, class Case>
std::size_t read_in_window(std::string_view text, Case& parsed) {
  if (text.size() >= window_size) [[likely]]
    return Read(&text.front(), parsed);
  std::array<char, window_size> padded{};
  text.copy(padded.data(), text.size());
  return Read(padded.data(), parsed);
}

// Takes a number from 1 to 99 and the `separator` after it off `text`. Anything else gives 0.
inline int take_number(const char*& text, char separator) {
  const int first = text[0] - '0';
  const int second = text[1] - '0';
  if (first < 1 || first > 9) return 0;
  if (text[1] == separator) {
    text += 2;
    return first;
  }
  if (second < 0 || second > 9 || text[2] != separator) return 0;
  text += 3;
  return 10 * first + second;
}

}  // namespace crosscheck::tidy
