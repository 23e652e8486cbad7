// The `laws` of a format: changes to a case under which its output stays the same. docs/laws.md
// tells what each means. They lie in a folder of their own, as exported validators need none.
#pragma once

#include "crosscheck/harness/format/format.hpp"
#include "crosscheck/harness/format/model.hpp"

namespace crosscheck::format {

struct Law {
  enum class Kind { shuffle, reverse, swap, relabel, separate };
  // A number, plus the latest value of a name if there is one.
  struct Limit {
    long long offset = 0;
    std::vector<VariableId> name;
  };

  Kind kind;
  std::string text;               // As it was written.
  std::vector<VariableId> names;  // Of a swap, in pairs.
  // What is reordered: whole turns, single values, and the letters of words.
  std::vector<LoopId> loops;
  std::vector<VariableId> columns;
  std::vector<VariableId> words;
  // The vertices that are renumbered, and the one that a list of all vertices begins with.
  Limit first;
  Limit last;
  long long lowest = 1;
};

// Throws an InputError at the place in the format that is wrong.
std::vector<Law> parse_laws(const Format& format);

// A changed case, or for `separate` the cases whose outputs are joined. It may break a rule.
using Change = std::vector<std::string>;

// One or two, and none that leaves the text as it is. They depend on the lengths in the case but
// not on its values, so a case that breaks a law goes on breaking it while it shrinks.
std::vector<Change> changes_under(const Law& law, const Format& format, const Outline& outline,
                                  const std::string& text);

}  // namespace crosscheck::format
