// Plays every path of up to ten tilts, 64 at a time, with AVX-512 VBMI.
//
// A shortest path changes axis with every tilt, so there are only 2 * 2^10 of them, and no position
// needs remembering. A marble is one byte lane, and the 64 stops of a tilt fill one register, which
// makes moving 64 marbles one instruction. The includer supplies the intrinsics; for
// CROSSCHECK_TARGET see lanes.hpp.
#pragma once

#include "crosscheck/engine/lanes.hpp"
#include "crosscheck/engine/marble.hpp"

namespace crosscheck::marble::engine {
namespace {

using LaneSet = std::uint64_t;

// The lanes whose number has bit i. For i < 6, they take the higher tilt as their tilt number i.
constexpr std::array<LaneSet, 6> with_bit = {0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC,
                                             0xF0F0F0F0F0F0F0F0, 0xFF00FF00FF00FF00,
                                             0xFFFF0000FFFF0000, 0xFFFFFFFF00000000};

constexpr auto own_spots = [] {
  std::array<Spot, spot_count> spots{};
  for (int spot = 0; spot < spot_count; ++spot) spots[spot] = spot;
  return spots;
}();

struct Positions {
  __m512i red;
  __m512i blue;
};

// A pair of opposite tilts. `lower` leads towards spot 0.
struct Axis {
  __m512i lower;
  __m512i higher;
  __m512i step;
};

// Starts with one step from each spot that is not `stuck`. Applying that table to itself doubles
// its reach, and no roll is longer than seven steps.
CROSSCHECK_TARGET inline __m512i find_stops(LaneSet stuck, int step) {
  const __m512i spots = _mm512_loadu_si512(own_spots.data());
  __m512i stops = _mm512_mask_add_epi8(spots, ~stuck, spots, _mm512_set1_epi8(step));
  for (int reach = 1; reach < inner_side; reach *= 2) stops = _mm512_permutexvar_epi8(stops, stops);
  return stops;
}

// The hole is its own stop, so a marble that has dropped stays there.
CROSSCHECK_TARGET inline std::array<Axis, 2> find_axes(const Board& board) {
  constexpr LaneSet first_column = 0x0101010101010101;
  constexpr LaneSet first_row = 0xFF;
  lanes::Vector<std::uint16_t, 16> rows;
  std::memcpy(&rows, &board.walls[1], sizeof rows);
  const auto walls = LaneSet(__builtin_convertvector(rows >> 1, lanes::Vector<std::uint8_t, 8>));
  const LaneSet hole = LaneSet{1} << spot_of(board.hole);
  return {{{find_stops(hole | walls << 1 | first_column, -1),
            find_stops(hole | walls >> 1 | first_column << 7, 1), _mm512_set1_epi8(1)},
           {find_stops(hole | walls << inner_side | first_row, -inner_side),
            find_stops(hole | walls >> inner_side | first_row << 56, inner_side),
            _mm512_set1_epi8(inner_side)}}};
}

// Adds the lanes that win to `wins`. Where blue has dropped it stays in the hole, so that lane
// never wins later. Elsewhere two marbles with one stop are parted: the one `behind` takes a
// `step_back`.
CROSSCHECK_TARGET inline Positions roll(Positions from, __m512i stops, __m512i step_back,
                                        LaneSet red_is_behind, __m512i hole, LaneSet& wins) {
  const __m512i red = _mm512_permutexvar_epi8(from.red, stops);
  const __m512i blue = _mm512_permutexvar_epi8(from.blue, stops);
  const LaneSet alive = ~_mm512_cmpeq_epi8_mask(blue, hole);
  const LaneSet meet = alive & _mm512_cmpeq_epi8_mask(red, blue);
  wins |= alive & _mm512_cmpeq_epi8_mask(red, hole);
  return {_mm512_mask_add_epi8(red, meet & red_is_behind, red, step_back),
          _mm512_mask_add_epi8(blue, meet & ~red_is_behind, blue, step_back)};
}

// After the lower tilt, and after the higher one.
CROSSCHECK_TARGET inline std::array<Positions, 2> children(Positions from, const Axis& axis,
                                                           __m512i hole, LaneSet& wins) {
  const LaneSet red_is_higher = _mm512_cmpgt_epi8_mask(from.red, from.blue);
  const __m512i step_down = _mm512_sub_epi8(_mm512_setzero_si512(), axis.step);
  return {roll(from, axis.lower, axis.step, red_is_higher, hole, wins),
          roll(from, axis.higher, step_down, ~red_is_higher, hole, wins)};
}

// The fewest tilts within the judge's limit, or no_win.
CROSSCHECK_TARGET inline int try_all_paths(const Board& board) {
  const std::array<Axis, 2> axes = find_axes(board);
  const __m512i hole = _mm512_set1_epi8(spot_of(board.hole));
  LaneSet wins = 0;
  int tilts = 0;

  // level[i] tilts along axis (i + tilts) % 2. Up to six tilts, both children fit in one register.
  std::array<Positions, 2 << (judge_tilt_limit - 1 - with_bit.size())> level;
  level[0] =
      level[1] = {_mm512_set1_epi8(spot_of(board.red)), _mm512_set1_epi8(spot_of(board.blue))};
#pragma GCC unroll 6
  for (const LaneSet go_higher : with_bit) {
#pragma GCC unroll 2
    for (std::size_t i = 0; i < 2; ++i) {
      const auto [lower, higher] = children(level[i], axes[(i + tilts) % 2], hole, wins);
      level[i] = {_mm512_mask_blend_epi8(go_higher, lower.red, higher.red),
                  _mm512_mask_blend_epi8(go_higher, lower.blue, higher.blue)};
    }
    ++tilts;
    if (wins != 0) return tilts;
  }
#pragma GCC unroll 3
  for (std::size_t size = 2; size < level.size(); size *= 2) {
#pragma GCC unroll 2
    for (std::size_t i = 0; i < size; ++i) {
      const auto [lower, higher] = children(level[i], axes[(i + tilts) % 2], hole, wins);
      level[i] = lower;
      level[i + size] = higher;
    }
    ++tilts;
    if (wins != 0) return tilts;
  }
#pragma GCC unroll 2
  for (std::size_t i = 0; i < level.size(); ++i)
    children(level[i], axes[(i + tilts) % 2], hole, wins);
  return wins != 0 ? judge_tilt_limit : no_win;
}

}  // namespace
}  // namespace crosscheck::marble::engine
