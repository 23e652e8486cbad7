// The passes that make a recording shorter, or move whole items.
#include <algorithm>
#include <map>

#include "crosscheck/harness/choices/choice_shrinker.hpp"
#include "crosscheck/harness/choices/items.hpp"

namespace crosscheck {
namespace {

using Fit = ChoiceShrinker::Fit;
using Try = ChoiceShrinker::Try;
using Finest = ChoiceShrinker::Finest;

constexpr std::size_t few_choices = 48;
// A field that counts no list may still be a number of vertices, if it has few choices.
constexpr std::size_t most_vertex_counts = 64;

// Calls visit(at) for each choice of a field that counts, outer ones first. `visit` may change what
// comes from `at` on.
void for_each_count(ChoiceShrinker& shrinker, const std::function<void(std::size_t)>& visit) {
  for (const Field field : shrinker.fields()) {
    std::size_t misses = 0;
    for (std::size_t at = 0; at < shrinker.best().size(); ++at) {
      const Choice& choice = shrinker.best()[at];
      if (choice.field != field || choice.value <= 0) continue;
      const Fields& counted = shrinker.counted_by(field);
      if (counted.contains(field)) break;
      if (counted.empty() && shrinker.places_of(field).size() > most_vertex_counts) break;
      const std::size_t before = shrinker.successes();
      visit(at);
      if (shrinker.successes() == before && !shrinker.tolerates(++misses)) break;
    }
  }
}

void delete_along(ChoiceShrinker& shrinker, std::size_t at, Lists::Axis axis,
                  Items::Evidence evidence, Finest finest) {
  std::optional<Items> items(std::in_place, shrinker, at, axis, evidence);
  const auto offer = [&](long long first, long long last) {
    if (items->is_needless_to_delete(first, last)) return Try::needless;
    for (const Items::Renumber way : items->ways()) {
      if (!shrinker.attempt(items->without(first, last, way))) continue;
      items.emplace(shrinker, at, axis, evidence);
      return Try::hit;
    }
    return Try::miss;
  };
  shrinker.in_chunks([&] { return items->size(); }, offer, finest);
}

// The count of the list in which the choice at `at` stands.
std::optional<std::size_t> owner_of(ChoiceShrinker& shrinker, std::size_t at) {
  const Recording& best = shrinker.best();
  for (std::size_t before = at; before-- > 0;) {
    const Field field = best[before].field;
    if (field != best[at].field && shrinker.counted_by(field).contains(best[at].field))
      return before;
  }
  return std::nullopt;
}

bool join_with_next(ChoiceShrinker& shrinker, std::size_t at) {
  const Recording& best = shrinker.best();
  const Lists lists = shrinker.structure().lists_of(at);
  if (lists.empty() || lists.end() == best.size()) return false;
  const std::optional<std::size_t> owner = owner_of(shrinker, at);
  Recording edited = best;
  edited[at].value += best[lists.end()].value;
  if (owner) {
    --edited[*owner].value;
    return shrinker.attempt(without_span(edited, lists.end(), lists.end() + 1));
  }
  // There is a fixed number of lists, so the first is left empty.
  std::rotate(edited.begin() + at, edited.begin() + lists.end(), edited.begin() + lists.end() + 1);
  edited[at].value = 0;
  return shrinker.attempt(edited);
}

// Deletes the span, if need be with an earlier count lowered so that the rest fits again.
bool delete_span(ChoiceShrinker& shrinker, std::size_t begin, std::size_t end) {
  const Recording edited = without_span(shrinker.best(), begin, end);
  // Without its start, a recording may still hold all that matters, such as one subtree.
  if (shrinker.attempt(edited, begin == 0 ? Fit::any : Fit::exact)) return true;
  const std::size_t reach = edited.size() <= few_choices ? begin : std::min<std::size_t>(begin, 1);
  for (std::size_t at = begin; at-- > begin - reach;) {
    if (edited[at].is_simplest() || shrinker.counted_by(edited[at].field).empty()) continue;
    for (const long long value : {edited[at].value - 1, edited[at].simplest()}) {
      Recording changed = edited;
      changed[at].value = value;
      if (shrinker.attempt(changed, Fit::exact)) return true;
    }
  }
  return false;
}

// The places of each item like `opener`, and of the item like `closer` that closes it.
std::vector<std::pair<std::size_t, std::size_t>> matched_pairs(
    const std::vector<std::uint64_t>& all, std::uint64_t opener, std::uint64_t closer) {
  std::vector<std::pair<std::size_t, std::size_t>> pairs;
  std::vector<std::size_t> open;
  for (std::size_t item = 0; item < all.size(); ++item) {
    if (all[item] == opener) {
      open.push_back(item);
    } else if (all[item] == closer && !open.empty()) {
      pairs.emplace_back(open.back(), item);
      open.pop_back();
    }
  }
  return pairs;
}

// Nothing tells which items are brackets, so any two of a list with few kinds are taken for them.
void delete_pairs(ChoiceShrinker& shrinker, std::size_t at, bool only_if_balanced) {
  constexpr std::size_t most_kinds = 12;
  std::optional<Items> items(std::in_place, shrinker, at, Lists::Axis::rows);
  std::map<std::uint64_t, std::size_t> kinds;
  for (const std::uint64_t digest : items->digests()) {
    ++kinds[digest];
    if (kinds.size() > most_kinds) return;
  }
  for (const auto& opener : kinds) {
    for (const auto& closer : kinds) {
      auto pairs = matched_pairs(items->digests(), opener.first, closer.first);
      const bool is_balanced = pairs.size() == std::max({opener.second, closer.second, 2UL});
      if (only_if_balanced && !is_balanced) continue;
      const auto offer = [&](long long first, long long last) {
        std::vector<bool> goes(items->digests().size());
        for (long long pair = first; pair < last; ++pair) {
          goes[pairs[pair].first] = goes[pairs[pair].second] = true;
        }
        if (!shrinker.attempt(items->without_these(goes))) return Try::miss;
        items.emplace(shrinker, at, Lists::Axis::rows);
        pairs = matched_pairs(items->digests(), opener.first, closer.first);
        return Try::hit;
      };
      shrinker.in_chunks([&] { return std::ssize(pairs); }, offer);
    }
  }
}

}  // namespace

// Halving pays for a long run at each step. These cuts keep only a few items, then a few more, so
// all their runs together cost less than one run of the whole case.
void cut_boldly(ChoiceShrinker& shrinker) {
  constexpr long long least_ratio = 16;
  constexpr long long long_recording = 1000;
  if (std::ssize(shrinker.best()) < long_recording) return;
  for (long long kept = 2; kept * least_ratio <= std::ssize(shrinker.best()); kept *= 4) {
    Recording edited = shrinker.best();
    for (Choice& choice : edited) {
      if (choice.value <= kept) continue;
      const Fields& counted = shrinker.counted_by(choice.field);
      if (!counted.empty() && !counted.contains(choice.field)) choice.value = kept;
    }
    if (shrinker.attempt(edited)) break;
  }
  // What matters may lie at the end of a list instead.
  for_each_count(shrinker, [&](std::size_t at) {
    const Items items(shrinker, at, Lists::Axis::rows);
    for (long long kept = 1; kept * least_ratio <= items.size(); kept *= 4) {
      const Recording edited = items.without(0, items.size() - kept, items.ways().front());
      if (edited.size() > shrinker.best().size() / 4 || shrinker.attempt(edited)) return;
    }
  });
}

void delete_balanced_pairs(ChoiceShrinker& shrinker) {
  for_each_count(shrinker, [&](std::size_t at) { delete_pairs(shrinker, at, true); });
}

void delete_matched_pairs(ChoiceShrinker& shrinker) {
  if (shrinker.best().size() > 4 * few_choices) return;
  for_each_count(shrinker, [&](std::size_t at) { delete_pairs(shrinker, at, false); });
}

// All lists are cut coarsely first. Deleting items that are only referred to, such as vertices,
// takes long and gains little while the edges are many.
void delete_items(ChoiceShrinker& shrinker) {
  for (const Finest finest : {Finest::quarters, Finest::single_ones}) {
    for_each_count(shrinker, [&](std::size_t at) {
      const Items items(shrinker, at, Lists::Axis::rows);
      if (finest == Finest::quarters && items.has_unused()) return;
      const std::vector<Lists::Axis> axes = items.axes();
      if (items.has_unused()) shrinker.attempt(items.without_unused());
      for (const Lists::Axis axis : axes) {
        delete_along(shrinker, at, axis, Items::Evidence::its_bound, finest);
      }
    });
  }
}

// Items that end in the same value may stand or fall together, as an insertion and its removal do.
void delete_items_by_value(ChoiceShrinker& shrinker) {
  for_each_count(shrinker, [&](std::size_t at) {
    std::optional<Items> items(std::in_place, shrinker, at, Lists::Axis::rows);
    std::vector<long long> values = items->last_values();
    if (std::ssize(values) == items->size()) return;
    const auto offer = [&](long long first, long long last) {
      if (last - first == std::ssize(values)) return Try::needless;
      const Recording edited = items->without_values(values[first], values[last - 1]);
      if (!shrinker.attempt(edited, Fit::exact)) return Try::miss;
      values = items.emplace(shrinker, at, Lists::Axis::rows).last_values();
      return Try::hit;
    };
    shrinker.in_chunks([&] { return std::ssize(values); }, offer);
  });
}

// Small values may refer to items even if their bounds do not show it.
void delete_items_and_renumber(ChoiceShrinker& shrinker) {
  for_each_count(shrinker, [&](std::size_t at) {
    delete_along(shrinker, at, Lists::Axis::rows, Items::Evidence::its_values, Finest::single_ones);
  });
}

// Deletes turns of the loops that have no count, but end by one of their own choices.
void delete_turns(ChoiceShrinker& shrinker) {
  for (const Field field : shrinker.fields()) {
    std::vector<std::size_t> turns = shrinker.places_of(field);
    if (turns.size() < 2 || !shrinker.structure().is_uncounted_turn(turns[0], turns[1])) continue;
    const auto offer = [&](long long first, long long last) {
      const Recording edited = without_span(shrinker.best(), turns[first], turns[last]);
      if (!shrinker.attempt(edited, Fit::exact)) return Try::miss;
      turns = shrinker.places_of(field);
      return Try::hit;
    };
    shrinker.in_chunks([&] { return std::ssize(turns) - 1; }, offer);
  }
}

// Moves the elements of a list into the one before it.
void join_lists(ChoiceShrinker& shrinker) {
  for_each_count(shrinker, [&](std::size_t at) {
    while (join_with_next(shrinker, at)) continue;
  });
}

void sort_items(ChoiceShrinker& shrinker) {
  for_each_count(shrinker, [&](std::size_t at) {
    std::optional<Items> items(std::in_place, shrinker, at, Lists::Axis::rows);
    if (shrinker.postpones(1, items->size())) return;
    std::size_t misses = 0;
    for (long long item = 0; item + 1 < items->size(); ++item) {
      const std::optional<Recording> edited = items->swapped_with_next(item);
      if (!edited) continue;
      if (shrinker.attempt(*edited)) {
        items.emplace(shrinker, at, Lists::Axis::rows);
      } else if (!shrinker.tolerates(++misses)) {
        break;
      }
    }
  });
}

// The last resort on a short recording, for nesting that the other passes miss. Only the few spans
// whose deletion replays exactly cost an evaluation.
void delete_any_span(ChoiceShrinker& shrinker) {
  // Declared lists hide little nesting, and a format's replay is dear.
  const std::size_t most = shrinker.structure().is_declared() ? few_choices / 2 : 4 * few_choices;
  if (shrinker.best().size() > most) return;
  for (std::size_t length = shrinker.best().size(); length > 0; --length) {
    for (std::size_t begin = 0; begin + length <= shrinker.best().size();) {
      if (!delete_span(shrinker, begin, begin + length)) ++begin;
    }
  }
}

// Two runs of a loop's turns change places, as the two subtrees of a node do.
void swap_turns(ChoiceShrinker& shrinker) {
  if (shrinker.best().size() > few_choices) return;
  for (const Field field : shrinker.fields()) {
    if (!shrinker.counted_by(field).contains(field)) continue;
    std::vector<std::size_t> turns = shrinker.places_of(field);
    turns.push_back(shrinker.best().size());
    for (auto first = turns.begin(); first != turns.end(); ++first) {
      for (auto middle = first + 1; middle != turns.end(); ++middle) {
        for (auto last = middle + 1; last != turns.end(); ++last) {
          Recording edited = shrinker.best();
          std::rotate(edited.begin() + *first, edited.begin() + *middle, edited.begin() + *last);
          if (shrinker.attempt(edited, Fit::exact)) return;
        }
      }
    }
  }
}

}  // namespace crosscheck
