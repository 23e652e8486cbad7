// Makes valid cases out of valid cases, by changing their choices or their words.
#pragma once

#include <memory>
#include <unordered_map>

#include "crosscheck/harness/choices/domain.hpp"

namespace crosscheck::fuzzing {

struct Layout : Recipe {
  std::vector<ListSpan> lists;  // Those that a format declares.
};

// Each function gives nothing if its edit leads to no valid case.
class Editor {
 public:
  // The domain must outlive it.
  explicit Editor(const Domain& domain, Constants constants = {})
      : domain_(domain), constants_(std::move(constants)) {}

  // Null if the domain cannot tell the case's choices.
  std::shared_ptr<const Layout> layout_of(const Case& input);

  std::optional<Case> with_choices(const Layout& layout, const Recording& edited,
                                   std::size_t most_choices, Random& random);
  // Puts `wanted` where the text has `found`: in its place, over it, or in place of its word.
  // It takes the first such place from `from` on, or else the last.
  enum class Placing { instead, over, whole_word };
  std::optional<Case> with_word(const Case& input, std::string_view found, std::string_view wanted,
                                Placing placing, std::size_t from) const;
  // The same by choices that step as the letters do, which needs no way from a text back to them.
  std::optional<Case> with_spelling(const Layout& layout, std::string_view found,
                                    std::string_view wanted, Random& random);

  // The list that ends last keeps the items from `first` to before `end`. One more than it has is a
  // copy of its last.
  std::optional<Case> with_items(const Layout& layout, std::size_t first, std::size_t end,
                                 Random& random);

  std::optional<Case> at_random(const Case& parent, Random& random);

 private:
  [[nodiscard]] std::optional<Case> if_valid(Case input) const;
  void edit_value(Recording& choices, Random& random) const;
  std::optional<Case> with_constant_word(const Case& parent, Random& random) const;

  const Domain& domain_;
  Constants constants_;
  std::unordered_map<std::size_t, std::shared_ptr<const Layout>> layouts_;  // By the text's hash.
  std::size_t choices_kept_ = 0;
  std::pair<std::size_t, std::shared_ptr<const Layout>> last_made_;
  std::shared_ptr<const Layout> last_parent_;  // It lends items to the next one.
};

// From 1 to `most`, with each order of magnitude as likely as any other.
std::uint64_t any_magnitude(std::uint64_t most, Random& random);
// The choice's value, moved by `step` in a direction in which there is room.
long long moved(const Choice& choice, std::uint64_t step, bool prefers_up);

}  // namespace crosscheck::fuzzing
