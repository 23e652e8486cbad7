// Prints what it costs to shrink long arrays, and to run passing cases under a guard.
#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/resource.h>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/describe.hpp"
#include "crosscheck/harness/guard/guard.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::bench {
namespace {

using Values = std::vector<int>;

constexpr std::array needles = {5, 77, 404};

// Its solvers cost next to nothing, so the harness's share is as large as it can be.
struct Sum {
  static constexpr auto name = "sum";
  int longest;

  [[nodiscard]] Values read(Scanner& in) const {
    const int length = in.integer(1, longest, "the length");
    in.newline();
    Values values = in.integers(length, 1, 1'000'000'000, "a value");
    in.newline();
    return values;
  }
  static std::string reference(const Values& values) {
    return fmt::format("{}\n", std::accumulate(values.begin(), values.end(), 0LL));
  }
  static constexpr auto fast = reference;
};

rusage usage_of(int whom) {
  rusage usage{};
  getrusage(whom, &usage);
  return usage;
}

// Of this process, and of its children that have ended.
double cpu_seconds() {
  double sum = 0;
  for (const rusage& usage : {usage_of(RUSAGE_SELF), usage_of(RUSAGE_CHILDREN)}) {
    for (const timeval time : {usage.ru_utime, usage.ru_stime}) {
      sum += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
  }
  return sum;
}

// In a process of its own, whose peak memory is then that of this row.
void print_shrinking(std::string_view need, int length,
                     const std::function<bool(const Values&)>& breaks) {
  Guard guard({}, [&](const std::string&) {
    Values values(length);
    Random random(1);
    for (int& value : values) value = random.between(1000, 1'000'000'000);
    for (const int needle : needles) values[random.below(length)] = needle;
    const Sum sum{length};
    const auto fails = [&](const Case& input) { return breaks(detail::parse(sum, input.text)); };
    const Shrunk shrunk =
        shrink(*describe(sum).domain, {fmt::format("{}\n{}\n", length, fmt::join(values, " "))},
               {fails, 600});
    return fmt::format("| {} | {} | {} | {} | {:.2f} | {} |\n", need, length,
                       std::stoi(shrunk.best.text), shrunk.evaluations, cpu_seconds(),
                       usage_of(RUSAGE_SELF).ru_maxrss / 1024);
  });
  fmt::print("{}", std::get<std::string>(guard.call("")));
  std::fflush(stdout);
}

// What the `differential` law does.
std::string compare_solvers(const Problem& problem, int cases) {
  for (int number = 0; number < cases; ++number) {
    Random random(1, number);
    const std::string input = problem.domain->generate_nth(random, number).text;
    const Watched watched(Work::check, input);
    if (auto difference = find_difference(problem, input)) return *difference;
  }
  return "";
}

void print_guarding(int longest, int cases) {
  const Problem problem = describe(Sum{longest});
  double plain = 1e9;
  double guarded = 1e9;
  for (int round = 0; round < 9; ++round) {
    const double start = cpu_seconds();
    compare_solvers(problem, cases);
    const double middle = cpu_seconds();
    Guard({}, [&](const std::string&) {
      return compare_solvers(watched(problem), cases);
    }).call("");
    plain = std::min(plain, middle - start);
    guarded = std::min(guarded, cpu_seconds() - middle);
  }
  fmt::print("| {} | {:.1f} | {:+.1f}% |\n", longest, 1e6 * plain / cases,
             100 * (guarded / plain - 1));
  std::fflush(stdout);
}

}  // namespace
}  // namespace crosscheck::bench

int main() try {
  using namespace crosscheck::bench;
  std::puts("| The bug needs | Values | Left | Evaluations | CPU seconds | Peak MB |");
  std::puts("| --- | ---: | ---: | ---: | ---: | ---: |");
  std::fflush(stdout);
  for (const int length : {25'000, 100'000, 400'000}) {
    print_shrinking("Three of them", length, [](const Values& values) {
      return std::ranges::all_of(needles, [&](int v) { return std::ranges::count(values, v) > 0; });
    });
  }
  print_shrinking("Over 65,535", 100'000, [](const Values& all) { return all.size() > 65'535; });

  std::puts("\n| Longest array | Microseconds a case | With the guard |\n| ---: | ---: | ---: |");
  std::fflush(stdout);
  print_guarding(10, 50'000);
  print_guarding(2000, 5000);
  print_guarding(100'000, 128);
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}
