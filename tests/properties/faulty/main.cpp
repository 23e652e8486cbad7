// The suite of a problem that doubles a number. The environment variable FAULT names a part to
// break.
#include <cstdlib>
#include <stdexcept>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/properties/library/rapidcheck.hpp"
#include "crosscheck/properties/library/suite.hpp"

namespace {

using namespace crosscheck;

bool broken(std::string_view part) {
  const char* fault = std::getenv("FAULT");
  return fault != nullptr && part == fault;
}

void break_down() {
  static std::vector<std::string> hoard;
  if (broken("crash")) std::abort();
  if (broken("exit")) std::_Exit(0);
  if (broken("throw-int")) throw 1;  // NOLINT(misc-throw-by-value-catch-by-reference)
  for (const volatile bool stuck = broken("loop"); stuck;) continue;
  while (broken("hoard")) hoard.emplace_back(1 << 20, 'x');
}

struct Doubling {
  std::string name = "doubling";
  crosscheck::Limits limits = {broken("loop") ? 0.2 : 2, 16};

  static int read(Scanner& in) {
    const int number = in.integer(0, 999, "the number");
    in.newline();
    return broken("read") ? number / 2 : number;
  }
  static std::string print(int number) { return std::to_string(number) + "\n"; }
  static std::string reference(int number) {
    static int calls = 0;
    if (broken("crash-reference") && number >= 37) std::abort();
    return print(number + number + (broken("state") ? calls++ : 0));
  }
  static std::string fast(int number) {
    if (broken("throw")) throw std::logic_error("out of order");
    if (number >= 37) break_down();
    if (broken("first")) std::printf("first case: %d\n", number);
    const bool wrong = (broken("engine") && number >= 37) || (broken("hard") && number >= 950);
    return print(wrong ? 0 : 2 * number);
  }
  static int generate(Random& random) {
    if (broken("stuck")) throw std::logic_error("out of ideas");
    return broken("generate") ? -1 : random.between(0, 900);
  }
};

struct WithOptionalParts : Doubling {
  std::string name = "doubling-plus";

  static std::vector<int> shrink_steps(int number) {
    if (broken("shrink")) return {-1};
    return number == 0 ? std::vector<int>{} : std::vector{number / 2, number - 1};
  }
  static int mutate(int number, Random&) { return broken("mutate") ? -1 : 999 - number; }
  static std::vector<int> hard_cases() { return {999}; }
  static std::vector<FastLaw<int>> fast_laws() {
    return {{"is_short", [](int, std::string_view output) {
               return broken("law") && output.size() > 3 ? properties::Fault("too long")
                                                         : std::nullopt;
             }}};
  }
};

RC_GTEST_PROP(Own, is_small, ()) {
  if (broken("own")) RC_ASSERT(*properties::cases_of(Doubling{}) < 37);
}

}  // namespace

int main(int argc, char** argv) {
  std::array problems = {describe(Doubling{}), describe(WithOptionalParts{})};
  Problem& plus = problems.back();
  plus = with_case_parts(plus, [](detail::CaseParts& parts) {
    if (broken("decode") || broken("encode")) {
      parts.decode = [](auto) { return broken("decode") ? "-1\n" : "0\n"; };
    }
    if (broken("encode")) parts.encode = [](auto) { return Bytes{}; };
  });
  if (broken("length")) plus.reading.max_case_bytes = 2;
  if (broken("check")) plus.check.judge = [](auto, auto, auto) { return Verdict::wrong("never"); };
  if (broken("batch")) {
    plus.fast.answer_tidy = [](auto, std::string& answers) { return !(answers += "?\n").empty(); };
  }
  return properties::run(problems, argc, argv, {{}, "regressions"});
}
