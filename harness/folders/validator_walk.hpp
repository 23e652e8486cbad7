// Finds cases that a validator accepts, where it refuses most of those that are drawn.
//
// A validator can only refuse, and the chance that a new case keeps its promise falls with each
// value. A small edit to a valid case keeps it far more often. So this is a random walk: it changes
// a value or two at a time, it makes a long case by doubling the lists of a short one, and it mixes
// the values of valid cases.
#pragma once

#include <deque>
#include <mutex>

#include "crosscheck/harness/choices/domain.hpp"

namespace crosscheck {

// Any number of threads may use it, and they change nothing in what it gives.
class ValidatorWalk {
 public:
  using Draw = std::function<Case()>;

  // `layout` makes cases without asking the validator, and must outlive this. `known` gives valid
  // cases to start from, if there are any. Once `is_late`, it makes do with those that it has.
  ValidatorWalk(const Domain& layout, Validate validate,
                std::function<std::vector<std::string>()> known, std::function<bool()> is_late);

  // One of a few drawn cases, or else a case of about their size from the walk, which has gone
  // further for a higher `number`. Throws an Error if no valid case at all can be found.
  Case valid_case(const Draw& draw, Random& random, std::uint64_t number);
  // A valid case that is one edit away, if one is found.
  std::optional<Case> neighbour(const Case& parent, Random& random) const;

  // Tells if the validator has refused most cases, or all the long ones. Empty if it has not.
  [[nodiscard]] std::string remark() const;

 private:
  struct Tally {
    std::uint64_t drawn = 0;
    std::uint64_t refused = 0;
    // The lengths of the longest case of each kind.
    std::size_t longest_drawn = 0;
    std::size_t longest_accepted = 0;
    std::size_t longest_walked = 0;
  };

  [[nodiscard]] std::optional<std::string> refusal_of(std::string_view text) const;
  [[nodiscard]] std::optional<Made> made_of(const Case& input) const;
  [[nodiscard]] std::optional<Made> if_valid(const Made& parent, const Recording& edited) const;
  [[nodiscard]] std::optional<Made> step(const Made& parent, Random& random) const;
  [[nodiscard]] Made grown(Made made, std::size_t choices, Random& random) const;
  void find_start();
  Made on_trail(std::size_t place);

  const Domain& layout_;
  Validate validate_;
  std::function<std::vector<std::string>()> known_;
  std::function<bool()> is_late_;

  std::mutex trail_mutex_;
  std::deque<Made> trail_;  // Short valid cases, each made from those before it alone.
  mutable std::once_flag has_maker_;
  mutable Maker make_;

  mutable std::mutex tally_mutex_;
  Tally tally_;
};

}  // namespace crosscheck
