// Reads or writes the values of one case, each within what the rules leave for it.
#pragma once

#include <deque>

#include "crosscheck/harness/format/letter_quotas.hpp"
#include "crosscheck/harness/format/promise_tracker.hpp"

namespace crosscheck::format {

class Values {
 public:
  Values(const Model& model, Scanner& in);

  void read(const Node& value);

  // Tells the number of turns, unless a line ends the loop.
  std::optional<long long> start_loop(const Node& node);
  void start_turn(const Node& node, long long turn, std::optional<long long> turns);
  void end_turn(const Node& node);
  void end_loop(const Node& node);

 private:
  // A variable at one place of the layout, and the variables that are sure to follow it.
  struct Site {
    VariableId id;
    const Variables& ahead;
  };

  // A value that a later list of the same length borrows.
  struct Kept {
    long long units;
    Number value;
    std::size_t chosen_at;
  };

  // The next field is that of a word's letters.
  static Field field_of(VariableId id) { return static_cast<Field>(2 * id + 1); }
  void set(VariableId id, long long units);
  [[nodiscard]] bool applies(const Rule& rule, Site site) const;
  [[nodiscard]] bool has_tuple(const Promise& promise) const;
  [[nodiscard]] bool is_fixed_in(const Expression& expression, LoopId id) const;

  [[nodiscard]] Range range_of(Site site);
  void fit_to_promises(VariableId id, Range& range);
  [[nodiscard]] Number highest_in_loop(VariableId id) const;

  // These tell why a value is not allowed, or give null.
  [[nodiscard]] const char* rule_against(Site site) const;
  [[nodiscard]] const char* promise_against(VariableId id);
  [[nodiscard]] const char* objection(Site site, long long units);
  [[nodiscard]] const char* objection_of_partner(Site site);
  void require_rules(Site site) const;
  void require_bounds_and_rules(Site site) const;

  [[nodiscard]] long long nearest_valid(Site site, const Range& range, long long units);
  [[nodiscard]] long long repaired(Site site, const Range& range, long long units);

  [[nodiscard]] LetterQuotas quotas_for(Site site, const std::vector<VariableId>& tallies);
  void read_word(Site site, long long length);
  void declare(ListSpan& list, const std::vector<VariableId>& counts);

  const Model& model_;
  Scanner& in_;
  Propagator propagator_;
  PromiseTracker::Turn turn_;
  std::deque<PromiseTracker> trackers_;  // Of the running loops, the innermost last.
  std::vector<std::vector<Kept>> kept_;  // By variable and turn.
  std::vector<std::size_t> chosen_at_;   // The choice that gave each variable its latest value.
  std::vector<ListSpan> lists_;          // The latest run of each loop.
  Repairer repairer_;
  std::uint64_t style_;  // Random bits that hold for a whole generated case.
};

}  // namespace crosscheck::format
