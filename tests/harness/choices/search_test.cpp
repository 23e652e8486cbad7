#include "crosscheck/harness/choices/search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/verify.hpp"
#include "readers.hpp"

namespace crosscheck::test {
namespace {

Scored searched(const Problem& problem, const std::function<double(const std::string&)>& of_text,
                int seed, int steps) {
  const Score score = [&](const Case& each) { return of_text(each.text); };
  double taken = 0;
  return search_by_score(*problem.domain, {score, [&] { return ++taken / steps; }}, Random(seed));
}

constexpr auto read_dozen = read_array<12, 0, 999>;

// No style of the generator comes near it.
double nearness_to_a_secret(const Values& values) {
  constexpr std::array secret = {271, 828, 182, 845, 904, 523};
  double far = 1000.0 * std::abs(std::ssize(values) - std::ssize(secret));
  for (std::size_t i = 0; i < std::min(values.size(), secret.size()); ++i) {
    far += std::abs(values[i] - secret[i]);
  }
  return -far;
}

TEST(Search, ReachesACaseThatLuckNeverGives) {
  const auto score = [](auto& input) { return nearness_to_a_secret(parsed(read_dozen, input)); };
  for (int seed = 1; seed <= 10; ++seed) {
    EXPECT_EQ(searched(problem_of(read_dozen), score, seed, 8000).input.text,
              "6\n271 828 182 845 904 523\n");
  }
}

TEST(Search, ScoresOnlyValidCasesAndNoneTwice) {
  const Problem problem = problem_of(read_network);
  std::set<std::string> seen;
  const auto score = [&](const std::string& input) {
    EXPECT_TRUE(is_valid(problem, input) && seen.insert(input).second) << input;
    const Network network = parsed(read_network, input);
    return static_cast<double>(largest_degree(network.edges));
  };
  EXPECT_GE(searched(problem, score, 1, 400).score, 250);
}

struct Sevens : Reader<Values> {
  static std::string generate(Random& random) {
    Values values(random.between(1, 12));
    for (int& value : values) value = 7 * random.between(0, 140);
    return fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
  }
  static double search_score(const Values& values) { return nearness_to_a_secret(values); }
};

TEST(Search, ADescriptionsScoreGivesHardCasesThatKeepItsGeneratorsPromises) {
  const std::vector<std::string> hard = describe(Sevens{{read_dozen}}).corpus.hard_cases();
  ASSERT_FALSE(hard.empty());
  for (const std::string& input : hard) EXPECT_EQ(input, "6\n273 826 182 847 903 525\n");
}

}  // namespace
}  // namespace crosscheck::test
