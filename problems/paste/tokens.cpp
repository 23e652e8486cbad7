#include "crosscheck/problems/paste/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "crosscheck/harness/io/decode.hpp"

namespace crosscheck {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_letter(char byte) {
  return (byte & 0x80) != 0 || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}
struct Sign {
  std::size_t length = 0;
  std::optional<Token::Kind> kind;  // None for one that counts as a blank.
};

struct Signs {
  std::optional<Token::Kind> kind;
  std::vector<std::string_view> spellings;
};

// Where one sign starts another, the longer comes first.
const std::array<Signs, 8>& known_signs() {
  using enum Token::Kind;
  static const std::array<Signs, 8> signs = {{
      {line_end, {"\\r\\n", "\\n", "\\r", "<br>", "<br/>"}},
      {comment, {"///", "//", "/**", "/*", "*/", "<!--", "<--", "<-", "<=", "←", "--"}},
      {std::nullopt,
       {"\\t", "\\", "**", "&nbsp;", "<pre>", "</pre>", "<code>", "</code>", "<p>", "</p>"}},
      {quote, {R"(""")", "'''", "```", "\"", "'", "`", "“", "”", "‘", "’"}},
      {arrow, {"→", "⇒", "➡"}},
      {separator, {",", "|"}},
      {bracket, {"(", ")", "[", "]", "{", "}", ";"}},
      {binder, {":", "="}},
  }};
  return signs;
}

// The sign, or the piece of a word, that the text starts with.
Sign sign_at(std::string_view text) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '#' || byte == '.' || (byte & 0xC0) == 0x80;
  };
  const std::size_t plain = std::ranges::find_if_not(text, is_plain) - text.begin();
  if (plain > 0) return {plain, Token::Kind::word};
  const std::size_t shaft = std::min(text.find_first_not_of("-="), text.size());
  if (shaft > 0 && text.substr(shaft).starts_with('>')) return {shaft + 1, Token::Kind::arrow};
  const std::string_view run = text.substr(0, text.find_first_not_of("-=_*/~+"));
  if (run.size() >= 3 && run != "///" && run != "/**") return {run.size(), Token::Kind::ruler};
  for (const auto& [kind, spellings] : known_signs()) {
    for (const std::string_view spelling : spellings) {
      if (text.starts_with(spelling)) return {spelling.size(), kind};
    }
  }
  return {1, Token::Kind::word};
}

// As in "Kim's".
bool is_apostrophe(std::string_view text, std::size_t at, std::size_t length) {
  const auto letter = [&](std::size_t index) {
    return index < text.size() && std::isalpha(static_cast<unsigned char>(text[index])) != 0;
  };
  const std::string_view sign = text.substr(at, length);
  return (sign == "'" || sign == "’") && letter(at - 1) && letter(at + length);
}

// U+FF01 to U+FF5E stand for '!' to '~'.
std::string narrowed(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::string_view letter = text.substr(0, 3);
    const bool wide = text.front() == '\xEF' && is_utf8(letter) && letter >= "！" && letter <= "～";
    result += wide ? static_cast<char>(' ' + (letter[1] & 1) * 64 + (letter[2] & 0x3F)) : text[0];
    text.remove_prefix(wide ? letter.size() : 1);
  }
  return result;
}

void append_tokens(std::vector<Token>& tokens, std::string_view text, Place place) {
  bool glued = false;
  for (std::size_t at = 0; at < text.size();) {
    Sign sign = sign_at(text.substr(at));
    if (is_apostrophe(text, at, sign.length)) sign.kind = Token::Kind::word;
    const std::string_view piece = text.substr(at, sign.length);
    if (glued && sign.kind == Token::Kind::word && tokens.back().kind == Token::Kind::word) {
      tokens.back().text += piece;
    } else if (sign.kind) {
      tokens.push_back({{std::string(piece), place}, *sign.kind, glued});
    }
    glued = sign.kind.has_value();
    place.column += count_characters(piece);
    at += sign.length;
  }
}

}  // namespace

bool Word::is_integer() const {
  const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
  return !digits.empty() && std::all_of(digits.begin(), digits.end(), is_digit);
}

std::optional<int> Word::integer_in(int least, int most) const {
  int value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
  return value >= least && value <= most ? std::optional(value) : std::nullopt;
}

bool Word::is_prose() const {
  const auto both_letters = [](char a, char b) { return is_letter(a) && is_letter(b); };
  return std::adjacent_find(text.begin(), text.end(), both_letters) != text.end();
}

std::vector<Token> split_tokens(const Line& line) {
  std::vector<Token> tokens;
  for_each_word(line.text, [&](std::string_view word, std::size_t column) {
    append_tokens(tokens, narrowed(word), {line.number, column});
  });
  return tokens;
}

}  // namespace crosscheck
