// What a typed description says about valid cases and right outputs. The harness and the programs
// of an exported package both ask here, so they cannot disagree. harness/describe.hpp lists the
// parts of a description.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "crosscheck/judge/scanner.hpp"
#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {

using Bytes = std::vector<std::uint8_t>;

// What the judge allows a solution.
struct Limits {
  double seconds = 2;
  int megabytes = 512;
};

// A kind of case that a good test set holds.
struct CaseClass {
  std::string name;     // Fit for a file name: "largest".
  std::string meaning;  // Completes "a case that ...".
};

// A way in which solutions go wrong, and a solver that goes wrong in that way.
template <class Case>
struct Mistake {
  std::string name;         // Fit for a file name: "off-by-one".
  std::string explanation;  // Completes "behaves like ...".
  std::function<std::string(const Case&)> solve;
};

// Something that holds for the engine's output on every case, however large.
template <class Case>
struct FastLaw {
  std::string name;  // Fit for the name of a test: "distances_are_not_negative".
  // Tells what is wrong, if anything.
  std::function<std::optional<std::string>(const Case&, std::string_view output)> check;
};

namespace described {

template <class D>
using CaseOf = decltype(std::declval<const D&>().read(std::declval<Scanner&>()));

// Whether Use<D> is well formed. A judge may have only C++17, which lacks `requires`.
template <template <class> class Use, class D, class = void>
inline constexpr bool compiles = false;
template <template <class> class Use, class D>
inline constexpr bool compiles<Use, D, std::void_t<Use<D>>> = true;

// A template or an overloaded part has no address, so the call is tried too. A part that is there
// with the wrong signature is then a compile error, and not passed over.
template <class D>
using ValidateAddress = decltype(&D::validate);
template <class D>
using ValidateCall = decltype(std::declval<const D&>().validate(std::declval<CaseOf<D>&>()));
template <class D>
using CheckAddress = decltype(&D::check);
template <class D>
using CheckCall = decltype(std::declval<const D&>().check(std::declval<CaseOf<D>&>(),
                                                          std::string_view(), std::string_view()));
template <class D>
using MistakesAddress = decltype(&D::mistakes);
template <class D>
using MistakesCall = decltype(std::declval<const D&>().mistakes());
template <class D>
using MaxCaseBytesAddress = decltype(&D::max_case_bytes);
// A plain number of that name is the description's own business.
template <class D>
using TypedTolerance = std::enable_if_t<
    std::is_convertible_v<decltype(std::declval<const D&>().tolerance), Tolerance>>;

template <class D>
inline constexpr bool has_validate = compiles<ValidateAddress, D> || compiles<ValidateCall, D>;
template <class D>
inline constexpr bool has_check = compiles<CheckAddress, D> || compiles<CheckCall, D>;
// Whether check() is more than a comparison of tokens.
template <class D>
inline constexpr bool has_checker = has_check<D> || compiles<TypedTolerance, D>;

template <class D>
std::size_t max_case_bytes([[maybe_unused]] const D& d) {
  if constexpr (compiles<MaxCaseBytesAddress, D>) return d.max_case_bytes;
  return std::size_t{64} << 20;
}

// Throws an InputError unless the input is one case in the judge's exact format.
template <class D>
CaseOf<D> parse(const D& d, std::string_view input) {
  Scanner in(input);
  CaseOf<D> parsed = d.read(in);
  in.end();
  return parsed;
}

// Throws an InputError unless the input keeps every promise of the statement.
template <class D>
void validate(const D& d, std::string_view input) {
  if (input.size() > max_case_bytes(d)) {
    throw InputError({}, "the case has " + std::to_string(input.size()) +
                             " bytes, and the problem's max_case_bytes is " +
                             std::to_string(max_case_bytes(d)));
  }
  if constexpr (has_validate<D>) {
    d.validate(parse(d, input));
  } else {
    parse(d, input);
  }
}

// How outputs are compared, if the description has no `check`.
template <class D>
Comparison comparison([[maybe_unused]] const D& d) {
  Comparison chosen;
  if constexpr (compiles<TypedTolerance, D>) chosen.tolerance = d.tolerance;
  return chosen;
}

// Judges an output, given a right answer.
template <class D>
Verdict check([[maybe_unused]] const D& d, [[maybe_unused]] std::string_view input,
              std::string_view output, std::string_view answer) {
  if constexpr (has_check<D>) {
    return d.check(parse(d, input), output, answer);
  } else {
    return compare_outputs(output, answer, comparison(d));
  }
}

// The same mistakes, with solvers that take the input text.
template <class D, class Mistakes>
std::vector<Mistake<std::string_view>> on_texts(const D& d, const Mistakes& typed) {
  std::vector<Mistake<std::string_view>> all;
  all.reserve(typed.size());
  for (const Mistake<CaseOf<D>>& mistake : typed) {
    all.push_back({mistake.name, mistake.explanation,
                   [d, solve = mistake.solve](auto input) { return solve(parse(d, input)); }});
  }
  return all;
}

template <class D>
std::vector<Mistake<std::string_view>> mistakes([[maybe_unused]] const D& d) {
  if constexpr (compiles<MistakesAddress, D> || compiles<MistakesCall, D>) {
    return on_texts(d, d.mistakes());
  }
  return {};
}

}  // namespace described
}  // namespace crosscheck
