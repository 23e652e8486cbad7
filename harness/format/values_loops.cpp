// What Values does at the start and the end of each loop and each turn.
#include <climits>

#include "crosscheck/harness/format/values.hpp"

namespace crosscheck::format {

void Values::require_room(const Scanner& in, long long bytes) {
  if (in.writes() && bytes > most_made_ahead) in.refuse("the case would be too large");
}

void Values::start_trackers(LoopId id, bool is_per_turn) {
  const auto whole = [&](const Expression& each) {
    return clamped(propagator_.evaluate(each).least);
  };
  for (std::size_t at = 0; at < trackers_.size(); ++at) {
    const Promise& promise = model_.promises[at];
    if (promise.first_loop != id || promise.is_per_turn != is_per_turn) continue;
    const long long turns = promise.count ? whole(*promise.count) : 0;
    const long long vertices = std::max(0LL, whole(promise.vertices));
    if (vertices - 1 > turns) in_.refuse("the edges are too few to connect the graph");
    require_room(in_, turns);
    std::vector<Range> ranges;
    for (const VariableId each : promise.tuple) {
      const Variable& variable = model_.variables[each];
      Range& range = ranges.emplace_back(Range{LLONG_MIN, LLONG_MAX, field_of(each)});
      if (variable.sites.size() == 1 && !variable.is_text() && !propagator_.known()[each]) {
        narrow(model_.sites[variable.sites[0]], variable.steady_rules, range);
      }
    }
    trackers_[at] =
        PromiseTracker::of({model_, promise, units_, dictionary_, std::move(ranges), turns,
                            vertices, whole(promise.first_vertex), generator_, style_});
    if (generator_ != nullptr) trackers_[at]->plan();
  }
}

std::optional<long long> Values::start_loop(LoopId id) {
  const Loop& loop = model_.loops[id];
  std::optional<long long> turns;
  if (loop.count) {
    const Interval count = propagator_.evaluate(*loop.count);
    if (!count.is_point() || count.least < 0) in_.refuse("a count here is negative or undefined");
    turns = clamped(count.least);
  }
  ++runs_[id];
  propagator_.progress(id) = {false, 0, turns};
  propagator_.start_totals(id);
  lists_[id].starts.clear();
  for (const VariableId each : loop.kept) kept_[each].clear();
  start_trackers(id, false);
  return turns;
}

void Values::start_turn(LoopId id, long long turn, const Variables& ahead) {
  const Loop& loop = model_.loops[id];
  propagator_.progress(id).is_running = true;
  propagator_.progress(id).turn = turn;
  propagator_.history().start_turn(id);
  if (declares_elements() || turn == 0) lists_[id].starts.push_back(choices_taken());
  if (loop.starts_promises_in_each_turn) start_trackers(id, true);
  for (const VariableId each : loop.borrowed) {
    set(each, kept_[each][turn].units);
    chosen_at_[each] = kept_[each][turn].chosen_at;
  }
  if (!loop.index) return;
  set(*loop.index, turn + 1);
  require_bounds_and_rules(*loop.index, ahead);
}

void Values::end_turn(LoopId id) {
  const Loop& loop = model_.loops[id];
  if (!loop.totals.empty()) propagator_.add_turn_to_totals(id);
  for (const VariableId each : loop.kept) kept_[each].push_back({units_[each], chosen_at_[each]});
  for (const VariableId each : loop.indexed) {
    propagator_.history().keep(
        each, propagator_.known()[each] ? std::optional(units_[each]) : std::nullopt);
  }
  for (const VariableId each : loop.own) propagator_.forget(each);
  for (const VariableId each : loop.borrowed) propagator_.forget(each);
}

void Values::end_loop(LoopId id, const Variables& after) {
  const Loop& loop = model_.loops[id];
  propagator_.progress(id).is_running = false;
  propagator_.finish_totals(id);
  for (const VariableId each : loop.totals) require_bounds_and_rules(each, after);
  for (std::size_t at = 0; at < trackers_.size(); ++at) {
    if (model_.promises[at].loop != id || !trackers_[at]) continue;
    if (const char* why = trackers_[at]->final_objection()) in_.refuse(why);
    trackers_[at].reset();
  }
  if (in_.chooser() == nullptr) return;
  ListSpan& list = lists_[id];
  list.starts.push_back(choices_taken());
  if (loop.counts.empty()) {
    // Either the length is constant, or the loop's own last choice has ended it.
    list.count_at = loop.count ? ListSpan::no_count : choices_taken() - 1;
    in_.chooser()->take_list(list);
  }
  declare(list, loop.counts);
}

// Tells the chooser of the list, once for each choice that counts it.
void Values::declare(ListSpan& list, const std::vector<VariableId>& counts) {
  for (const VariableId id : counts) {
    list.count_at = chosen_at_[id];
    if (list.count_at != ListSpan::no_count) in_.chooser()->take_list(list);
  }
}

}  // namespace crosscheck::format
