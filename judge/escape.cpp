#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t hangul_bytes = 3;

// UTF-8 sorts as its code points do, so the block U+AC00 to U+D7A3 is a range of strings.
bool starts_with_hangul(std::string_view text) {
  const std::string_view letter = text.substr(0, hangul_bytes);
  const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
  return letter.size() == hangul_bytes && continues(letter[1]) && continues(letter[2]) &&
         letter >= "\xEA\xB0\x80" && letter <= "\xED\x9E\xA3";
}

std::string escaped_byte(unsigned char byte) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  if (byte >= ' ' && byte <= '~') return {static_cast<char>(byte)};
  constexpr std::string_view digits = "0123456789ABCDEF";
  return {'\\', 'x', digits[byte / 16], digits[byte % 16]};
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    if (starts_with_hangul(text)) {
      result += text.substr(0, hangul_bytes);
      text.remove_prefix(hangul_bytes);
    } else {
      result += escaped_byte(static_cast<unsigned char>(text.front()));
      text.remove_prefix(1);
    }
  }
  return result;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 40;
  return '\'' + escaped(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

}  // namespace crosscheck
