// A pasted line cut into words and the signs between them, whether or not blanks part them.
#pragma once

#include <span>
#include <vector>

#include "crosscheck/harness/io/text/lines.hpp"

namespace crosscheck {

struct Word {
  // Digits, with a minus sign or without, of any length.
  [[nodiscard]] bool is_integer() const;
  // Its value, if it is an integer from `least` to `most`.
  [[nodiscard]] std::optional<int> integer_in(int least, int most) const;
  // Whether two letters of any script stand side by side in it.
  [[nodiscard]] bool is_prose() const;

  std::string text;
  Place place;  // Columns count characters, not bytes.
};

struct Token : Word {
  enum class Kind {
    word,
    separator,  // , |
    bracket,    // ( ] ;
    binder,     // : =
    arrow,      // ->
    comment,    // //
    quote,
    line_end,  // \n, spelt out
    ruler,     // -----
  };

  Kind kind = Kind::word;
  bool glued = false;  // To the token before it.
};

using Tokens = std::span<const Token>;

// Signs that never mean anything, such as ** and <pre>, count as blanks. Full-width letters and
// digits become ASCII.
std::vector<Token> split_tokens(const Line& line);

}  // namespace crosscheck
