#include "crosscheck/problems/marble/exported/mistakes.hpp"

namespace crosscheck::marble {
namespace {

bool always(Question /*question*/) { return true; }
bool limited(Question question) { return question.tilt_limit != no_tilt_limit; }
bool unlimited(Question question) { return !limited(question); }
bool says_yes_or_no(Question question) { return question.format == Question::Format::can_win; }
bool counts(Question question) { return !says_yes_or_no(question); }
bool has_path(Question question) { return question.format == Question::Format::count_and_path; }

struct Entry {
  MistakeId id;
  std::string_view name;
  bool (*applies)(Question);
  std::string_view explanation;
};

std::vector<Entry> catalogue() {
  using Id = MistakeId;
  return {
      {Id::both_drop_wins, "both-drop-wins", always,
       "a solution that counts a tilt as a win when both marbles drop"},
      {Id::win_before_blue_stops, "win-before-blue-stops", always,
       "a solution that declares the win as red drops, without letting blue roll on"},
      {Id::blue_rolls_over_hole, "blue-rolls-over-hole", always,
       "a solution that looks for the hole only under red"},
      {Id::hole_only_at_rest, "hole-only-at-rest", always,
       "a solution that looks for the hole only where a marble stops"},
      {Id::blue_drop_ends_search, "blue-drop-ends-search", always,
       "a search that gives up altogether when some tilt drops blue"},
      {Id::blue_drop_skips_tilts, "blue-drop-skips-tilts", always,
       "a search that skips a position's other tilts once one drops blue (break for continue)"},
      {Id::marbles_pass_through, "marbles-pass-through", always,
       "a solution that lets the marbles pass through each other and share a cell"},
      {Id::wrong_marble_set_back, "wrong-marble-set-back", always,
       "a solution that sets back the marble in front after a collision, not the one behind"},
      {Id::wrong_set_back_downward, "wrong-set-back-downward", always,
       "a solution that sets back the wrong marble after a collision, but only when tilting down"},
      {Id::blue_always_set_back, "blue-always-set-back", always,
       "a solution that sets back blue after every collision, whichever marble was behind"},
      {Id::red_rolls_first, "red-rolls-first", always,
       "a solution that rolls red and then blue, so red stops where blue has yet to leave"},
      {Id::stale_marbles, "stale-marbles", always,
       "a solution that leaves R and B on the grid, where they block later tilts"},
      {Id::rows_and_columns_swapped, "rows-and-columns-swapped", always,
       "a solution that checks rows against the width and columns against the height"},
      {Id::short_roll, "short-roll", always,
       "a solution that rolls a marble six cells at most, where the longest roll is seven"},
      {Id::skip_when_red_stays, "skip-when-red-stays", always,
       "a search that skips a tilt when red stays put, although blue moves"},
      {Id::first_tilt_vertical, "first-tilt-vertical", always,
       "a search that alternates axes but never starts with left or right"},
      {Id::visited_by_red, "visited-by-red", always,
       "a search that marks positions as visited by red's cell alone"},
      {Id::visited_per_marble, "visited-per-marble", always,
       "a search that keeps one visited grid per marble, not one mark per pair of cells"},
      {Id::visited_ignores_colour, "visited-ignores-colour", always,
       "a search whose visited key stays the same when the marbles trade places"},
      {Id::small_queue, "small-queue", always,
       "a search whose queue holds 64 positions in all, one per cell and not one per pair"},
      {Id::depth_first_visited_set, "depth-first-visited-set", always,
       "a depth-first search that never returns to a position, even by a shorter way"},
      {Id::first_depth_first_win, "first-depth-first-win", counts,
       "a depth-first search that takes its first win for the shortest"},
      {Id::hole_erased, "hole-erased", always,
       "a depth-first search on one grid that erases the hole when a marble drops into it"},
      {Id::eleventh_tilt, "eleventh-tilt", limited, "a solution that allows an 11th tilt"},
      {Id::eleventh_tilt_first_in_queue, "eleventh-tilt-first-in-queue", limited,
       "a search that checks the limit too late, so the first position in the queue gets an 11th "
       "tilt (order L, R, U, D)"},
      {Id::eleventh_tilt_other_order, "eleventh-tilt-other-order", limited,
       "a search that checks the limit too late, so the first position in the queue gets an 11th "
       "tilt (order D, U, R, L)"},
      {Id::nine_tilts, "nine-tilts", limited, "a solution that allows only 9 tilts"},
      {Id::tenth_tilt_cut_short, "tenth-tilt-cut-short", limited,
       "a search that gives up on first queueing a position 10 tilts away, with other 10th tilts "
       "untried"},
      {Id::limit_ignored, "limit-ignored", limited,
       "a solution that forgets the limit of 10 tilts"},
      {Id::depth_cap_10, "depth-cap-10", unlimited,
       "a solution that keeps the limit of 10 tilts, which this problem does not have"},
      {Id::depth_cap_20, "depth-cap-20", unlimited,
       "a solution that guesses that no board needs more than 20 tilts"},
      {Id::depth_cap_30, "depth-cap-30", unlimited,
       "a solution that guesses that no board needs more than 30 tilts"},
      {Id::depth_cap_50, "depth-cap-50", unlimited,
       "a solution that guesses that no board needs more than 50 tilts"},
      {Id::zero_for_no_win, "zero-for-no-win", counts,
       "a solution that prints 0 instead of -1 when it finds no win"},
      {Id::count_for_yes, "count-for-yes", says_yes_or_no,
       "a solution that prints the number of tilts instead of 1"},
      {Id::path_reversed, "path-reversed", has_path,
       "a solution that prints the path from its last tilt to its first"},
      {Id::path_letters_swapped, "path-letters-swapped", has_path,
       "a solution that prints U for D and D for U"},
      {Id::path_not_shortest, "path-not-shortest", has_path,
       "a solution that prints the fewest tilts but the first path that it found"},
  };
}

}  // namespace

std::vector<KnownMistake> known_mistakes(Question question) {
  std::vector<KnownMistake> mistakes;
  for (const auto& [id, name, applies, explanation] : catalogue()) {
    if (applies(question)) mistakes.push_back({name, explanation, id});
  }
  return mistakes;
}

}  // namespace crosscheck::marble
