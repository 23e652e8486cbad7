#include "crosscheck/judge/promises.hpp"

#include <array>
#include <numeric>

namespace crosscheck {

std::uint32_t TupleTable::hash_of(const long long* tuple) const {
  std::uint64_t hash = 0;
  for (std::size_t at = 0; at < width_; ++at) {
    hash = (hash + tuple[at]) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  return hash * 0xBF58476D1CE4E5B9 >> 32;
}

std::size_t TupleTable::slot_of(const long long* tuple, std::uint32_t hash) const {
  for (std::size_t at = hash;; ++at) {
    at &= slots_.size() - 1;
    const Slot slot = slots_[at];
    if (slot.number == 0) return at;
    if (slot.hash != hash) continue;
    std::size_t same = 0;
    while (same < width_ && tuples_[(slot.number - 1) * width_ + same] == tuple[same]) ++same;
    if (same == width_) return at;
  }
}

std::optional<std::size_t> TupleTable::find(const long long* tuple) const {
  const Slot slot = slots_[slot_of(tuple, hash_of(tuple))];
  return slot.number == 0 ? std::nullopt : std::optional<std::size_t>(slot.number - 1);
}

std::size_t TupleTable::insert(const long long* tuple) {
  if (tuples_.size() * 2 >= slots_.size() * width_) {
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
      if (slot.number != 0) slots_[slot_of(&tuples_[(slot.number - 1) * width_], slot.hash)] = slot;
    }
  }
  const std::uint32_t hash = hash_of(tuple);
  Slot& slot = slots_[slot_of(tuple, hash)];
  if (slot.number == 0) {
    for (std::size_t at = 0; at < width_; ++at) tuples_.push_back(tuple[at]);
    slot = {hash, static_cast<std::uint32_t>(tuples_.size() / width_)};
  }
  return slot.number - 1;
}

TupleSet::TupleSet(std::vector<Range> ranges, long long expected)
    : ranges_(std::move(ranges)), table_(ranges_.size()) {
  constexpr double bits_of_a_table_entry = 256;
  constexpr double most_bits = 1 << 28;
  double bits = 1;
  for (const Range& range : ranges_)
    bits *= static_cast<double>(std::max(0.0L, 1.0L + range.most - range.least));
  if (bits <= std::min(most_bits, bits_of_a_table_entry * static_cast<double>(expected)))
    bits_.resize(static_cast<std::size_t>(bits));
}

Graph::Graph(const Range& vertices, long long edges, Promises promises)
    : promises_(promises),
      spare_edges_(promises.connected ? edges - vertices.most + 1 : 0),
      parents_(promises.connected ? vertices.most + 1 : 0),
      degrees_(promises.simple ? parents_.size() : 0),
      is_tree_(promises.connected && spare_edges_ == 0),
      edges_({vertices, vertices}, promises.simple ? edges : 0) {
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
  const std::array ends = {std::min(from, to), std::max(from, to)};
  return promises_.simple && edges_.has(ends.data()) ? "the edge has come before" : nullptr;
}

bool Graph::is_full_at(long long vertex) const {
  return degrees_[vertex] + 2 >= static_cast<long long>(degrees_.size());
}

void Graph::add(long long from, long long to) {
  // A second edge between the same vertices is a cycle, which a tree refuses anyway.
  const std::array ends = {std::min(from, to), std::max(from, to)};
  if (promises_.simple && !is_tree_) edges_.insert(ends.data());
  if (!promises_.connected) return;
  if (promises_.simple) {
    ++degrees_[from];
    ++degrees_[to];
  }
  const long long one = root(from);
  const long long other = root(to);
  if (one == other) --spare_edges_;
  parents_[std::max(one, other)] = std::min(one, other);
}

}  // namespace crosscheck
