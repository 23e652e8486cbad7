// The text of a format as lines of tokens. The many ways to type one thing end here.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/format/interval.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck::format {

struct Token {
  enum class Kind { name, number, quoted, letters, mark, end };

  Kind kind = Kind::end;
  std::string text;  // A mark in its plain spelling; quoted text and letters without their marks.
  Place place;
  bool follows_blank = false;
  Number number = 0;
};

// It is read token by token. A copy starts where the original stands.
class SourceLine {
 public:
  // It starts at the byte `at` of the line. A rule ends at a semicolon, and `at` then moves past
  // it.
  SourceLine(std::string_view text, std::size_t number, std::size_t& at, bool is_rule);

  [[nodiscard]] const std::string& indent() const { return indent_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] const std::vector<Token>& tokens() const { return tokens_; }

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  [[nodiscard]] bool at_end() const { return peek().kind == Token::Kind::end; }
  // Of a mark or a name.
  [[nodiscard]] bool is(std::string_view text, std::size_t ahead = 0) const;
  // Anywhere from here on.
  [[nodiscard]] bool has(std::string_view text) const;
  [[nodiscard]] bool has(Token::Kind kind) const;
  Token next();
  bool take(std::string_view text);
  void expect(std::string_view text);
  Token expect(Token::Kind kind, std::string_view what);
  void expect_end() const;
  [[noreturn]] void expected(std::string_view what) const;
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(peek().place, cause);
  }

 private:
  std::string indent_;
  std::string text_;
  std::vector<Token> tokens_;  // The last is the end.
  std::size_t next_ = 0;
};

// The lines that hold more than blanks and comments, by section.
struct Source {
  std::vector<SourceLine> layout;
  std::vector<SourceLine> rules;  // Below `where`.
  std::vector<SourceLine> laws;   // Below `laws`.
};
Source source_of(std::string_view text);

}  // namespace crosscheck::format
