#include "crosscheck/judge/promises.hpp"

#include <numeric>

namespace crosscheck {

Graph::Graph(long long vertices, long long edges, Promises promises)
    : promises_(promises),
      spare_edges_(edges - vertices + 1),
      parents_(promises.connected ? vertices + 1 : 0),
      degrees_(parents_.size()),
      is_tree_(promises.connected && spare_edges_ == 0) {
  std::iota(parents_.begin(), parents_.end(), 0);
}

long long Graph::root(long long vertex) {
  while (parents_[vertex] != vertex) vertex = parents_[vertex] = parents_[parents_[vertex]];
  return vertex;
}

const char* Graph::objection(long long from, long long to) {
  if (promises_.simple && from == to) return "the edge is a loop";
  if (promises_.connected && spare_edges_ <= 0 && root(from) == root(to)) {
    return is_tree_ ? "the edge closes a cycle" : "too few edges are left to connect the graph";
  }
  return edges_.count(std::minmax(from, to)) == 0 ? nullptr : "the edge has come before";
}

bool Graph::is_full_at(long long vertex) const {
  return degrees_[vertex] + 2 >= static_cast<long long>(degrees_.size());
}

void Graph::add(long long from, long long to) {
  // A second edge between the same vertices is a cycle, which a tree refuses anyway.
  if (promises_.simple && !is_tree_) edges_.insert(std::minmax(from, to));
  if (!promises_.connected) return;
  ++degrees_[from];
  ++degrees_[to];
  const long long one = root(from);
  const long long other = root(to);
  if (one == other) --spare_edges_;
  parents_[std::max(one, other)] = std::min(one, other);
}

}  // namespace crosscheck
