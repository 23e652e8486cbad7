#pragma once

#include <algorithm>
#include <string_view>

#include "crosscheck/fuzz/target.hpp"

namespace crosscheck::fuzz {

inline std::string_view as_text(Data data) {
  return {reinterpret_cast<const char*>(data.data()), data.size()};
}

inline Data as_data(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline bool is_safe_to_print(std::string_view message) {
  return std::ranges::all_of(message, [](unsigned char c) { return c >= ' ' || c == '\n'; });
}

// Removes the first byte. A missing one is 0.
inline std::uint8_t take_byte(Data& data) {
  if (data.empty()) return 0;
  const std::uint8_t first = data.front();
  data = data.subspan(1);
  return first;
}

// The reverse of take_byte.
inline Bytes prepend(std::uint8_t first, Data rest) {
  Bytes bytes(1 + rest.size(), first);
  std::ranges::copy(rest, bytes.begin() + 1);
  return bytes;
}

}  // namespace crosscheck::fuzz
