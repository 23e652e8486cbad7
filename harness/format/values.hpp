#pragma once

#include "crosscheck/harness/format/letter_quotas.hpp"
#include "crosscheck/harness/format/promise_tracker.hpp"
#include "crosscheck/harness/format/propagator.hpp"
#include "crosscheck/judge/promises.hpp"

namespace crosscheck::format {

// Reads or writes the values of one case, each within what the rules leave for it.
class Values {
 public:
  Values(const Model& model, Scanner& in);

  void read(const Node& value);
  // Whether a branch of a `one of` may be written now.
  [[nodiscard]] bool has_room_for(const Node& branch);

  // In values_loops.cpp. start_loop() tells the number of turns, unless a line ends the loop.
  std::optional<long long> start_loop(LoopId id);
  void start_turn(LoopId id, long long turn, const Variables& ahead);
  void end_turn(LoopId id);
  void end_loop(LoopId id, const Variables& after);
  // Whether the chooser is told where every element of a list starts. One that makes new cases
  // needs only the counts.
  [[nodiscard]] bool declares_elements() const {
    return in_.chooser() != nullptr && generator_ == nullptr;
  }

 private:
  // A value that a later list of the same length borrows.
  struct Kept {
    long long units;
    std::size_t chosen_at;
  };

  // What is remembered of a site through one run of its loop.
  struct Steady {
    std::size_t run = 0;
    Range range;
    std::optional<Point> next_pair;  // Where the search for a free pair goes on.
    std::vector<Point> deck;
    std::vector<std::string> drafts;  // The words of all the turns, if they were made ahead.
  };

  static constexpr long long most_made_ahead = 1 << 26;

  // The next field is that of a word's letters.
  static Field field_of(VariableId id) { return static_cast<Field>(2 * id + 1); }

  void set(VariableId id, long long units) {
    units_[id] = units;
    propagator_.learn(id, Interval::at(model_.variables[id].value_of(units)));
  }
  [[nodiscard]] std::size_t choices_taken() const { return in_.choices_taken() + drafted_choices_; }
  void commit(VariableId id, long long units);
  [[nodiscard]] bool applies(const Rule& rule, const Variables& ahead) const;
  [[nodiscard]] Steady& steady_at(const Site& site);
  [[nodiscard]] Range range_of(const Site& site);
  void narrow(const Site& site, const std::vector<std::size_t>& rules, Range& range);
  void leave_room(VariableId id, const Range& steady, Range& range);

  // These tell why a value is not allowed, or give null.
  [[nodiscard]] const char* rule_against(VariableId id, const Variables& ahead) const;
  [[nodiscard]] const char* objection(const Site& site, long long units);
  void require_bounds_and_rules(VariableId id, const Variables& ahead) const;

  // In values_repair.cpp.
  [[nodiscard]] long long repaired(const Site& site, const Range& range, long long units);
  [[nodiscard]] std::optional<long long> proposed(const Site& site, const Range& range,
                                                  long long units);
  [[nodiscard]] std::optional<long long> in_opening(const Site& site, const Range& range,
                                                    long long units, std::uint64_t first);
  [[nodiscard]] long long nearest_valid(const Site& site, const Range& range, long long units);
  [[nodiscard]] const Site& partner_of(const Site& site) const;
  [[nodiscard]] const char* objection_of_partner(const Site& site);
  [[nodiscard]] std::optional<Range> range_of_partner(const Site& site, const Range& range,
                                                      long long units);
  [[nodiscard]] bool partner_may_be(const Site& site, const std::optional<Range>& range,
                                    long long units);
  [[nodiscard]] std::optional<Point> new_pair(const Site& site, const Range& range,
                                              long long units);
  [[nodiscard]] std::optional<Point> dealt_pair(const Site& site, const Range& range);
  [[nodiscard]] std::optional<Point> next_free_pair(const Site& site, const Range& range,
                                                    Point start);

  // In values_words.cpp.
  void read_listed_word(const Site& site);
  void read_word(const Site& site);
  [[nodiscard]] std::optional<std::string> wanted_word(const Site& site, const Range& lengths);
  void draft_words(const Site& site, Range lengths, std::vector<std::string>& drafts);
  [[nodiscard]] std::vector<long long> part_lengths(Scanner& in, VariableId id, long long length,
                                                    std::string_view text) const;
  void read_letters(const Site& site, const std::vector<long long>& parts,
                    const std::optional<std::string>& wanted);
  void commit_spelling(const Site& whole, const std::string& name, std::string_view text);
  void count_letters(const Variable& word, std::string_view text);
  [[nodiscard]] LetterQuotas quotas_for(const Site& site);

  // Refuses a case that cannot hold so many more bytes, before anything is made ahead for them.
  static void require_room(const Scanner& in, long long bytes);
  void start_trackers(LoopId id, bool is_per_turn);
  void declare(ListSpan& list, const std::vector<VariableId>& counts);

  const Model& model_;
  Scanner& in_;
  Chooser* generator_ = nullptr;  // The chooser, if it is making a new case.
  std::uint64_t style_ = 0;       // Random bits that hold for the whole of such a case.
  Propagator propagator_;
  Dictionary dictionary_;
  std::vector<long long> units_;                           // The present value of each variable.
  std::vector<std::unique_ptr<PromiseTracker>> trackers_;  // By promise.
  std::vector<Steady> steady_;                             // By site.
  std::vector<std::size_t> runs_;                          // How often each loop has started.
  std::vector<std::vector<Kept>> kept_;                    // By variable and turn.
  std::vector<std::size_t> chosen_at_;  // The choice that gave each variable its latest value.
  std::vector<ListSpan> lists_;         // The latest run of each loop.
  std::vector<std::optional<long long>> planned_;  // The second of a pair that was made as one.
  Repairer repairer_;
  long long pair_effort_;
  std::size_t drafted_choices_ = 0;
};

}  // namespace crosscheck::format
