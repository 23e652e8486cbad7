#include "doubling.hpp"

#include "crosscheck/harness/describe.hpp"

namespace crosscheck::test {
namespace {

struct Doubling {
  static constexpr const char* name = "doubling";
  static constexpr int most = 1000;

  static int read(Scanner& in) {
    const int number = in.integer(1, most, "the number");
    in.newline();
    return number;
  }
  static std::string print(int number) { return std::to_string(number) + '\n'; }
  static std::string reference(int number) { return print(number + number); }
  static std::string fast(int number) { return print(2 * number); }
  static int generate(Random& random) { return random.between(1, most); }
};

}  // namespace

Problem doubling() { return describe(Doubling{}); }

}  // namespace crosscheck::test
