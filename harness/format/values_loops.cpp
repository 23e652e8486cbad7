// What Values does at the start and the end of each loop and each turn.
#include "crosscheck/harness/format/values.hpp"

namespace crosscheck::format {

std::optional<long long> Values::start_loop(const Node& node) {
  const Loop& loop = model_.loops[node.id];
  std::optional<long long> turns;
  if (loop.count) {
    const Interval count = propagator_.evaluate(*loop.count);
    if (!count.is_point() || count.least < 0) in_.refuse("a count here is negative or undefined");
    turns = clamped(count.least);
  }
  propagator_.start_totals(node.id);
  lists_[node.id].starts.clear();
  for (const VariableId id : loop.kept) kept_[id].clear();
  for (const Promise& promise : model_.promises) {
    if (promise.loop != node.id) continue;
    const long long vertices = std::max(0LL, clamped(propagator_.evaluate(promise.vertices).least));
    if (vertices - 1 > turns.value_or(0)) in_.refuse("the edges are too few to connect the graph");
    // In half of the cases, the edges of an acyclic graph go from lower to higher numbers.
    std::optional<std::uint64_t> order = in_.random_bits();
    if (order) order = style_ % 2 == 0 ? 1 : *order | 1;
    trackers_.emplace_back(promise, turn_, vertices, turns.value_or(0), order);
  }
  return turns;
}

void Values::start_turn(const Node& node, long long turn, std::optional<long long> turns) {
  const Loop& loop = model_.loops[node.id];
  propagator_.progress(node.id) = {
      true, turns ? Interval::at(static_cast<Number>(*turns - turn - 1)) : Interval{0, unbounded}};
  if (in_.chooser() != nullptr) lists_[node.id].starts.push_back(in_.choices_taken());
  for (const VariableId id : loop.borrowed) {
    const Kept& kept = kept_[id][turn];
    turn_.units[id] = kept.units;
    chosen_at_[id] = kept.chosen_at;
    propagator_.learn(id, Interval::at(kept.value));
  }
  if (!loop.index) return;
  set(*loop.index, turn + 1);
  require_bounds_and_rules({*loop.index, node.parts.front().ahead});
}

void Values::end_turn(const Node& node) {
  const Loop& loop = model_.loops[node.id];
  propagator_.add_turn_to_totals(node.id);
  for (PromiseTracker& tracker : trackers_) {
    if (tracker.promise().loop == node.id && has_tuple(tracker.promise())) tracker.add_turn();
  }
  for (const VariableId id : loop.kept) {
    kept_[id].push_back({turn_.units[id], propagator_[id], chosen_at_[id]});
  }
  for (const VariableId id : loop.own) propagator_.forget(id);
  for (const VariableId id : loop.borrowed) propagator_.forget(id);
}

void Values::end_loop(const Node& node) {
  const Loop& loop = model_.loops[node.id];
  propagator_.progress(node.id).is_running = false;
  propagator_.finish_totals(node.id);
  for (const VariableId id : loop.totals) require_rules({id, node.after});
  for (; !trackers_.empty() && trackers_.back().promise().loop == node.id; trackers_.pop_back()) {
    if (const char* why = trackers_.back().final_objection()) in_.refuse(why);
  }
  if (in_.chooser() == nullptr) return;
  ListSpan& list = lists_[node.id];
  list.starts.push_back(in_.choices_taken());
  if (loop.counts.empty()) {
    // Either the length is constant, or the loop's own last choice has ended it.
    list.count_at = loop.count ? ListSpan::no_count : in_.choices_taken() - 1;
    in_.chooser()->take_list(list);
  }
  declare(list, loop.counts);
}

}  // namespace crosscheck::format
