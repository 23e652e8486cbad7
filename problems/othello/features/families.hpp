// A family of features stands for a family of possible bugs. A line counts only if the disc that
// such a bug would get wrong is never flipped again, so that the bug shows in the answer.
#pragma once

#include "crosscheck/problems/feature_list.hpp"
#include "crosscheck/problems/othello/features/history.hpp"

namespace crosscheck::othello {

enum class Family {
  // One line
  flip,
  flip_by_player,
  flip_from_square,
  vain_line,
  vain_line_length,
  vain_line_shape,
  second_bracket,
  bracket_beyond,
  wrapped_bracket,
  bracket_off_board,
  chain,
  line_ends,
  // One move
  direction_pair,
  directions,
  direction_set,
  corner_directions,
  opposite_lines,
  flips,
  flips_from_square,
  flips_by_player,
  setting,
  // One position
  narrow_choice,
  corners_held,
  edges_held,
  discs_held,
  shelter,
  sheltered,
  outpost,
  // The whole game
  length,
  passes,
  last_move,
  times_flipped,
  total_flips,
  comeback,
  // Its result
  lead,
  close_result,
  close_at_move,
  discs,
  final_square,
  uniform_line,
  islands,
  deciding_line,
  deciding_square,
  false_winner,
  partial_count,
  deciding_flips,
  deciding_pair,
  wipe_out,
};
using List = FeatureList<Family>;

// The parts of fine_features().
void add_moves(List& list, const History& history);
void add_moments(List& list, const History& history);
void add_shapes(List& list, const History& history);
void add_outcome(List& list, const History& history);

}  // namespace crosscheck::othello
