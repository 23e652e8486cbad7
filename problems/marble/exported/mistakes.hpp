// The catalogue of ways in which solutions to the marble problems go wrong.
//
// One solver makes all the mistakes, and shares no code with the reference or the engine. Unless a
// mistake says otherwise, it searches breadth first, in the order L, R, U, D. To add a mistake:
//  1. Add an id here, and an entry to mistakes.cpp whose name is the id with hyphens.
//  2. Make the solver go wrong for that id. It must still end on every valid input, with no
//     undefined behaviour.
//  3. Add a failing case to tests/problems/exported/witness_test.cpp.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

enum class MistakeId {
  none,
  // How a tilt ends.
  both_drop_wins,
  win_before_blue_stops,
  blue_rolls_over_hole,
  hole_only_at_rest,
  blue_drop_ends_search,
  blue_drop_skips_tilts,
  // How the marbles roll.
  marbles_pass_through,
  wrong_marble_set_back,
  wrong_set_back_downward,
  blue_always_set_back,
  red_rolls_first,
  stale_marbles,
  rows_and_columns_swapped,
  short_roll,
  // What the search skips.
  skip_when_red_stays,
  first_tilt_vertical,
  visited_by_red,
  visited_per_marble,
  visited_ignores_colour,
  small_queue,
  // Depth-first search.
  depth_first_visited_set,
  first_depth_first_win,
  hole_erased,
  // The limit.
  eleventh_tilt,
  eleventh_tilt_first_in_queue,
  eleventh_tilt_other_order,
  nine_tilts,
  tenth_tilt_cut_short,
  limit_ignored,
  depth_cap_10,
  depth_cap_20,
  depth_cap_30,
  depth_cap_50,
  // The output.
  zero_for_no_win,
  count_for_yes,
  path_reversed,
  path_letters_swapped,
  path_not_shortest,
};

// The parameters of the mistakes, as the catalogue has them.
struct Parameters {
  std::array<Tilt, 4> order = all_tilts;
  std::optional<int> tilt_limit;   // In place of the one that the mistake believes in.
  int queue_size = 64;             // For small_queue.
  int longest_roll = 6;            // For short_roll.
  Tilt confusing = Tilt::down;     // For wrong_set_back_downward.
  Tilt before_first = Tilt::left;  // For first_tilt_vertical.
};

struct KnownMistake {
  std::string_view name;         // The id, with hyphens.
  std::string_view explanation;  // Completes "behaves like ...".
  MistakeId id;
};

// The mistakes that can get an output rejected in this problem. No two of them give the same
// output on every board.
std::vector<KnownMistake> known_mistakes(Question question);

// What a solution with this one mistake prints.
std::string mistaken_answer(const Board& board, Question question, MistakeId mistake,
                            const Parameters& parameters = {});

}  // namespace crosscheck::marble
