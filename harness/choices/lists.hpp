// Which choices of a recording are counts, and which belong to each element of a list.
#pragma once

#include <set>
#include <unordered_map>
#include <vector>

#include "crosscheck/harness/choices/recording.hpp"

namespace crosscheck {

using Fields = std::set<Field>;

// Probes the choice at `at`: returns the fields that gain or lose choices if it moves by `step`.
Fields fields_moved_by(const Maker& make, const Recording& choices, std::size_t at, int step);

// The lists of one count. The count numbers its items, and each item has a part in each list.
class Lists {
 public:
  // A list with several parts for each item is a table. An item may be its row, its column or both.
  enum class Axis { rows, columns, both };
  using Starts = std::vector<std::size_t>;  // The first choice of each part, and then the end.

  // The lists are in the order of their ends, so an inner one comes before the one around it.
  Lists(const Recording& choices, std::size_t count_at, std::vector<Starts> lists);

  [[nodiscard]] bool empty() const { return lists_.empty(); }
  // Where the count's field has its next choice, or else the end of the recording.
  [[nodiscard]] std::size_t end() const { return end_; }
  [[nodiscard]] std::vector<Axis> axes() const;

  // Calls visit(item, begin, end) for each run of choices that belongs to an item.
  void for_each_part(Axis axis,
                     const std::function<void(long long, std::size_t, std::size_t)>& visit) const;

 private:
  long long count_;
  std::size_t end_;
  std::vector<Starts> lists_;
  // For each list, the way in which its parts cut a square table of nested lists, if there is one.
  std::vector<Axis> cuts_;
};

// Answers the shrinker's questions about the nesting of a recording. A format declares its lists
// while it makes a case. A hand-written `read` or `generate` does not, so it is probed.
class Structure {
 public:
  // It keeps the references. Call declare() whenever the choices change. `check_time` is called
  // before each probe.
  Structure(const Maker& make, const Recording& choices, const std::function<void()>& check_time)
      : make_(make), choices_(choices), check_time_(check_time) {}

  void declare(std::vector<ListSpan> lists);
  [[nodiscard]] bool is_declared() const { return !declared_.empty(); }
  // counted_by() keeps its answers until this is called, since a probe costs a whole replay.
  void forget_counts() { counted_.clear(); }

  // The fields in the lists that this field counts. It is among them if it ends its own loop.
  const Fields& counted_by(Field field);
  Lists lists_of(std::size_t count_at);
  // Whether two successive choices of one field are a turn apart in a loop that has no count.
  [[nodiscard]] bool is_uncounted_turn(std::size_t one, std::size_t next) const;

 private:
  [[nodiscard]] Fields probe(Field field) const;

  const Maker& make_;
  const Recording& choices_;
  const std::function<void()>& check_time_;
  std::vector<ListSpan> declared_;  // Sorted by count_at.
  std::unordered_map<Field, Fields> counted_;
};

Recording without_span(Recording choices, std::size_t begin, std::size_t end);

}  // namespace crosscheck
