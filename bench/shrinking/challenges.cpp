// The problems of the public shrinking challenge (jlink/shrinking-challenge), each as nothing but a
// function that reads a case and tells whether it breaks the property.
//
// Prints how well the shrinker does on each challenge over 100 seeds, as a line
//   NAME FOUND MINIMAL MEAN_EVALUATIONS
// and with -v also what else it ended at.
#include <algorithm>
#include <map>
#include <memory>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/describe.hpp"

namespace crosscheck::bench {
namespace {

using List = std::vector<long long>;

constexpr long long huge = std::numeric_limits<int>::max();

long long value(Scanner& in, long long least, long long most, What what) {
  const long long found = in.integer(least, most, what);
  in.newline();
  return found;
}

List list(Scanner& in, long long least = -huge, long long most = huge, long long shortest = 0) {
  List values(value(in, shortest, 100, "a length"));
  for (long long& each : values) each = value(in, least, most, "an element");
  return values;
}

List flattened_lists(Scanner& in) {
  List all;
  for (auto left = value(in, 0, 100, "the number of lists"); left > 0; --left) {
    std::ranges::copy(list(in), std::back_inserter(all));
  }
  return all;
}

std::size_t distinct(const List& values) { return std::set(values.begin(), values.end()).size(); }

bool bound5(Scanner& in) {
  bool each_is_small = true;
  std::int16_t total = 0;
  for (int i = 0; i < 5; ++i) {
    const List values = list(in, -32768, 32767);
    const auto sum = static_cast<std::int16_t>(std::accumulate(values.begin(), values.end(), 0LL));
    each_is_small = each_is_small && sum < 256;
    total = static_cast<std::int16_t>(total + sum);
  }
  return each_is_small && total >= 5 * 256;
}

struct Term {
  std::optional<long long> result;  // None after a division by zero.
  bool is_literal = false;
  bool divides_by_literal_zero = false;
};

// In prefix form: 0 and a number, or 1 for a sum or 2 for a quotient and two terms.
Term term(Scanner& in) {
  const long long kind = value(in, 0, 2, "a kind of term");
  if (kind == 0) return {value(in, -huge, huge, "a number"), true};
  const Term left = term(in);
  const Term right = term(in);
  Term whole;
  whole.divides_by_literal_zero = left.divides_by_literal_zero || right.divides_by_literal_zero ||
                                  (kind == 2 && right.is_literal && right.result == 0);
  if (!left.result || !right.result || (kind == 2 && right.result == 0)) return whole;
  whole.result = kind == 1 ? *left.result + *right.result : *left.result / *right.result;
  return whole;
}

bool calculator(Scanner& in) {
  const Term whole = term(in);
  return !whole.result && !whole.divides_by_literal_zero;
}

bool coupling(Scanner& in) {
  const List values = list(in, 0, 10);
  if (std::ranges::any_of(values, [&](long long v) { return v >= std::ssize(values); }))
    return false;
  for (long long i = 0; i < std::ssize(values); ++i) {
    if (values[i] != i && values[values[i]] == i) return true;
  }
  return false;
}

bool deletion(Scanner& in) {
  const List values = list(in, -huge, huge, 1);
  return std::ranges::count(values, values[value(in, 0, std::ssize(values) - 1, "a place")]) > 1;
}

template <int least, int most>
bool difference(Scanner& in) {
  const long long first = value(in, 1, huge, "the first");
  const long long gap = std::abs(first - value(in, 1, huge, "the second"));
  return first >= 10 && gap >= least && gap <= most;
}

struct Heap {
  long long key;
  std::shared_ptr<const Heap> left;
  std::shared_ptr<const Heap> right;
};
using HeapPointer = std::shared_ptr<const Heap>;

// 0 for none, or 1, a key no less than its parent's, and two heaps.
HeapPointer heap(Scanner& in, long long least, int depth) {
  if (value(in, 0, depth > 0 ? 1 : 0, "whether a node follows") == 0) return nullptr;
  const long long key = value(in, least, huge, "a key");
  const HeapPointer left = heap(in, key, depth - 1);
  return std::make_shared<Heap>(Heap{key, left, heap(in, key, depth - 1)});
}

HeapPointer merged(const HeapPointer& a, const HeapPointer& b) {
  if (!a || !b) return a ? a : b;
  if (a->key > b->key) return merged(b, a);
  return std::make_shared<Heap>(Heap{a->key, merged(a->right, b), a->left});
}

void add_keys(const HeapPointer& node, List& keys) {
  if (!node) return;
  keys.push_back(node->key);
  add_keys(node->right, keys);
  add_keys(node->left, keys);
}

// The wrong way to sort: only the root's children are merged, and the rest is taken as it lies.
bool binheap(Scanner& in) {
  const HeapPointer root = heap(in, 0, 5);
  if (!root) return false;
  List keys = {root->key};
  add_keys(merged(root->left, root->right), keys);
  return !std::ranges::is_sorted(keys);
}

struct Challenge {
  std::string name;
  bool (*fails)(Scanner&);
  std::vector<std::string> minima;  // Equally small ones, with a space for each line feed.
};

std::vector<Challenge> challenges() {
  return {
      {"binheap", binheap, {"1 0 0 1 0 1 0 0 0 1 1 0 0"}},
      {"bound5", bound5, {"0 0 0 1 -1 1 -32768", "1 -32768 1 -1 0 0 0"}},
      {"calculator", calculator, {"2 0 0 1 0 0 0 0"}},
      {"coupling", coupling, {"2 1 0"}},
      {"deletion", deletion, {"2 0 0 0"}},
      {"difference-zero", difference<0, 0>, {"10 10"}},
      {"difference-small", difference<1, 4>, {"10 6"}},
      {"difference-one", difference<1, 1>, {"10 9"}},
      {"distinct", [](Scanner& in) { return distinct(list(in)) >= 3; }, {"3 0 1 -1", "3 0 1 2"}},
      {"large-union-list",
       [](Scanner& in) { return distinct(flattened_lists(in)) >= 5; },
       {"1 5 0 1 -1 2 -2"}},
      {"lengthlist",
       [](Scanner& in) { return std::ranges::max(list(in, 0, 1000, 1)) >= 900; },
       {"1 900"}},
      {"nestedlists",
       [](Scanner& in) { return flattened_lists(in).size() > 10; },
       {"1 11 0 0 0 0 0 0 0 0 0 0 0"}},
      {"reverse",
       [](Scanner& in) {
         const List values = list(in);
         return !std::equal(values.begin(), values.end(), values.rbegin());
       },
       {"2 0 1"}}};
}

constexpr int seeds = 100;
constexpr int most_cases = 20'000;

struct Description {
  std::string name;
  bool (*read)(Scanner&);
  static std::string reference(bool /*fails*/) { return "holds\n"; }
  static std::string fast(bool fails) { return fails ? "fails\n" : "holds\n"; }
};

void measure(const Challenge& challenge, bool verbose) {
  const Problem problem = describe(Description{challenge.name, challenge.fails});
  const auto fails = [&](const Case& input) { return problem.engine(input.text) == "fails\n"; };
  std::map<std::string, int> others;
  int found = 0;
  int minimal = 0;
  double evaluations = 0;
  for (int seed = 1; seed <= seeds; ++seed) {
    for (int number = 0; number < most_cases; ++number) {
      Random random(seed, number);
      const std::string input = problem.domain->generate_nth(random, number).text;
      if (!fails({input})) continue;
      const Shrunk shrunk = shrink(*problem.domain, {input}, {fails});
      std::string end = shrunk.best.text.substr(0, shrunk.best.text.size() - 1);
      std::ranges::replace(end, '\n', ' ');
      ++found;
      ++(std::ranges::count(challenge.minima, end) > 0 ? minimal : others[end]);
      evaluations += shrunk.evaluations;
      break;
    }
  }
  fmt::print("{} {} {} {:.1f}\n", challenge.name, found, minimal, evaluations / found);
  for (const auto& [end, times] : others) {
    if (verbose) fmt::print(stderr, "  {} times: {}\n", times, end);
  }
}

}  // namespace
}  // namespace crosscheck::bench

int main(int argc, char** /*argv*/) try {
  using namespace crosscheck::bench;
  for (const Challenge& challenge : challenges()) measure(challenge, argc > 1);
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}
