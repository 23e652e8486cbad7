// An input.format: the Input and the Constraints of a statement, as docs/input-format.md tells.
//
// One walk over the layout both validates a text and writes one. To write, it must solve the rules.
// It does so from left to right, by interval propagation, and never backtracks:
//  1. Once, after parsing, implied.cpp adds the rules that follow from the written ones by variable
//     elimination (Fourier-Motzkin): a <= x and x <= b give a <= b, which limits a before x is
//     chosen. plan.cpp then narrows each variable's bounds until no rule narrows them further.
//  2. Before each value, the Propagator evaluates each rule over intervals (a point for what is
//     known, the bounds for the rest) and projects it back onto that value. So sum(n) <= 500 leaves
//     room for the tests to come. The Chooser picks from the resulting range.
//     Rules that cannot change within a list are evaluated once for it (sites.cpp), and a rule
//     about elements, such as a[i] < a[i+1], becomes one about remembered values (elements.cpp).
//  3. An interval cannot say "distinct" or "x % 10 = 0". Values repairs a pick that breaks such a
//     rule. A PromiseTracker checks a list or a graph as it grows, and proposes a value that fits.
//     LetterQuotas does so for words. Anything else is repaired by a search near the pick.
// No valid case is ruled out, but the walk can reach a dead end. It then throws an InputError, and
// the generator tries again. The walk also declares each list to the Chooser, for the shrinker.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck::format {

struct Model;
class SourceLine;

// Bytes of a text.
struct Span {
  std::size_t start;
  std::size_t end;
};

// Where the parts of a case lie in its text. Each list is in the order of the text.
struct Outline {
  std::vector<std::vector<Span>> values;  // By variable: each number or whole word.
  std::vector<std::vector<Span>> turns;   // By loop. That of a list has the space before it.
  std::vector<std::vector<Span>> runs;    // By loop: all its turns together.
};

class Format {
 public:
  // Throws an InputError at the place in `text` that is wrong.
  explicit Format(std::string_view text);

  // Reads one case, or writes one. Any number of threads may call it.
  void read(Scanner& in) const;

  // Throws an InputError if the case is not valid.
  [[nodiscard]] Outline outline(std::string_view text) const;

  [[nodiscard]] const Model& model() const { return *model_; }
  // The lines below `laws`.
  [[nodiscard]] const std::vector<SourceLine>& laws() const { return *laws_; }
  // Whether only the end of the file tells where a case ends.
  [[nodiscard]] bool takes_whole_file() const;

 private:
  std::shared_ptr<const Model> model_;
  std::shared_ptr<const std::vector<SourceLine>> laws_;
};

}  // namespace crosscheck::format
