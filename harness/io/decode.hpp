// The one place where bytes become text. No encoding is guessed: a byte-order mark names it, and a
// file without one is UTF-8.
#pragma once

#include "crosscheck/harness/io/stream.hpp"

namespace crosscheck {

// The source as UTF-8 with no byte-order mark, in constant memory. UTF-8 is passed on unchecked.
// UTF-16 or UTF-32 that is cut short throws an InputError.
Source decoded(Source bytes);

// A zero byte does not count as UTF-8, since it is what UTF-16 without a mark looks like.
bool is_utf8(std::string_view text);

inline constexpr std::string_view encoding_advice = "save the file as UTF-8";

}  // namespace crosscheck
