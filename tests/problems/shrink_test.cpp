
#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/problems/problems.hpp"
#include "crosscheck/tests/support/shrinking.hpp"

namespace crosscheck {
namespace {

using Fails = std::function<bool(const std::string&)>;

Fails is_in_class(const Problem& problem, const std::string& name) {
  return [&problem, name](const std::string& input) {
    return std::ranges::count(problem.traits.classify(input), name) > 0;
  };
}

// What ten generated cases that fail shrink to.
std::set<std::string> minima(const Problem& problem, const Fails& fails) {
  std::set<std::string> results;
  Random random(2);
  for (int found = 0; found < 10;) {
    const std::string input = problem.domain->generate(random).text;
    if (!fails(input)) continue;
    ++found;
    results.insert(test::shrunk_by(problem, {input}, fails).best.text);
  }
  return results;
}

std::set<std::string> first_lines(const std::set<std::string>& inputs) {
  std::set<std::string> lines;
  for (const std::string& input : inputs) lines.insert(input.substr(0, input.find('\n')));
  return lines;
}

using Texts = std::set<std::string>;

TEST(Shrinker, AFailureOnEveryCaseShrinksToTheFirstCase) {
  const auto always = [](const std::string&) { return true; };
  EXPECT_EQ(minima(builtin_problem("13460"), always), Texts{"3 5\n#####\n#RBO#\n#####\n"});
  EXPECT_EQ(minima(builtin_problem("15671"), always), Texts{"1\n2 3\n"});
}

TEST(Shrinker, MarbleFailuresReachTheirKnownMinima) {
  const Problem& problem = builtin_problem("13460");
  EXPECT_EQ(minima(problem, is_in_class(problem, "red-then-blue-drop")),
            Texts{"3 5\n#####\n#BRO#\n#####\n"});
  EXPECT_EQ(minima(problem, is_in_class(problem, "tilts-1")), Texts{"3 5\n#####\n#ROB#\n#####\n"});
  // Two tilts need two inner rows and three inner columns.
  EXPECT_EQ(first_lines(minima(problem, is_in_class(problem, "tilts-2"))), Texts{"4 5"});
  EXPECT_EQ(first_lines(minima(problem, is_in_class(problem, "longest-roll-down"))), Texts{"10 4"});
}

TEST(Shrinker, OthelloFailuresReachTheirKnownMinima) {
  const Problem& problem = builtin_problem("15671");
  const auto white_wins = [&](const std::string& input) {
    return problem.engine(input).ends_with("White\n");
  };
  EXPECT_EQ(first_lines(minima(problem, white_wins)), Texts{"4"});
  EXPECT_EQ(minima(*problem.full_rules, is_in_class(*problem.full_rules, "draw")),
            Texts{"2\n2 3\n2 2\n"});
  // No disc can reach a corner before the fifth move.
  const auto takes_corner = [](const std::string& input) {
    return input.find("\n1 1\n") != std::string::npos;
  };
  EXPECT_EQ(first_lines(minima(problem, takes_corner)), Texts{"5"});
}

TEST(Shrinker, StepsAreValidAndNeverLeadBack) {
  for (const Problem* problem : {&builtin_problem("15653"), &builtin_problem("15671"),
                                 builtin_problem("15671").full_rules.get()}) {
    Random random(2);
    for (int walk = 0; walk < 15; ++walk) {
      std::set<std::string> passed;
      for (std::vector<std::string> steps{problem->domain->generate(random).text};
           !steps.empty();) {
        const std::string input = random.pick(steps);
        passed.insert(input);
        steps = problem->domain->steps_from(input);
        for (const std::string& step : steps) {
          ASSERT_NO_THROW(problem->domain->validate(step)) << input << step;
          ASSERT_FALSE(passed.contains(step)) << input << step;
        }
      }
    }
  }
}

}  // namespace
}  // namespace crosscheck
