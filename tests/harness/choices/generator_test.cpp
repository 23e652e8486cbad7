#include <numeric>
#include <set>

#include "crosscheck/harness/choices/steering.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/verify.hpp"
#include "readers.hpp"

namespace crosscheck::test {
namespace {

// On how many of 100 seeds the first 200 cases hold one of the kind.
int seeds_that_find(const Problem& problem, const std::function<bool(const std::string&)>& wanted) {
  int found = 0;
  for (int seed = 1; seed <= 100; ++seed) {
    for (int number = 0; number < 200; ++number) {
      Random random(seed, number);
      if (!wanted(problem.domain->generate_nth(random, number).text)) continue;
      ++found;
      break;
    }
  }
  return found;
}

TEST(Discovery, TheUsualSuspectsTurnUpWithin200CasesOnNearlyEverySeed) {
  // Only a long list of large values overflows.
  constexpr int most = 1'000'000;
  constexpr auto read = read_array<5000, -most, most>;
  const std::map<std::string, bool (*)(const Values&)> kinds = {
      {"equal values",
       [](const Values& a) { return std::set(a.begin(), a.end()).size() < a.size(); }},
      {"the lower bound", [](const Values& a) { return std::ranges::min(a) == -most; }},
      {"the upper bound", [](const Values& a) { return std::ranges::max(a) == most; }},
      {"both at once",
       [](const Values& a) { return std::ranges::max(a) - std::ranges::min(a) == 2 * most; }},
      {"the greatest length", [](const Values& a) { return a.size() == 5000; }},
      {"overflow", [](const Values& a) {
         return !std::in_range<int>(std::accumulate(a.begin(), a.end(), 0LL));
       }}};
  const Problem problem = problem_of(read);
  for (const auto& [name, is] : kinds) {
    EXPECT_GE(seeds_that_find(problem, [&, has = is](auto& in) { return has(parsed(read, in)); }),
              95)
        << name;
  }
}

TEST(Discovery, TreesComeAsPathsAndAsStars) {
  const Problem problem = problem_of(read_tree);
  for (const bool star : {false, true}) {
    const auto is_wanted = [&](const std::string& input) {
      const std::vector<Edge> edges = parsed(read_tree, input);
      return edges.size() >= 15 && largest_degree(edges) == (star ? edges.size() : 2);
    };
    EXPECT_GE(seeds_that_find(problem, is_wanted), 90) << star;
  }
}

// The fingerprints were made with release 1.1.0.
TEST(Discovery, AFuzzersStoredBytesKeepTheirCases) {
  const auto cases_of = [](const Problem& problem) {
    std::string all;
    for (int length = 0; length < 200; ++length) {
      Random source(length);
      Bytes bytes(length);
      for (std::uint8_t& byte : bytes) byte = source.bits();
      Steering steering(bytes);
      Random random = Random(0).led_by(steering);
      all += problem.domain->generate(random).text;
    }
    return fingerprint(all);
  };
  EXPECT_EQ(cases_of(problem_of(read_array<5000, -1000, 1000>)), 0xB2EAD336C6C81789);
  EXPECT_EQ(cases_of(problem_of(read_network)), 0xDF5782802232F44F);
  EXPECT_EQ(cases_of(problem_of(read_tree)), 0xAEE526EF2A848D89);
  EXPECT_EQ(cases_of(problem_of(read_grid)), 0xCF035533E2510925);
}

int read_everything(Scanner& in) {
  in.real(-0.5, 1e6, 3, "a real");
  in.space();
  in.word("a word");
  in.space();
  in.word("xyz", 0, 9, "a name");
  in.literal(":");
  in.integer(std::numeric_limits<long long>::min(), std::numeric_limits<long long>::max(), "any");
  in.newline();
  const int n = in.integer(1, 40, "n");
  in.newline();
  in.permutation(n, "p");
  in.newline();
  while (in.integer(0, 9, "a digit") != 0) in.space();
  in.newline();
  return n;
}

TEST(Generator, WhateverItMakesTheReaderAccepts) {
  for (const Problem& problem :
       {problem_of(read_everything), problem_of(read_network), problem_of(read_grid)}) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
      const std::string input = problem.domain->generate(random).text;
      Bytes bytes(random.between(0, 30));
      for (std::uint8_t& byte : bytes) byte = random.bits();
      for (const std::string& each :
           {input, problem.domain->mutate({input}, random).text, problem.domain->decode(bytes).text,
            problem.domain->generate_uniform(random).text}) {
        ASSERT_TRUE(is_valid(problem, each)) << each;
      }
      ASSERT_EQ(problem.domain->decode(problem.domain->encode(input)).text, input);
    }
  }
}

TEST(Generator, AVariantKeepsMostOfItsParent) {
  constexpr auto read = read_array<100, 1, 1000>;
  const Problem problem = problem_of(read);
  const std::string parent = "8\n11 22 33 44 55 66 77 88\n";
  Random random(1);
  int alike = 0;
  for (int round = 0; round < 100; ++round) {
    const std::string variant = problem.domain->mutate({parent}, random).text;
    EXPECT_NE(variant, parent);
    alike += std::ranges::count_if(parsed(read, variant), [](int v) { return v % 11 == 0; }) >= 5;
  }
  EXPECT_GE(alike, 60);
}

TEST(Generator, StoredFuzzInputsKeepTheirMeaning) {
  const Problem problem = problem_of(read_array<100, -5, 1000>);
  const Bytes bytes = {3, 7, 209, 224, 0xFE, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
  EXPECT_EQ(problem.domain->decode(bytes).text, "4\n7 999 -2 0\n");
}

struct Even : Reader<Values> {
  static void validate(const auto& values) {
    if (values.front() % 2 != 0) throw InputError({}, "it is odd");
  }
};

TEST(Generator, KeepsThePromisesOfATemplatedValidate) {
  const Problem problem = describe(Even{{read_array<5, 1, 9>}});
  EXPECT_FALSE(is_valid(problem, "1\n3\n"));
  Random random(1);
  for (int round = 0; round < 100; ++round)
    EXPECT_TRUE(is_valid(problem, problem.domain->generate(random).text));
  EXPECT_THROW((void)describe(Even{{read_array<5, 1, 1>}}).domain->generate(random), Error);
}

TEST(Random, GivesValidStructures) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const int n = random.between(2, 12);
    const int m = random.between(n - 1, n * (n - 1) / 2);
    std::string text = std::to_string(n) + ' ' + std::to_string(m) + '\n';
    for (const auto& [u, v] : random.connected_graph(n, m)) {
      text += std::to_string(u) + ' ' + std::to_string(v) + " 1\n";
    }
    EXPECT_NO_THROW(parsed(read_network, text)) << text;
    const Values order = random.permutation(n);
    EXPECT_EQ(std::set(order.begin(), order.end()).size(), n);
    const double real = random.real(0.1, 0.3, 1);
    EXPECT_TRUE(real == 0.1 || real == 0.2 || real == 0.3) << real;
    EXPECT_EQ(random.word("ab", 5).find_first_not_of("ab"), std::string::npos);
  }
}

}  // namespace
}  // namespace crosscheck::test
