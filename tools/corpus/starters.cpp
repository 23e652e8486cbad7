// Breeds the 300 cases that together cover the most of one problem's features, and writes them to
// FOLDER/PROBLEM.in, the strongest first. It goes on from the starters that are compiled in.
//
// The stored starters come from `starters corpus/starters PROBLEM 150`. After a change to the hard
// cases, a generator or the features, make them anew, rebuild, and update the hashes in
// tests/harness/testset/gen_test.cpp.
#include <set>

#include "command_line.hpp"
#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/harness/testset/build.hpp"
#include "crosscheck/problems/problems.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t starter_count = 300;
constexpr std::size_t children_per_round = 3000;

// Mostly a variant of the elite, whose first third is what a default set and a short hunt get.
std::string child_of(const std::vector<Profile>& elite, const Problem& problem, Random& random) {
  if (elite.empty() || random.percent(5)) return problem.domain->generate(random).text;
  const std::size_t parent = random.below(random.percent(50) ? elite.size() / 3 : elite.size());
  std::string child = problem.domain->mutate({elite[parent].input}, random).text;
  while (random.percent(25)) child = problem.domain->mutate({child}, random).text;
  return child;
}

std::vector<Profile> next_elite(std::vector<Profile> elite, const Problem& problem, int round) {
  std::vector<Profile> pool(children_per_round);
  parallel_for(available_cores(), pool.size(), [&](std::uint64_t i) {
    Random random(round, i);
    pool[i] = traits_of(problem, {child_of(elite, problem, random)});
  });
  // The children come first and so win ties, which lets the elite drift across plateaus.
  std::ranges::move(elite, std::back_inserter(pool));
  std::set<std::string> seen;
  std::erase_if(pool, [&](const Profile& each) { return !seen.insert(each.input).second; });

  elite.clear();
  for (const std::size_t place : strongest_first(pool, starter_count)) {
    elite.push_back(std::move(pool[place]));
  }
  return elite;
}

void breed(const fs::path& folder, Problem problem, int rounds) {
  std::vector<Profile> elite;
  for (const std::string& input : problem.corpus.starters())
    elite.push_back(traits_of(problem, {input}));
  for (int round = 0; round < rounds; ++round) elite = next_elite(std::move(elite), problem, round);

  // The last choice also weighs the catalogue, which is too slow to run on every child.
  std::vector<std::string> candidates = problem.corpus.hard_cases();
  for (const Profile& profile : elite) candidates.push_back(profile.input);
  problem.corpus.hard_cases = [&] { return candidates; };
  problem.corpus.starters = [] { return std::vector<std::string>(); };
  std::string text;
  for (const TestCase& each :
       build_test_set(problem, {.count = starter_count, .jobs = available_cores()})) {
    text += each.input;
  }
  write_file(folder / (problem.name + ".in"), text);
}

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) {
  using namespace crosscheck;
  std::string folder;
  std::string problem;
  int rounds = 0;
  return run_tool(argc, argv, {{"FOLDER", &folder}, {"PROBLEM", &problem}, {"ROUNDS", &rounds}},
                  [&] { breed(folder, builtin_problem(problem), rounds); });
}
