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
  // A variable at one place of the layout.
  struct Site {
    VariableId id;
    const Variables& ahead;
  };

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

  [[nodiscard]] long long near_the_rules(Site site, const Range& range, long long units);
  [[nodiscard]] long long repaired(Site site, const Range& range, long long units);

  [[nodiscard]] LetterQuotas quotas_for(Site site, const std::vector<VariableId>& tallies);
  void read_word(Site site, long long length);

  const Model& model_;
  Scanner& in_;
  Propagator propagator_;
  PromiseTracker::Turn turn_;
  std::deque<PromiseTracker> trackers_;  // Of the running loops, the innermost last.
  std::vector<std::vector<std::pair<long long, Number>>> kept_;
  Repairer repairer_;
  std::uint64_t mood_;
};

}  // namespace crosscheck::format
