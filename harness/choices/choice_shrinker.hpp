// The shrinker. It edits the choices that made a failing case, never its text, and replays them to
// get the next candidate, so every candidate is a case that the maker could have made.
//
// The order. Of two recordings the shorter is simpler, and if they are equally long, the one whose
// first different value is nearer to 0 (shortlex order). Only a simpler recording replaces the best
// one, so shrinking always ends.
//
// A pass is a function that proposes one kind of edit: it copies best(), changes the copy, and
// calls attempt(). The edit need not be valid, since replay() moves values into their bounds and
// fills in or skips choices. A pass must keep three things true:
//  - It uses no index, reference or Items from before a successful attempt() without checking it
//    again. The new best() may be shorter, and differ from the edit in any later choice.
//  - It is deterministic, so that a round without a success means that shrinking is finished.
//  - It gives up early on a large case. Use in_chunks(), or ask postpones() before an edit and
//    tolerates() after each miss.
//
// To add a pass, write it in shrink_lists.cpp or shrink_values.cpp, declare it below, and list it
// in run(): under `usual` if it often succeeds, else under `when_stuck`. `scripts/bench shrinking`
// shows what it gains and costs.
#pragma once

#include <functional>
#include <unordered_set>

#include "crosscheck/harness/choices/lists.hpp"

namespace crosscheck {

class ChoiceShrinker {
 public:
  // `accept` tells whether a simpler case still fails. `check_time` may throw to end the run.
  ChoiceShrinker(Maker make, Recording start, std::function<void()> check_time,
                 std::function<bool(const Made&)> accept);
  ChoiceShrinker(const ChoiceShrinker&) = delete;
  ChoiceShrinker& operator=(const ChoiceShrinker&) = delete;

  // Runs the passes until none finds anything.
  void run();

  [[nodiscard]] const Recording& best() const { return best_; }
  [[nodiscard]] std::size_t successes() const { return successes_; }
  Structure& structure() { return structure_; }

  // With `exact`, the replay must use each choice and need no other.
  enum class Fit { any, exact };
  // Whether the case of these choices became the new best. `accept` sees only simpler cases.
  bool attempt(const Recording& edited, Fit fit = Fit::any);

  // Each field once, in the order of their first choices.
  [[nodiscard]] std::vector<Field> fields() const;
  [[nodiscard]] std::vector<std::size_t> places_of(Field field) const;
  const Fields& counted_by(Field field) { return structure_.counted_by(field); }

  // Whether a pass may go on after so many misses. The limit starts low, so that every pass does
  // its cheap work first, and rises when a round that was cut short finds nothing.
  bool tolerates(std::size_t misses);

  // Whether a pass must leave out an edit of so many things among `all`. Each try on a long case
  // costs a whole long run, so small gains wait until several rounds have found nothing bolder.
  bool postpones(std::size_t things, std::size_t all);

  enum class Try { hit, miss, needless };
  enum class Finest { quarters, single_ones };
  // Delta debugging: offers the chunks [first, last) of size() things, the whole first, then
  // halves, and so on down to the finest. It goes from the back, so a hit moves no later chunk.
  void in_chunks(const std::function<long long()>& size,
                 const std::function<Try(long long first, long long last)>& offer,
                 Finest finest = Finest::single_ones);

 private:
  Maker make_;
  Recording best_;
  std::function<void()> check_time_;
  std::function<bool(const Made&)> accept_;
  Structure structure_{make_, best_, check_time_};
  std::size_t successes_ = 0;
  std::size_t most_misses_ = 8;
  bool was_cut_short_ = false;
  std::unordered_set<std::uint64_t> missed_;  // Hashes of the useless edits of this best_.
};

// In shrink_lists.cpp.
void cut_boldly(ChoiceShrinker& shrinker);
void delete_balanced_pairs(ChoiceShrinker& shrinker);
void delete_matched_pairs(ChoiceShrinker& shrinker);
void delete_items(ChoiceShrinker& shrinker);
void delete_items_by_value(ChoiceShrinker& shrinker);
void delete_items_and_renumber(ChoiceShrinker& shrinker);
void swap_turns(ChoiceShrinker& shrinker);
void delete_turns(ChoiceShrinker& shrinker);
void join_lists(ChoiceShrinker& shrinker);
void sort_items(ChoiceShrinker& shrinker);
void delete_any_span(ChoiceShrinker& shrinker);

// In shrink_values.cpp.
void simplify_fields(ChoiceShrinker& shrinker);
void close_gaps_between_values(ChoiceShrinker& shrinker);
void lower_equal_values(ChoiceShrinker& shrinker);
void lower_each_value(ChoiceShrinker& shrinker);
void lower_values_together(ChoiceShrinker& shrinker);
void move_amounts_back(ChoiceShrinker& shrinker);
void swap_values(ChoiceShrinker& shrinker);
void try_small_values(ChoiceShrinker& shrinker);

}  // namespace crosscheck
