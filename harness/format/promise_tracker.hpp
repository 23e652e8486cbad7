// Checks one promise, such as distinct(a) or tree(n, u, v), through one run of its loop.
#pragma once

#include <unordered_set>

#include "crosscheck/harness/format/propagator.hpp"
#include "crosscheck/judge/promises.hpp"

namespace crosscheck::format {

class PromiseTracker {
 public:
  // The values of one turn, by variable, as keys: units of a number, or the text of a word.
  struct Turn {
    std::vector<long long> units;
    std::vector<std::string> words;
  };

  // `order`, if given, ranks the vertices, so that edges which follow it make no cycle.
  PromiseTracker(const Promise& promise, const Turn& turn, long long vertices, long long turns,
                 std::optional<std::uint64_t> order);

  [[nodiscard]] const Promise& promise() const { return promise_; }
  [[nodiscard]] bool is_about(VariableId id) const;

  // The least value that a sorted list allows the variable now, if there is such a limit.
  [[nodiscard]] std::optional<long long> least_for(VariableId id) const;
  // Why the present turn breaks the promise, or null. All its values must be known.
  const char* objection();
  void add_turn();
  // The same for what only shows after the last turn.
  [[nodiscard]] const char* final_objection() const;

 private:
  [[nodiscard]] std::string key() const;
  [[nodiscard]] long long end(std::size_t which) const {
    return turn_.units[promise_.tuple[which]];
  }

  const Promise& promise_;
  const Turn& turn_;
  std::optional<std::uint64_t> order_;
  std::unordered_set<std::string> keys_;
  std::vector<long long> previous_;
  Graph graph_;
  std::vector<std::pair<long long, long long>> arcs_;
};

}  // namespace crosscheck::format
