#include "crosscheck/harness/format/promise_tracker.hpp"

#include <algorithm>
#include <unordered_map>

namespace crosscheck::format {

PromiseTracker::PromiseTracker(const Promise& promise, const Turn& turn, long long vertices,
                               long long turns, std::optional<std::uint64_t> order)
    : promise_(promise),
      turn_(turn),
      order_(order),
      graph_(vertices, turns,
             {promise.kind == Promise::Kind::simple, promise.kind == Promise::Kind::connected}) {}

bool PromiseTracker::is_about(VariableId id) const {
  return std::count(promise_.tuple.begin(), promise_.tuple.end(), id) != 0;
}

std::string PromiseTracker::key() const {
  std::string key;
  for (const VariableId id : promise_.tuple) {
    key.append(reinterpret_cast<const char*>(&turn_.units[id]), sizeof(long long));
    key += turn_.words[id];
  }
  return key;
}

std::optional<long long> PromiseTracker::least_for(VariableId id) const {
  for (std::size_t at = 0; at < previous_.size(); ++at) {
    if (promise_.tuple[at] == id) return previous_[at];
    if (promise_.tuple[at] > id || end(at) != previous_[at]) break;
  }
  return std::nullopt;
}

const char* PromiseTracker::objection() {
  switch (promise_.kind) {
    case Promise::Kind::distinct:
      // NOLINTNEXTLINE(readability-container-contains): exported validators are C++17.
      return keys_.count(key()) != 0 ? "it has come before" : nullptr;
    case Promise::Kind::sorted:
      for (std::size_t at = 0; at < previous_.size() && end(at) <= previous_[at]; ++at) {
        if (end(at) < previous_[at]) return "it is out of order";
      }
      return nullptr;
    case Promise::Kind::acyclic: {
      if (end(0) == end(1)) return "the edge is a loop";
      const auto rank = [&](long long vertex) { return vertex * order_.value_or(0); };
      return rank(end(0)) > rank(end(1)) ? "the edge may close a cycle" : nullptr;
    }
    default:
      return graph_.objection(end(0), end(1));
  }
}

void PromiseTracker::add_turn() {
  switch (promise_.kind) {
    case Promise::Kind::distinct:
      keys_.insert(key());
      break;
    case Promise::Kind::sorted:
      previous_.clear();
      for (const VariableId id : promise_.tuple) previous_.push_back(turn_.units[id]);
      break;
    case Promise::Kind::acyclic:
      arcs_.emplace_back(end(0), end(1));
      break;
    default:
      graph_.add(end(0), end(1));
  }
}

// Kahn's algorithm: it removes vertices that no arc enters, and only a cycle leaves some behind.
const char* PromiseTracker::final_objection() const {
  std::unordered_map<long long, std::vector<long long>> heads;
  std::unordered_map<long long, std::size_t> entering;
  for (const auto& [from, to] : arcs_) {
    heads[from].push_back(to);
    entering[from];
    ++entering[to];
  }
  std::vector<long long> free;
  for (const auto& [vertex, count] : entering) {
    if (count == 0) free.push_back(vertex);
  }
  for (std::size_t at = 0; at < free.size(); ++at) {
    for (const long long head : heads[free[at]]) {
      if (--entering[head] == 0) free.push_back(head);
    }
  }
  return free.size() < entering.size() ? "the edges above have a cycle" : nullptr;
}

}  // namespace crosscheck::format
