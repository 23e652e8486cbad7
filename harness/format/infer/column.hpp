// All the words that stand at one place of a layout, and the bounds that they suggest.
#pragma once

#include <bitset>
#include <set>

#include "crosscheck/harness/format/infer/shape.hpp"

namespace crosscheck::format {

struct Column {
  void add(std::string_view word, const SlotValues& values);

  [[nodiscard]] bool is_word() const { return !is_number || (spells_a_row() && is_alone); }
  [[nodiscard]] bool is_whole() const { return !is_word() && most_decimals == 0; }
  // The earlier value that is the length of each of its words.
  [[nodiscard]] std::optional<Slot> length() const;
  // Whether its words look like the names of commands, which are not to be spelt anew.
  [[nodiscard]] bool has_keywords() const;

  // Unless they are wide or it may fall, a number stays between the least and the most seen.
  [[nodiscard]] std::string bounds(bool wide, bool may_fall,
                                   const std::function<std::string(Slot)>& name_of) const;
  // The wide bounds, with no length tied to another value.
  [[nodiscard]] std::string loose_bounds() const;

  // From the layout.
  std::string name;
  std::vector<Slot> scope;  // The single values that come before it and are in scope.
  bool is_alone = false;    // On its line.

  std::size_t seen = 0;
  std::set<std::string_view> few;  // The first few different words.
  std::bitset<256> letters;
  std::bitset<most_slots> unlike_length;
  std::size_t shortest = std::string::npos;
  std::size_t longest = 0;

  bool is_number = true;
  long double least = 0;
  long double most = 0;
  std::size_t least_decimals = std::string::npos;
  std::size_t most_decimals = 0;

 private:
  // Whether its digits are the cells of a grid, and no number.
  [[nodiscard]] bool spells_a_row() const { return longest > 2 && length(); }
};

}  // namespace crosscheck::format
