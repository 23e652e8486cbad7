// A description whose own generator draws integers in each way that Random offers.
#pragma once

#include "crosscheck/harness/describe.hpp"

namespace crosscheck::test {

struct EveryDraw {
  using Case = std::vector<long long>;

  static constexpr auto name = "every-draw";
  static Case read(Scanner& in) {
    Case values(in.integer(1, 9, "the length"));
    for (long long& value : values) {
      in.space();
      value = in.integer(-99'999LL, 99'999LL, "a value");
    }
    in.newline();
    return values;
  }
  static std::string print(const Case& values) {
    std::string text = std::to_string(values.size());
    for (const long long value : values) text += ' ' + std::to_string(value);
    return text + '\n';
  }
  static std::string reference(const Case& /*values*/) { return "\n"; }
  static constexpr auto fast = reference;
  static Case generate(Random& random) {
    Case values(random.between(1, 4));
    for (long long& value : values) value = random.between(-70'000, 70'000);
    values.push_back(random.percent(30) ? 1 : 0);
    values.push_back(random.pick(std::vector{2, 3, 5, 7}));
    values.push_back(static_cast<long long>(random.below(300)));
    values.push_back(static_cast<long long>(random.bits() % 1000));
    random.shuffle(values);
    return values;
  }
};

}  // namespace crosscheck::test
