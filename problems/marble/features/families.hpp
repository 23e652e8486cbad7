// A family of features stands for a family of possible bugs. Where it can, a feature counts only
// when such a bug would change the answer: in a step that every right answer needs, or in a false
// win that comes early.
#pragma once

#include "crosscheck/problems/feature_list.hpp"
#include "crosscheck/problems/marble/survey.hpp"

namespace crosscheck::marble {

enum class Family {
  // The board
  size,
  open_floor,
  walled_in,
  start_side_by_side,
  start_line,
  start_corner,
  start_cell,
  start_order,
  start_sides,
  symmetric_walls,
  symmetric_maze,
  symmetric_marbles,
  parts,
  narrow,
  narrow_win,
  lone_marble,
  winding,
  plain_rows,
  wall_count,
  // The search
  tilts,
  depth,
  limit_by_ends,
  limit_by_last,
  limit_by_first,
  searched,
  frontier,
  late_win,
  long_for_side,
  long_for_area,
  long_for_floor,
  crowded_for_size,
  place_in_level,
  walks,
  shortest_wins,
  rival_win,
  // One marble in one tilt
  roll_length,
  roll_lane,
  roll_span,
  roll_for_size,
  roll_to_border,
  roll_by_hole,
  stop_line,
  stop_cell,
  stop_corner,
  stop_by_hole,
  stop_sides,
  stop_in_sight,
  start_crossed,
  // Both marbles in one tilt
  collision,
  collision_gap,
  collision_line,
  collision_lengths,
  collision_by_hole,
  near_miss,
  neighbours,
  offset,
  wrapped_offset,
  in_a_line,
  rested,
  same_cell,
  loss_beside,
  winning_tilt,
  winning_line,
  winning_blue,
  // Several tilts
  turn,
  long_turn,
  timing,
  echo,
  tally,
  streak,
  // Marks of visited positions
  shared_key,
  shared_key_depth,
  stray_mark,
  exposure,
  // Tilts that only look good
  too_long,
  too_long_end,
  too_long_search,
  false_win,
  false_win_line,
  false_win_gap,
  false_win_depth,
  vain_collision,
  blue_drop,
  win_without_blue,
};
using List = FeatureList<Family>;

constexpr int number(Tilt tilt) { return static_cast<int>(tilt); }
constexpr bool is_sideways(Tilt tilt) { return tilt == Tilt::left || tilt == Tilt::right; }
constexpr int along(Cell cell, Tilt tilt) { return is_sideways(tilt) ? cell.col : cell.row; }
constexpr int across(Cell cell, Tilt tilt) { return is_sideways(tilt) ? cell.row : cell.col; }

// The parts of fine_features().
void add_extremes(List& list, const Survey& survey);
void add_shortcuts(List& list, const Survey& survey);
void add_degeneracies(List& list, const Survey& survey, Question question);
void add_rivals(List& list, const Survey& survey, Question question);
void add_geometry(List& list, const Survey& survey);
void add_sequences(List& list, const Survey& survey);
void add_overlong_win(List& list, const Survey& survey, Question question);
void add_confusions(List& list, const Survey& survey);
void add_lures(List& list, const Survey& survey, Question question);

}  // namespace crosscheck::marble
