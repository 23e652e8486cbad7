// Reads a tidy log with no loop over its moves. For CROSSCHECK_TARGET see lanes.hpp.
//
// A move is always four characters. Less "1 1\n", they are its row, 0, its column and 0.
#pragma once

#include <cstdint>

#include "crosscheck/engine/lanes.hpp"
#include "crosscheck/engine/tidy.hpp"
#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello::engine {
namespace {

template <std::size_t VectorBytes>
CROSSCHECK_TARGET std::size_t read_window(const char* window, Log& log) {
  using Lines = lanes::Vector<std::int32_t, VectorBytes>;
  using Bytes = lanes::Vector<std::uint8_t, VectorBytes>;
  using Numbers = lanes::Vector<std::uint16_t, VectorBytes>;
  using Words = lanes::Vector<std::uint64_t, VectorBytes>;
  using Squares = lanes::Vector<std::int8_t, VectorBytes / 2>;
  constexpr int line_size = sizeof(std::int32_t);
  constexpr int width = VectorBytes / line_size;
  constexpr std::int32_t first_square = '1' | ' ' << 8 | '1' << 16 | '\n' << 24;
  constexpr std::int32_t last_square = (side - 1) | (side - 1) << 16;

  const char* text = window;
  const int size = tidy::take_number(text, '\n');
  if (size == 0 || size > max_moves) return 0;

  Lines line_numbers;
  for (int i = 0; i < width; ++i) line_numbers[i] = i;
  Words faults{};
#pragma GCC unroll 8
  for (int move = 0; move < max_moves; move += width) {
    Bytes lines;
    std::memcpy(&lines, text + move * line_size, sizeof lines);
    lines = (lines - Bytes(Lines{} + first_square)) & Bytes(line_numbers + move < size);
    faults |= Words(lines > Bytes(Lines{} + last_square));
    const Squares squares = __builtin_convertvector(Numbers(lines), Squares);
    std::memcpy(static_cast<void*>(&log.moves[move]), &squares, sizeof squares);
  }
  std::uint64_t any_fault = 0;
  for (std::size_t i = 0; i < VectorBytes / sizeof any_fault; ++i) any_fault |= faults[i];
  log.size = size;
  if (any_fault != 0) [[unlikely]]
    return 0;
  return text - window + size * line_size;
}

}  // namespace
}  // namespace crosscheck::othello::engine
