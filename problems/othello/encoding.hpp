// Logs as the fuzzer's bytes. Stored corpora depend on this layout, so it never changes.
//
// Each byte is one move. It names the square byte % 36 in reading order, and the move is the first
// legal one from there on, wrapping round. No bytes are read as a single 0. The log ends with the
// bytes or with the game. Under the judge's rules it also ends before a pass, and a last move that
// leaves a tie is taken back.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

// The square that a byte names, legal or not.
Square decode_square(std::uint8_t byte);

// Any bytes are a log that has an answer under `rules`.
Log decode(std::span<const std::uint8_t> bytes, Rules rules);
std::vector<std::uint8_t> encode(const Log& log);

}  // namespace crosscheck::othello
