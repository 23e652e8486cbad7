// What the shrinker's passes share: the best recording so far, and the ways to search below it.
#pragma once

#include <functional>

#include "crosscheck/harness/choices/lists.hpp"

namespace crosscheck {

class ChoiceShrinker {
 public:
  // `accept` tells whether a simpler case is to be the new best.
  ChoiceShrinker(Maker make, Recording start, std::function<void()> check_time,
                 std::function<bool(const std::string&)> accept);

  // Runs the passes until none finds anything. Every success gives a simpler recording, so it ends.
  void run();

  [[nodiscard]] const Recording& best() const { return best_; }
  [[nodiscard]] std::size_t successes() const { return successes_; }

  enum class Fit { any, exact };
  // Whether the case of these choices is the new best. What is no simpler costs no evaluation.
  bool attempt(const Recording& edited, Fit fit = Fit::any);
  // Whether the choices are those of a case just as they stand.
  [[nodiscard]] bool fits(const Recording& edited) const;

  // Each field once, in the order in which they begin.
  [[nodiscard]] std::vector<Field> fields() const;
  [[nodiscard]] std::vector<std::size_t> places_of(Field field) const;
  // The fields that the choices of this one count. It is among them if it ends its own loop.
  const Fields& counted_by(Field field);

  // A pass asks this after each miss. On a large case it says no, until the coarse work of all
  // passes is done. So the time goes where it gains most, and grows about as the case does.
  bool tolerates(std::size_t misses);

  enum class Try { hit, miss, needless };
  enum class Finest { quarters, single_ones };
  // Offers the parts [first, last) of size() things, from the whole down to the finest.
  void in_chunks(const std::function<long long()>& size,
                 const std::function<Try(long long first, long long last)>& offer,
                 Finest finest = Finest::single_ones);

 private:
  [[nodiscard]] std::optional<Made> remade(const Recording& edited) const;

  Maker make_;
  Recording best_;
  std::function<void()> check_time_;
  std::function<bool(const std::string&)> accept_;
  std::unordered_map<Field, Fields> counted_;
  std::size_t successes_ = 0;
  std::size_t patience_ = 8;
  bool hurried_ = false;
};

// In shrink_lists.cpp.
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

}  // namespace crosscheck
