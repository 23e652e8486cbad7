// The things that one count counts, and the edits that delete or move some of them.
#pragma once

#include "crosscheck/harness/choices/choice_shrinker.hpp"

namespace crosscheck {

// An item has parts in the count's lists, or other choices refer to it by its number, or both. For
// example, a vertex may have a weight in a list, and be named by edges. An Items object is valid
// only until the shrinker's best recording changes.
class Items {
 public:
  // What becomes of the choices that refer to items.
  enum class Renumber {
    to_a_neighbour,  // They refer to the item before, which suits the ends of a range.
    by_contracting,  // An edge at a deleted vertex goes, and its other end takes over the rest.
    not_at_all,
  };

  // A field refers to the items if its bound is the count, or perhaps if no value exceeds that.
  enum class Evidence { its_bound, its_values };

  Items(ChoiceShrinker& shrinker, std::size_t count_at, Lists::Axis axis,
        Evidence evidence = Evidence::its_bound);

  // 0 if none can be deleted.
  [[nodiscard]] long long size() const { return size_; }
  [[nodiscard]] std::vector<Lists::Axis> axes() const { return lists_.axes(); }
  [[nodiscard]] std::vector<Renumber> ways() const;

  // True if too few would be left, or if equal items follow, whose deletion has been tried already.
  [[nodiscard]] bool is_needless_to_delete(long long first, long long last) const;
  [[nodiscard]] Recording without(long long first, long long last, Renumber way) const;

  // The distinct last values of the items, ascending. without_values() deletes the items whose last
  // value is in a range.
  [[nodiscard]] std::vector<long long> last_values() const;
  [[nodiscard]] Recording without_values(long long least, long long most) const;

  // Equal items have equal digests. without_these() deletes items and renumbers none.
  [[nodiscard]] const std::vector<std::uint64_t>& digests() const { return digests_; }
  [[nodiscard]] Recording without_these(const std::vector<bool>& goes) const;

  // Where items have no parts, without_unused() deletes those that nothing refers to.
  [[nodiscard]] bool has_unused() const { return lists_.empty() && !references_.empty(); }
  [[nodiscard]] Recording without_unused() const;

  // Nothing if the swap would not make the recording simpler.
  [[nodiscard]] std::optional<Recording> swapped_with_next(long long item) const;

 private:
  void find_references(Evidence evidence);
  [[nodiscard]] long long item_named_at(std::size_t at) const { return best_[at].value - base_; }
  [[nodiscard]] std::vector<bool> contract(long long first, long long last,
                                           Recording& edited) const;

  ChoiceShrinker& shrinker_;
  const Recording& best_;
  std::size_t at_;
  Lists::Axis axis_;
  Lists lists_;
  long long size_ = 0;
  std::vector<std::size_t> references_;
  long long base_ = 1;                  // The number of the first item.
  std::vector<std::uint64_t> digests_;  // A hash of each item's values.
  std::vector<long long> last_values_;
};

}  // namespace crosscheck
