#include "crosscheck/tests/support/doubling.hpp"

#include "crosscheck/harness/describe.hpp"

namespace crosscheck::test {
namespace {

struct Bare {
  static constexpr std::string_view name = "doubling";
  static int read(Scanner& in) {
    const int number = in.integer(1, 1000, "the number");
    in.newline();
    return number;
  }
  static std::string print(int number) { return std::to_string(number) + '\n'; }
  static std::string reference(int number) { return print(number + number); }
  static std::string fast(int number) { return print(number << 1); }
  static int generate(Random& random) { return random.between(1, 1000); }
};

struct Full : Bare {
  static constexpr bool shrinks_choices = false;

  static std::vector<int> hard_cases() { return {777}; }
  static std::vector<int> shrink_steps(int number) {
    std::vector<int> steps;
    for (int less = number - 1; less > 0; less /= 2) steps.push_back(number - less);
    return steps;
  }
  static std::vector<CaseClass> classes() { return {{"large", "is large"}, {"odd", "is odd"}}; }
  static std::vector<std::string> classify(int number) {
    std::vector<std::string> names;
    if (number >= 500) names.emplace_back("large");
    if (number % 2 == 1) names.emplace_back("odd");
    return names;
  }
  static std::vector<Mistake<int>> mistakes() {
    const auto zero_if = [](bool (*wrong)(int)) {
      return [wrong](int number) { return reference(wrong(number) ? 0 : number); };
    };
    return {{"large", "a fear of size", zero_if([](int n) { return n >= 500; })},
            {"large-too", "its twin", zero_if([](int n) { return n > 499; })},
            {"large-odd", "a fear of odd size", zero_if([](int n) { return n >= 500 && n % 2; })}};
  }
};

}  // namespace

Problem doubling() { return describe(Bare{}); }
Problem full_doubling() { return describe(Full{}); }

}  // namespace crosscheck::test
