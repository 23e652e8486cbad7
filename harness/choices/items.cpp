#include "crosscheck/harness/choices/items.hpp"

#include <algorithm>
#include <map>

namespace crosscheck {
namespace {

Recording without_marked(Recording choices, const std::vector<bool>& marked) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    if (!marked[at]) choices[kept++] = choices[at];
  }
  choices.resize(kept);
  return choices;
}

// A union-find forest that tells which item each deleted one has been merged into.
class Merges {
 public:
  Merges(long long first, long long last) : first_(first), last_(last) {}

  [[nodiscard]] bool is_deleted(long long item) const { return item >= first_ && item < last_; }

  long long root_of(long long item) {
    long long root = item;
    while (parents_.contains(root)) root = parents_[root];
    while (item != root) item = std::exchange(parents_[item], root);
    return root;
  }

  // Contracts the edge if one end is deleted. Returns whether the edge is gone.
  bool merge(long long one, long long other) {
    const bool touches = is_deleted(one) || is_deleted(other);
    one = root_of(one);
    other = root_of(other);
    if (one == other) return touches;
    if (!is_deleted(one)) std::swap(one, other);
    if (is_deleted(one)) parents_[one] = other;
    return is_deleted(one);
  }

 private:
  long long first_;
  long long last_;
  std::unordered_map<long long, long long> parents_;
};

}  // namespace

Items::Items(ChoiceShrinker& shrinker, std::size_t count_at, Lists::Axis axis, Evidence evidence)
    : shrinker_(shrinker),
      best_(shrinker.best()),
      at_(count_at),
      axis_(axis),
      lists_(shrinker.structure().lists_of(at_)) {
  find_references(evidence);
  const long long count = best_[at_].value;
  // A bound such as 10^9 on a few coordinates is a value to lower, not a list to cut.
  if (count > 0 && (!lists_.empty() || count <= 2 * std::ssize(references_))) size_ = count;
  if (lists_.empty()) return;
  digests_.resize(count);
  last_values_.resize(count);
  lists_.for_each_part(axis, [&](long long item, std::size_t begin, std::size_t end) {
    for (std::size_t at = begin; at < end; ++at) {
      digests_[item] = Random(digests_[item], best_[at].value).bits();
      last_values_[item] = best_[at].value;
    }
  });
}

void Items::find_references(Evidence evidence) {
  const long long count = best_[at_].value;
  if (count < 2) return;
  std::map<Field, bool> refers;
  for (std::size_t at = at_ + 1; at < lists_.end(); ++at) {
    const Choice& choice = best_[at];
    const bool by_bound = evidence == Evidence::its_bound;
    if (choice.least < 0 || (by_bound ? choice.most : choice.value) > count) {
      refers[choice.field] = false;
    } else if (by_bound ? choice.most >= count - 1 : !choice.is_simplest()) {
      refers.try_emplace(choice.field, true);
    }
  }
  for (auto& [field, does] : refers) does = does && shrinker_.counted_by(field).empty();
  for (std::size_t at = at_ + 1; at < lists_.end(); ++at) {
    if (!refers[best_[at].field]) continue;
    references_.push_back(at);
    if (best_[at].least == 0) base_ = 0;
  }
}

std::vector<Items::Renumber> Items::ways() const {
  if (references_.empty()) return {Renumber::not_at_all};
  if (lists_.empty()) return {Renumber::by_contracting, Renumber::to_a_neighbour};
  return {Renumber::to_a_neighbour, Renumber::by_contracting, Renumber::not_at_all};
}

bool Items::is_needless_to_delete(long long first, long long last) const {
  if (size_ - (last - first) < best_[at_].least) return true;
  const long long next_end = 2 * last - first;
  if (!references_.empty() || next_end > std::ssize(digests_)) return false;
  return std::equal(&digests_[first], &digests_[last], &digests_[last]);
}

Recording Items::without(long long first, long long last, Renumber way) const {
  Recording edited = best_;
  edited[at_].value -= last - first;
  std::vector<bool> marked(best_.size());
  if (way == Renumber::by_contracting) marked = contract(first, last, edited);
  // A list that has lost edges by contracting is short enough already.
  Fields contracted;
  for (std::size_t at = at_; at < lists_.end(); ++at) {
    if (marked[at]) contracted.insert(best_[at].field);
  }
  lists_.for_each_part(axis_, [&](long long item, std::size_t begin, std::size_t end) {
    if (item < first || item >= last || contracted.contains(best_[begin].field)) return;
    std::fill(marked.begin() + begin, marked.begin() + end, true);
  });
  for (const std::size_t at : references_) {
    const long long item = edited[at].value - base_;
    if (way == Renumber::not_at_all || item < first) continue;
    edited[at].value = base_ + (item < last ? std::max(0LL, first - 1) : item - (last - first));
  }
  return without_marked(std::move(edited), marked);
}

// Marks the rows, of any list, that go with the deleted items, and sends the rest to the items they
// were merged into.
std::vector<bool> Items::contract(long long first, long long last, Recording& edited) const {
  std::vector<bool> marked(best_.size());
  Merges merges(first, last);
  for (std::size_t owner = at_; owner < lists_.end(); ++owner) {
    const Fields& counted = shrinker_.counted_by(best_[owner].field);
    if (counted.empty() || counted.contains(best_[owner].field)) continue;
    const Lists rows = shrinker_.structure().lists_of(owner);
    std::size_t rows_end = owner;
    rows.for_each_part(Lists::Axis::rows, [&](long long, std::size_t begin, std::size_t end) {
      const auto one = std::ranges::lower_bound(references_, begin);
      const auto ends = std::ranges::lower_bound(references_, end) - one;
      if (owner != at_) rows_end = end - 1;
      if (ends == 0 || marked[begin]) return;
      const long long item = item_named_at(one[0]);
      if (ends == 1 ? !merges.is_deleted(item) : !merges.merge(item, item_named_at(one[1]))) return;
      std::fill(marked.begin() + begin, marked.begin() + end, true);
      if (owner != at_) --edited[owner].value;
    });
    owner = rows_end;
  }
  for (const std::size_t at : references_)
    edited[at].value = base_ + merges.root_of(item_named_at(at));
  return marked;
}

std::vector<long long> Items::last_values() const {
  const std::set<long long> values(last_values_.begin(), last_values_.end());
  return {values.begin(), values.end()};
}

Recording Items::without_values(long long least, long long most) const {
  std::vector<bool> goes(last_values_.size());
  std::transform(last_values_.begin(), last_values_.end(), goes.begin(),
                 [&](long long value) { return least <= value && value <= most; });
  return without_these(goes);
}

Recording Items::without_these(const std::vector<bool>& goes) const {
  Recording edited = best_;
  edited[at_].value -= std::count(goes.begin(), goes.end(), true);
  std::vector<bool> marked(best_.size());
  lists_.for_each_part(axis_, [&](long long item, std::size_t begin, std::size_t end) {
    if (goes[item]) std::fill(marked.begin() + begin, marked.begin() + end, true);
  });
  return without_marked(std::move(edited), marked);
}

Recording Items::without_unused() const {
  std::map<long long, long long> numbers;
  for (const std::size_t at : references_) numbers[best_[at].value];
  long long next = base_;
  for (auto& [old, number] : numbers) number = next++;
  Recording edited = best_;
  edited[at_].value = std::ssize(numbers);
  for (const std::size_t at : references_) edited[at].value = numbers[best_[at].value];
  return edited;
}

std::optional<Recording> Items::swapped_with_next(long long item) const {
  if (digests_.empty() || digests_[item] == digests_[item + 1]) return std::nullopt;
  Recording edited = best_;
  std::size_t begin_of_first = 0;
  lists_.for_each_part(Lists::Axis::rows, [&](long long each, std::size_t begin, std::size_t end) {
    if (each == item && begin_of_first == 0) begin_of_first = begin;
    if (each == item + 1 && begin_of_first != 0) {
      std::rotate(edited.begin() + begin_of_first, edited.begin() + begin, edited.begin() + end);
      begin_of_first = 0;
    }
  });
  if (!is_simpler(edited, best_)) return std::nullopt;
  return edited;
}

}  // namespace crosscheck
