// How many pairs of a sequence stand in the wrong order?
//
// Input: N (1 to 2000), and on the next line N numbers from 1 to 1000000.
// Output: the number of pairs i < j with a[i] > a[j].
#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/describe.hpp"

namespace {

using Sequence = std::vector<int>;

constexpr int max_length = 2000;
constexpr int max_value = 1'000'000;

// Merge sort. A value taken from the right half passes all that are left in the left half.
long long sort_and_count(std::span<int> values) {
  if (values.size() < 2) return 0;
  std::span<int> left = values.first(values.size() / 2);
  std::span<int> right = values.subspan(left.size());
  long long count = sort_and_count(left) + sort_and_count(right);
  Sequence merged;
  while (!left.empty() || !right.empty()) {
    const bool from_right = left.empty() || (!right.empty() && right.front() < left.front());
    if (from_right) count += std::ssize(left);
    std::span<int>& half = from_right ? right : left;
    merged.push_back(half.front());
    half = half.subspan(1);
  }
  std::copy(merged.begin(), merged.end(), values.begin());
  return count;
}

struct Inversions {
  static constexpr auto name = "inversions";
  static constexpr auto title = "Count the pairs that stand in the wrong order";

  static Sequence read(crosscheck::Scanner& in) {
    Sequence values(in.integer(1, max_length, "the length"));
    in.newline();
    for (int& value : values) {
      if (&value != values.data()) in.space();
      value = in.integer(1, max_value, "a value");
    }
    in.newline();
    return values;
  }

  static std::string print(const Sequence& values) {
    std::string text = std::to_string(values.size()) + '\n';
    for (const int value : values) text += std::to_string(value) + ' ';
    text.back() = '\n';
    return text;
  }

  static std::string reference(const Sequence& values) {
    long long count = 0;
    for (std::size_t j = 0; j < values.size(); ++j) {
      for (std::size_t i = 0; i < j; ++i) count += values[i] > values[j] ? 1 : 0;
    }
    return std::to_string(count) + '\n';
  }

  static std::string fast(Sequence values) { return std::to_string(sort_and_count(values)) + '\n'; }

  // Mostly short, and often with few different values, so that equal ones meet.
  static Sequence generate(crosscheck::Random& random) {
    const int longest = random.percent(98) ? 30 : max_length;
    const int largest = random.percent(50) ? 5 : max_value;
    Sequence values(random.between(1, longest));
    for (int& value : values) value = random.between(1, largest);
    return values;
  }

  // The rest is optional.

  // Cuts out a piece, the longest first, or halves every value.
  static std::vector<Sequence> shrink_steps(const Sequence& values) {
    std::vector<Sequence> steps;
    for (auto piece = std::ssize(values) / 2; piece > 0; piece /= 2) {
      for (auto start = std::ssize(values) - piece; start >= 0; start -= piece) {
        Sequence& shorter = steps.emplace_back(values);
        shorter.erase(shorter.begin() + start, shorter.begin() + start + piece);
      }
    }
    Sequence halved = values;
    for (int& value : halved) value = (value + 1) / 2;
    if (halved != values) steps.push_back(halved);
    return steps;
  }

  static std::vector<crosscheck::Mistake<Sequence>> mistakes() {
    const auto with_ties = [](const Sequence& values) {
      long long count = 0;
      for (auto each = values.begin(); each != values.end(); ++each) {
        count += std::count_if(values.begin(), each, [&](int earlier) { return earlier >= *each; });
      }
      return std::to_string(count) + '\n';
    };
    return {{"ties-counted", "a count that takes equal values for an inversion", with_ties}};
  }
};

}  // namespace

crosscheck::Problem crosscheck_problem() { return crosscheck::describe(Inversions{}); }
