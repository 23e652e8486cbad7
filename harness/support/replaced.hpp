#pragma once

#include <string>
#include <string_view>

namespace crosscheck {

// Every `from` becomes `to`.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

// With the line ends that a judge's files have.
inline std::string with_line_feeds(std::string_view text) {
  const bool has_line_feed = text.find('\n') != std::string_view::npos;
  return replaced(text, has_line_feed ? "\r\n" : "\r", "\n");
}

}  // namespace crosscheck
