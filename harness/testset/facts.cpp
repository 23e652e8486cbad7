#include "crosscheck/harness/testset/facts.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <numeric>

#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/oracle/attempt.hpp"
#include "crosscheck/harness/programs/edges.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck {
namespace {

// The top byte of a feature.
enum class FactFamily {
  answer,
  fact,
  with_answer,
  pair,
  with_bound,
  edge,
  edge_count,
  edge_with_answer
};

// Each is a number for "this question has that answer".
using Facts = std::vector<std::uint64_t>;

constexpr std::uint64_t mixed(std::uint64_t first, std::uint64_t second) {
  const std::uint64_t product = (first ^ first >> 29) * 0xBF58476D1CE4E5B9 + second + 1;
  return (product ^ product >> 32) * 0x9E3779B97F4A7C15;
}

void add_facts(Facts& facts, std::uint64_t subject, std::initializer_list<int> answers) {
  for (const int answer : answers) facts.push_back(mixed(subject = mixed(subject, 0), answer));
}

constexpr int order_of(long long a, long long b) { return (a > b) - (a < b); }

// 0, 1 and 2 stand for themselves. The other steps are where types and usual limits end.
int magnitude_of(long long value) {
  constexpr std::array<std::uint64_t, 11> steps = {
      1, 2, 3, 5, 10, 128, 1 << 15, 1 << 24, 1ULL << 31, 1ULL << 53, 1ULL << 62};
  const std::uint64_t size = value < 0 ? -static_cast<std::uint64_t>(value) : value;
  const auto step = static_cast<int>(std::ranges::upper_bound(steps, size) - steps.begin());
  return value < 0 ? -step : step;
}

// The values of one field of a case.
struct Column {
  void add(const Choice& choice) {
    values.push_back(choice.value);
    at_bounds |= (choice.value == choice.least ? 1 : 0) | (choice.value == choice.most ? 2 : 0);
  }

  Field field;
  std::vector<long long> values;
  int at_bounds = 0;
};

std::vector<Column> columns_of(const Recording& choices) {
  constexpr std::size_t most_columns = 8;
  std::vector<Column> columns;
  for (const Choice& choice : choices) {
    auto column = std::ranges::find(columns, choice.field, &Column::field);
    if (column == columns.end() && columns.size() == most_columns) continue;
    if (column == columns.end()) column = columns.insert(column, {choice.field});
    column->add(choice);
  }
  return columns;
}

// Sorts the column.
void add_column(Facts& facts, std::uint64_t subject, Column& column) {
  std::vector<long long>& values = column.values;
  const std::ptrdiff_t count = std::ssize(values);
  const int trend =
      std::ranges::is_sorted(values) + 2 * std::ranges::is_sorted(values, std::greater());
  const auto [least, most] = std::ranges::minmax(values);
  const auto end_of = [&, low = least, high = most](long long v) {
    return (v == low) + 2 * (v == high);
  };
  const int ends = 4 * end_of(values.front()) + end_of(values.back());
  const auto odd = std::ranges::count_if(values, [](long long value) { return value % 2 != 0; });
  add_facts(facts, subject, {column.at_bounds, magnitude_of(most), (odd > 0) + (odd == count)});
  std::ranges::sort(values);
  if (count == 1) return;
  const int has_zero = std::ranges::binary_search(values, 0);
  values.erase(std::ranges::unique(values).begin(), values.end());
  const std::ptrdiff_t distinct = std::ssize(values);
  add_facts(facts, ~subject,
            {magnitude_of(count), static_cast<int>(count % 2), trend, ends,
             2 * order_of(least, 0) + has_zero,
             distinct < 3 ? -static_cast<int>(distinct) : static_cast<int>(3 * distinct / count)});
}

// Of two sorted columns: which reaches higher and how narrowly, and what they have in common.
void add_relation(Facts& facts, std::uint64_t subject, const Column& one, const Column& other) {
  const long long a = one.values.back();
  const long long b = other.values.back();
  const bool is_near = static_cast<std::uint64_t>(std::max(a, b)) - std::min(a, b) == 1;
  const bool divides = std::min(a, b) > 1 && std::max(a, b) % std::min(a, b) == 0;
  const bool shares = std::ranges::any_of(
      one.values, [&](long long value) { return std::ranges::binary_search(other.values, value); });
  add_facts(facts, subject, {8 * order_of(a, b) + 4 * is_near + 2 * divides + shares});
}

// `bounds` gets those that say which single numbers are at their limits.
Facts facts_of_input(const Domain& domain, const Case& input, Facts& bounds) {
  Facts facts;
  add_facts(facts, 0, {static_cast<int>(std::bit_width(input.text.size()) / 2)});
  // Without a format, the choices would have to be inferred anew for each case.
  const auto recipe = domain.abilities().takes_size ? domain.recipe_of(input) : std::nullopt;
  if (!recipe) return facts;
  std::vector<Column> columns = columns_of(recipe->choices);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].values.size() == 1 && columns[i].at_bounds != 0) {
      add_facts(bounds, i + 1, {columns[i].at_bounds});
    }
    add_column(facts, i + 1, columns[i]);
    for (std::size_t j = i - std::min<std::size_t>(i, 3); j < i; ++j) {
      add_relation(facts, mixed(i, j), columns[j], columns[i]);
    }
  }
  return facts;
}

// The kinds of token in it: each magnitude of number, and each short word.
Facts facts_of_answer(std::string_view answer) {
  constexpr std::size_t most_kinds = 8;
  constexpr std::size_t longest_word = 12;
  Facts facts;
  int tokens = 0;
  for (std::size_t at = 0; at < answer.size(); ++at) {
    const std::string_view token = answer.substr(at, answer.find_first_of(" \n", at) - at);
    at += token.size();
    if (token.empty()) continue;
    ++tokens;
    long long value = 0;
    const bool is_number = std::from_chars(token.begin(), token.end(), value).ec == std::errc();
    std::uint64_t kind = mixed(std::bit_width(token.size()), 0);
    if (token.size() <= longest_word) kind = fingerprint(token);
    if (is_number) kind = mixed(magnitude_of(value), 1);
    if (facts.size() < most_kinds && std::ranges::count(facts, kind) == 0) facts.push_back(kind);
  }
  add_facts(facts, 0, {magnitude_of(tokens)});
  return facts;
}

}  // namespace

FeatureFinder::FeatureFinder(const Problem& problem) : problem_(problem) {
  if (problem.interactor) return;
  for (const Listed& each : witnesses_of(problem)) {
    const fs::path source = each.witness->program();
    if (source.empty()) continue;
    try {
      Solution solution = judging::solution_for(problem, source);
      const Language* const language = source_language(solution);
      if (language == nullptr || language->sanitizer_flags.empty()) continue;
      solution.flags.emplace_back("-no-pie");  // An edge is known by its address.
      traced_.emplace(prepare(with_edge_counts(std::move(solution)), problem.limits, cache_));
      return;
    } catch (const std::exception&) {
      // A witness that cannot be built at all is reported when it is asked for an answer.
      if (DeferredInterrupts::has_come()) throw;
    }
  }
}

std::vector<std::uint32_t> FeatureFinder::of(const Case& input, std::string_view answer) {
  constexpr int most_failed_traces = 5;
  std::vector<std::uint32_t> features;
  const auto add = [&](FactFamily family, std::uint64_t first, std::uint64_t second = 0) {
    features.push_back(static_cast<std::uint32_t>(family) << 24 | mixed(first, second) >> 40);
  };
  const Facts kinds = facts_of_answer(answer);
  for (const std::uint64_t kind : kinds) add(FactFamily::answer, kind);

  // Most bugs need no more than two things at once, and nobody has to foresee which.
  Facts bounds;
  const Facts facts = facts_of_input(*problem_.domain, input, bounds);
  for (std::size_t i = 0; i < facts.size(); ++i) {
    add(FactFamily::fact, facts[i]);
    for (const std::uint64_t kind : kinds) add(FactFamily::with_answer, facts[i], kind);
    // One of the two is often a number at its limit, so those pairs count again.
    for (const std::uint64_t bound : bounds) add(FactFamily::with_bound, facts[i], bound);
    for (std::size_t j = 0; j < i; ++j) add(FactFamily::pair, facts[j], facts[i]);
  }

  if (traced_ && input.text.size() <= most_short_bytes && failed_traces_ < most_failed_traces) {
    const Limits limits = traced_->program().limits;
    // A warm run would also count its driver's edges, which vary with the runs before it.
    const RunResult run =
        traced_->run({.input = input.text,
                      .limits = {limits.seconds, 5, limits.megabytes * megabyte, 256 * megabyte}},
                     Start::fresh);
    if (!run.status.succeeded()) ++failed_traces_;
    for (const auto [slot, count_class] : edges_in(run)) {
      add(FactFamily::edge, slot);
      add(FactFamily::edge_count, slot, count_class);
      add(FactFamily::edge_with_answer, slot, kinds.front());
    }
  }
  std::ranges::sort(features);
  features.erase(std::ranges::unique(features).begin(), features.end());
  return features;
}

}  // namespace crosscheck
