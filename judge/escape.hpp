// Makes other people's text safe to print on a terminal.
#pragma once

#include <string>
#include <string_view>

namespace crosscheck {

// Keeps printable ASCII and Hangul syllables, and writes every other byte as \n, \r, \t or \xNN.
std::string escaped(std::string_view text);

// Escaped, in single quotes, and cut short if it is long.
std::string excerpt(std::string_view text);

}  // namespace crosscheck
