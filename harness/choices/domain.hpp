// All the cases of a problem: how one is made, read, changed and shrunk.
//
// The rest of the harness knows only this interface. Behind it stands a reader or a format
// (reader_domain.hpp), a description's generator or an rc::Gen (described_domain.hpp), or a
// folder's programs (folders/folder_domain.hpp).
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/choices/recording.hpp"
#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

// The values that a generator drew to make a case. It may promise more than its problem states, so
// only changes to these are sure to give another of its cases. There are none if the text tells
// all: a reader makes the same choices when it reads a case as when it writes it.
using Origin = std::optional<std::vector<long long>>;

struct Case {
  std::string text;  // In the judge's exact format.
  Origin origin;
};

// From 0 for the shortest cases to largest_size for those at the limits.
using Size = int;
inline constexpr Size largest_size = 7;

// Values that programs may treat as special, such as those in their sources.
struct Constants {
  std::vector<long long> numbers;
  std::vector<std::string> words;
};

// Throws an InputError for an invalid case.
using Validate = std::function<void(std::string_view)>;

// An empty one passes all. A validator that breaks down on a case only rules that case out.
bool passes(const Validate& validate, std::string_view text);

// The choices of a case, and the means to make other cases by editing them.
struct Recipe {
  [[nodiscard]] bool allows(std::string_view text) const { return passes(validate, text); }
  // The case that `make` has made of these choices.
  [[nodiscard]] Case case_of(std::string text, const Recording& edited) const;

  Maker make;
  Recording choices;
  Validate validate;       // For what `make` may get wrong. Empty if its cases are always valid.
  bool is_origin = false;  // Whether the choices cannot be had again by reading the text.
};

class Shrinker;

// Any number of threads may use one. It throws an Error if it can find no valid case.
class Domain {
 public:
  struct Abilities {
    // The harness vets each case and decides when large ones come. Otherwise both are up to a
    // generator that was written for the problem.
    bool is_systematic = false;
    bool takes_size = false;   // generate_sized() heeds the size.
    bool encodes = false;      // encode() may be called.
    bool has_steps = false;    // steps_from() gives some.
    bool is_endless = true;    // If not, it only repeats the stored cases.
    bool is_validated = true;  // If not, nothing tells a valid case from an invalid one.
  };

  explicit Domain(Abilities abilities) : abilities_(abilities) {}
  virtual ~Domain() = default;
  [[nodiscard]] const Abilities& abilities() const { return abilities_; }

  // Throws an InputError unless the text keeps every promise of the statement.
  virtual void validate(std::string_view text) const = 0;
  // The valid case that a person or a program meant by this text. Throws an InputError.
  [[nodiscard]] virtual Case parse(std::string text) const;

  [[nodiscard]] virtual Case generate(Random& random) const = 0;
  // For a series of cases: small ones come first and most often, and the largest come early too.
  [[nodiscard]] virtual Case generate_nth(Random& random, std::uint64_t number) const;
  [[nodiscard]] virtual Case generate_sized(Random& random, Size size) const;
  [[nodiscard]] Case generate_small(Random& random) const;
  // Some of its values, sizes and words are the constants, or lie beside them.
  [[nodiscard]] virtual Case generate_with(const Constants& constants, Random& random,
                                           Size size) const;
  // The corners are a plan of cases that between them cover every pair of extremes. The most
  // telling come first. There is none of a number if the promises rule it out at this size.
  [[nodiscard]] virtual std::size_t corner_count() const { return 0; }
  [[nodiscard]] virtual std::optional<Case> corner(std::size_t number, Random& random,
                                                   Size size) const;
  // Every valid case, if it is certain that there are no more than `most`.
  [[nodiscard]] virtual std::optional<std::vector<Case>> all_cases(std::size_t most) const;
  // With no aim: the baseline to beat.
  [[nodiscard]] virtual Case generate_uniform(Random& random) const;

  // A case like this one, or a new one if the domain knows no small changes.
  [[nodiscard]] virtual Case mutate(const Case& parent, Random& random) const;
  // Nothing if the layout of the case is not known.
  [[nodiscard]] virtual std::optional<Recipe> recipe_of(const Case& input) const = 0;

  // Offers the shrinker simpler cases until it takes none. shrink() in shrink.hpp calls this.
  virtual void shrink(Shrinker& shrinker) const;
  // The simpler cases that the problem itself proposes, the boldest step first.
  [[nodiscard]] virtual std::vector<std::string> steps_from(std::string_view text) const;

  // Any bytes are a valid case. Fuzzers store them, so their meaning must not change.
  [[nodiscard]] virtual Case decode(std::span<const std::uint8_t> bytes) const;
  // decode(encode(text)) is the text.
  [[nodiscard]] virtual Bytes encode(std::string_view text) const;

 protected:
  Abilities abilities_;
};

}  // namespace crosscheck
