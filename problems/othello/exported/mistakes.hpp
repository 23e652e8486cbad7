// The catalogue of ways in which solutions to Othello go wrong. To add one, see
// problems/marble/exported/mistakes.hpp.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

enum class MistakeId {
  none,
  // Which directions flip.
  first_direction_only,
  no_diagonals,
  one_diagonal_missed,
  chain_flips,
  // Where a line ends.
  one_flip_per_direction,
  longest_line_missed,
  flips_across_gap,
  flips_to_edge,
  flips_past_own_disc,
  line_wraps_round,
  last_row_unseen,
  // The start and the input.
  start_colours_swapped,
  row_and_column_swapped,
  // The winner.
  last_mover_wins,
  empty_counts_as_white,
  placed_discs_uncounted,
};

// The parameters of the mistakes, as the catalogue has them. Directions go clockwise from up.
struct Parameters {
  std::array<int, 8> order = {0, 1, 2, 3, 4, 5, 6, 7};
  int missed = 5;  // For one_diagonal_missed.
  int reach = 4;   // For longest_line_missed.
  // For last_row_unseen: the corners of what a line can reach.
  Square first_seen{0, 0};
  Square last_seen{side - 2, side - 1};
};

struct KnownMistake {
  std::string_view name;         // The id, with hyphens.
  std::string_view explanation;  // Completes "behaves like ...".
  MistakeId id;
};

// No two of them give the same output on every log.
std::vector<KnownMistake> known_mistakes();

// What a solution with this one mistake prints. It shares no code with the reference. Like the
// judge's solutions it trusts the log: the colours alternate, and no move is refused.
std::string mistaken_answer(const Log& log, MistakeId mistake, const Parameters& parameters = {});

}  // namespace crosscheck::othello
