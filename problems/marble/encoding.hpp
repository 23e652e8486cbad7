// Boards as the fuzzer's bytes. Stored corpora depend on this layout, so it never changes.
//
//   0, 1     The rows and the columns inside the border: 1 + byte % 8. Where that leaves fewer
//            than three cells, there are three columns.
//   2, 3, 4  The hole, red and blue: row byte / 8 % 8 and column byte % 8 of the inside, wrapped to
//            its size. A piece whose cell is taken moves on in reading order.
//   5 to 12  One row of the inside each: bit c is a wall in column c, unless a piece is there.
//
// Missing bytes are 0 and further bytes are ignored.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

// Any bytes are a valid board.
Board decode(std::span<const std::uint8_t> bytes);
std::vector<std::uint8_t> encode(const Board& board);

}  // namespace crosscheck::marble
