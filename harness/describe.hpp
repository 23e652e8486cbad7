// Turns a typed description of a problem into a Problem.
//
// A description is a struct. Its members may be static or not. It must have:
//
//   name                                   What users type on the command line.
//   Case read(Scanner&)                    One case in the judge's exact format.
//   std::string reference(const Case&)     The judge's output, by the plainest method.
//   std::string fast(const Case&)          The same, by the method under test.
//
// Cases are generated, printed, mutated and shrunk by running `read` on a Scanner that writes.
//
// It may have these; docs/adding-a-problem.md says what each one is for:
//
//   alias, title, limits, max_case_bytes, canonical_answers
//   Tolerance tolerance                    For real numbers in the output.
//   void validate(const Case&)             Promises beyond the format. Throws InputError.
//   bool reference_affords(const Case&)
//   std::vector<FastLaw<Case>> fast_laws()
//   std::string print(const Case&)         Needed by each part that gives a Case.
//   Case generate(Random&)                 A valid case, or its text.
//   Verdict check(const Case&, std::string_view output, std::string_view answer)
//   std::vector<Case> shrink_steps(const Case&)
//   bool shrinks_choices                   If false, cases are shrunk by shrink_steps alone.
//   std::vector<Mistake<Case>> mistakes()
//   std::vector<Mistake<Case>> relatives()
//   double search_score(const Case&)       The cases that score highest join the hard cases.
//   Case generate_uniform(Random&)
//   Case mutate(const Case&, Random&)
//   std::vector<CaseClass> classes()       This and the next go together.
//   std::vector<std::string> classify(const Case&)
//   std::vector<std::uint32_t> features(const Case&)
//   std::vector<std::uint32_t> fine_features(const Case&)
//   std::vector<Case> hard_cases()
//   std::vector<Case> starters()
//   Case decode(std::span<const std::uint8_t>)
//   Bytes encode(const Case&)
//   std::optional<std::string> compare_steps(const Case&)
//   std::size_t read_tidy(std::string_view, Case&)           The case's length, or 0.
//   bool solve_many(std::span<const Case>, std::string& out) False if a case has no answer.
#pragma once

#include <concepts>
#include <utility>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/judge/scanner.hpp"

namespace crosscheck {
namespace detail {

using described::CaseOf;
using described::parse;

// A case that knows the simpler ones, and makes them one at a time.
struct ShrinkTree {
  using Steps = std::function<std::optional<ShrinkTree>()>;

  std::string text;
  std::function<Steps()> steps;
};

// The parts of a description that make and change cases, with texts for cases.
struct CaseParts {
  std::function<void(Scanner&)> read;
  std::function<void(std::string_view)> validate;
  bool has_promises = false;  // Whether `validate` refuses more than `read` does.
  std::size_t most_bytes = 0;
  bool shrinks_choices = true;

  // These may be empty.
  std::function<std::string(Random&)> generate;
  std::function<ShrinkTree(std::uint64_t seed, int size)> generate_tree;
  std::function<std::string(Random&)> generate_uniform;
  std::function<std::string(std::string_view, Random&)> mutate;
  std::function<std::vector<std::string>(std::string_view)> shrink_steps;
  std::function<std::string(std::span<const std::uint8_t>)> decode;
  std::function<Bytes(std::string_view)> encode;
};

std::shared_ptr<const Domain> domain_of(const CaseParts& parts);

// Puts this generator in place of all the parts that make cases.
Problem with_generator(Problem problem, decltype(CaseParts::generate_tree) generate_tree);

// Makes an exception from `check` an error that names the output.
void explain_exceptions_of_check(Problem& problem);

// They are searched for once, when they are first needed.
void add_high_scorers(Problem& problem, std::function<double(const std::string&)> score);

template <class D>
concept HasPrint = requires(const D& d, const CaseOf<D>& c) {
  { d.print(c) } -> std::convertible_to<std::string>;
};

template <class D, class Value>
std::string text_of(const D& d, const Value& value) {
  constexpr bool is_text = std::convertible_to<Value, std::string>;
  if constexpr (HasPrint<D> && (!is_text || std::same_as<Value, CaseOf<D>>)) {
    return d.print(value);
  } else if constexpr (is_text) {
    return value;
  } else {
    static_assert(is_text, "the description needs `print`, since one of its parts gives a Case");
    return {};
  }
}

template <class D>
std::vector<std::string> print_all(const D& d, const std::vector<CaseOf<D>>& cases) {
  std::vector<std::string> texts;
  texts.reserve(cases.size());
  for (const auto& each : cases) texts.push_back(text_of(d, each));
  return texts;
}

// A template or an overloaded part has no address, so the call is tried too. A part that is there
// with the wrong signature is then a compile error, and not passed over.
#define CROSSCHECK_HAS(part, call) \
  (                                \
      requires { &D::part; } ||    \
      requires(const D& its, CaseOf<D>& c, Random& r, std::string_view s) { its.part call; })

// By the tidy reader if there is one. What it refuses goes to the strict reader, which says why.
template <class D>
CaseOf<D> parse_quickly(const D& d, std::string_view input) {
  if constexpr (CROSSCHECK_HAS(read_tidy, (s, c))) {
    CaseOf<D> parsed;
    if (!input.empty() && d.read_tidy(input, parsed) == input.size()) return parsed;
  }
  return parse(d, input);
}

template <class D>
void add_facts(Problem& p, const D& d) {
  p.name = d.name;
  if constexpr (requires { &D::alias; }) p.alias = d.alias;
  if constexpr (requires { &D::title; }) p.title = d.title;
  if constexpr (requires { &D::limits; }) p.limits = d.limits;
}

template <class D>
Problem::Reading reading_of(const D& d) {
  Problem::Reading reading = {.max_case_bytes = described::max_case_bytes(d),
                              .has_promises = described::has_validate<D>};
  reading.case_length = [d](std::string_view text) {
    Scanner in(text);
    static_cast<void>(d.read(in));
    return in.offset();
  };
  if constexpr (HasPrint<D>) reading.reprint = [d](auto input) { return d.print(parse(d, input)); };
  if constexpr (CROSSCHECK_HAS(read_tidy, (s, c))) {
    reading.tidy_length = [d](std::string_view text) {
      CaseOf<D> ignored;
      return d.read_tidy(text, ignored);
    };
  }
  return reading;
}

template <class D>
CaseParts case_parts_of(const D& d) {
  CaseParts parts = {.read = [d](Scanner& in) { static_cast<void>(d.read(in)); },
                     .validate = [d](auto input) { described::validate(d, input); },
                     .has_promises = described::has_validate<D>,
                     .most_bytes = described::max_case_bytes(d)};
  if constexpr (requires { &D::shrinks_choices; }) parts.shrinks_choices = d.shrinks_choices;
  if constexpr (CROSSCHECK_HAS(generate, (r))) {
    parts.generate = [d](Random& random) { return text_of(d, d.generate(random)); };
  }
  if constexpr (CROSSCHECK_HAS(generate_uniform, (r))) {
    parts.generate_uniform = [d](Random& random) { return text_of(d, d.generate_uniform(random)); };
  }
  if constexpr (CROSSCHECK_HAS(mutate, (c, r))) {
    parts.mutate = [d](auto input, Random& random) {
      return text_of(d, d.mutate(parse_quickly(d, input), random));
    };
  }
  if constexpr (CROSSCHECK_HAS(shrink_steps, (c))) {
    parts.shrink_steps = [d](auto input) { return print_all(d, d.shrink_steps(parse(d, input))); };
  }
  if constexpr (CROSSCHECK_HAS(decode, (std::span<const std::uint8_t>()))) {
    parts.decode = [d](auto bytes) { return text_of(d, d.decode(bytes)); };
  }
  if constexpr (CROSSCHECK_HAS(encode, (c))) {
    parts.encode = [d](auto input) { return d.encode(parse_quickly(d, input)); };
  }
  return parts;
}

template <class D>
void add_corpus(Problem& p, const D& d) {
  if constexpr (CROSSCHECK_HAS(hard_cases, ())) {
    p.corpus.hard_cases = [d] { return print_all(d, d.hard_cases()); };
  }
  if constexpr (CROSSCHECK_HAS(starters, ())) {
    p.corpus.starters = [d] { return print_all(d, d.starters()); };
  }
  if constexpr (CROSSCHECK_HAS(search_score, (c))) {
    add_high_scorers(p, [d](auto& input) -> double { return d.search_score(parse(d, input)); });
  }
}

template <class D>
Problem::Traits traits_of([[maybe_unused]] const D& d) {
  Problem::Traits traits;
  if constexpr (CROSSCHECK_HAS(classes, ())) {
    traits.classes = d.classes();
    traits.classify = [d](auto input) { return d.classify(parse(d, input)); };
  }
  if constexpr (CROSSCHECK_HAS(features, (c))) {
    traits.features = [d](auto input) { return d.features(parse_quickly(d, input)); };
  }
  if constexpr (CROSSCHECK_HAS(fine_features, (c))) {
    traits.fine_features = [d](auto input) { return d.fine_features(parse(d, input)); };
  }
  return traits;
}

template <class D>
void add_solvers(Problem& p, const D& d) {
  std::function<bool(Problem::Input)> affords;
  if constexpr (CROSSCHECK_HAS(reference_affords, (c))) {
    affords = [d](auto input) { return d.reference_affords(parse(d, input)); };
  }
  p.reference = {[d](auto input) { return d.reference(parse(d, input)); }, affords};
  p.engine = {[d](auto input) { return d.fast(parse_quickly(d, input)); }, nullptr};

  p.check = {.judge = [d](auto... texts) { return described::check(d, texts...); },
             .is_custom = described::has_checker<D>,
             .canonical_answers = !described::has_checker<D>};
  if constexpr (requires { &D::canonical_answers; }) {
    p.check.canonical_answers = d.canonical_answers;
  }
  if constexpr (described::has_check<D>) {
    explain_exceptions_of_check(p);
  } else {
    p.check.comparison = described::comparison(d);
  }

  p.mistakes = described::mistakes(d);
  if constexpr (CROSSCHECK_HAS(relatives, ())) {
    p.relatives = [d] { return described::on_texts(d, d.relatives()); };
  }
}

template <class D>
bool answer_tidy(const D& d, std::string_view text, std::string& answers) {
  // Enough cases to fill the widest kernel, and few enough to stay in the first-level cache.
  constexpr std::size_t cases_at_once = 256;
  std::vector<CaseOf<D>> cases;
  while (!text.empty()) {
    std::size_t count = 0;
    for (; count < cases_at_once && !text.empty(); ++count) {
      if (count == cases.size()) cases.emplace_back();
      const std::size_t length = d.read_tidy(text, cases[count]);
      if (length == 0) return false;
      text.remove_prefix(length);
    }
    if (!d.solve_many(std::span<const CaseOf<D>>(cases.data(), count), answers)) return false;
  }
  return true;
}

template <class D>
concept HasSolveMany =
    CROSSCHECK_HAS(solve_many, (std::span<const CaseOf<D>>(), std::declval<std::string&>()));

template <class D>
Problem::Fast fast_of([[maybe_unused]] const D& d) {
  Problem::Fast fast;
  if constexpr (CROSSCHECK_HAS(fast_laws, ())) {
    for (const FastLaw<CaseOf<D>>& law : d.fast_laws()) {
      fast.laws.push_back({law.name, [d, check = law.check](auto input, auto output) {
                             return check(parse(d, input), output);
                           }});
    }
  }
  if constexpr (CROSSCHECK_HAS(compare_steps, (c))) {
    fast.compare_steps = [d](auto input) { return d.compare_steps(parse(d, input)); };
  }
  if constexpr (HasSolveMany<D>) {
    fast.answer_tidy = [d](auto text, std::string& out) { return answer_tidy(d, text, out); };
  }
  return fast;
}

template <class T>
concept Text = std::convertible_to<T, std::string>;

template <class D>
concept HasName = requires(const D& d, std::string name) { name = d.name; };
template <class D>
concept HasRead = requires { typename CaseOf<D>; };
template <class D>
concept HasReference = requires(const D& d, const CaseOf<D>& c) {
  { d.reference(c) } -> Text;
};
template <class D>
concept HasFast = requires(const D& d, const CaseOf<D>& c) {
  { d.fast(c) } -> Text;
};

// Parts that are of no use without another.
template <class D>
concept LacksClassify = CROSSCHECK_HAS(classes, ()) && !CROSSCHECK_HAS(classify, (c));
template <class D>
concept LacksClasses = CROSSCHECK_HAS(classify, (c)) && !CROSSCHECK_HAS(classes, ());
template <class D>
concept LacksDecode =
    CROSSCHECK_HAS(encode, (c)) && !CROSSCHECK_HAS(decode, (std::span<const std::uint8_t>()));
template <class D>
concept LacksReadTidy = HasSolveMany<D> && !CROSSCHECK_HAS(read_tidy, (s, c));
template <class D>
concept HasWrongPrint = requires { &D::print; } && !HasPrint<D>;

#undef CROSSCHECK_HAS

}  // namespace detail

// The chain of branches keeps a missing part down to one error, which names it.
template <class D>
Problem describe(const D& description) {
  Problem problem;
  [[maybe_unused]] constexpr bool missing = sizeof(D) == 0;
  if constexpr (!detail::HasName<D>) {
    static_assert(missing, "the description needs `name`, a string");
  } else if constexpr (!detail::HasRead<D>) {
    static_assert(missing, "the description needs `Case read(Scanner&)`");
  } else if constexpr (detail::HasWrongPrint<D>) {
    static_assert(missing, "the description needs `std::string print(const Case&)`");
  } else if constexpr (!detail::HasReference<D>) {
    static_assert(missing, "the description needs `std::string reference(const Case&)`");
  } else if constexpr (!detail::HasFast<D>) {
    static_assert(missing, "the description needs `std::string fast(const Case&)`");
  } else if constexpr (detail::LacksClassify<D>) {
    static_assert(missing, "the description needs `classify`, since it has `classes`");
  } else if constexpr (detail::LacksClasses<D>) {
    static_assert(missing, "the description needs `classes`, since it has `classify`");
  } else if constexpr (detail::LacksDecode<D>) {
    static_assert(missing, "the description needs `decode`, since it has `encode`");
  } else if constexpr (detail::LacksReadTidy<D>) {
    static_assert(missing, "the description needs `read_tidy`, since it has `solve_many`");
  } else {
    detail::add_facts(problem, description);
    problem.reading = detail::reading_of(description);
    problem.domain = detail::domain_of(detail::case_parts_of(description));
    problem.traits = detail::traits_of(description);
    problem.fast = detail::fast_of(description);
    detail::add_corpus(problem, description);
    detail::add_solvers(problem, description);
  }
  return problem;
}

}  // namespace crosscheck
