#include "crosscheck/properties/library/suite.hpp"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/plant.hpp"
#include "crosscheck/judge/escape.hpp"
#include "crosscheck/properties/library/generic_laws.hpp"
#include "crosscheck/properties/library/try_law.hpp"

namespace crosscheck::properties {
namespace {

constexpr int usage_error = 2;

Problem planted(const Problem& problem, const std::optional<std::string>& name) {
  return name ? with_mistake(problem, *name).value_or(problem) : problem;
}

std::vector<Law> all_laws(std::span<const Problem> problems, const Extras& extras,
                          const std::optional<std::string>& plant) {
  const auto has_it = [&](const Problem& each) { return with_mistake(each, *plant).has_value(); };
  if (plant && std::ranges::none_of(problems, has_it)) {
    throw Error("no problem has a mistake called " + excerpt(*plant));
  }
  std::vector<Law> laws;
  for (const Problem& problem : problems) {
    std::ranges::move(generic_laws(planted(problem, plant)), std::back_inserter(laws));
    if (!problem.full_rules) continue;
    for (Law& law : generic_laws(*problem.full_rules)) {
      law.name += "_under_full_rules";
      laws.push_back(std::move(law));
    }
  }
  for (const Law& law : extras.laws) {
    laws.push_back(law);
    laws.back().problem = planted(law.problem, plant);
  }
  return laws;
}

// RC_PARAMS can make a failing RC_GTEST_PROP pass, so the suite's own flags take its place.
void configure_rapidcheck(const Settings& settings) {
  if (std::getenv("RC_PARAMS") != nullptr) {
    fmt::print(stderr, "note: RC_PARAMS has no effect here; use --seed and --cases\n");
  }
  const std::string parameters = fmt::format("seed={} max_success={}", settings.seed,
                                             settings.cases.value_or(cases_per_round));
  setenv("RC_PARAMS", parameters.c_str(), 1);
}

class Suite {
 public:
  explicit Suite(Settings settings) : settings_(std::move(settings)) {}

  // `law` must outlive the run.
  void add(const Law& law) {
    const testing::TestInfo* test = testing::RegisterTest(
        suite_name(law.problem).c_str(), law.name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
        [this, &law]() -> testing::Test* { return new Test(*this, law); });
    cases_[test] = law.cases;
  }

 private:
  class Test : public testing::Test {
   public:
    Test(const Suite& suite, const Law& law) : suite_(suite), law_(law) {}

    void TestBody() override {
      if (const auto report = try_law(law_, suite_.settings_, suite_.seconds_for(law_))) {
        ADD_FAILURE() << *report;
      }
    }

   private:
    const Suite& suite_;
    const Law& law_;
  };

  // The laws that the filter has chosen share the time as they share the cases of a normal run.
  [[nodiscard]] std::optional<double> seconds_for(const Law& law) const {
    if (!settings_.seconds) return std::nullopt;
    double all_cases = 0;
    for (const auto& [test, cases] : cases_) all_cases += test->should_run() ? cases : 0;
    return *settings_.seconds * law.cases / all_cases;
  }

  Settings settings_;
  std::map<const testing::TestInfo*, int> cases_;
};

}  // namespace

int run(std::span<const Problem> problems, int argc, char** argv, const Extras& extras) {
  try {
    const bool wants_help = std::any_of(
        argv, argv + argc, [](std::string_view word) { return word == "--help" || word == "-h"; });
    testing::InitGoogleTest(&argc, argv);
    if (wants_help) {
      fmt::print("\n{}", usage);
      return 0;
    }
    Settings settings = parse_settings({argv + 1, argv + argc});
    settings.regressions = extras.regressions;
    const std::vector<Law> laws = all_laws(problems, extras, settings.plant);
    Suite suite(settings);
    for (const Law& law : laws) suite.add(law);
    configure_rapidcheck(settings);
    fmt::print(stderr, "Seed: {}\n", settings.seed);

    const int result = RUN_ALL_TESTS();
    // The first shard gets the first law that matches. A later one may rightly get none.
    const char* const shard = std::getenv("GTEST_SHARD_INDEX");
    const bool is_first = shard == nullptr || std::string_view(shard) == "0";
    if (is_first && testing::UnitTest::GetInstance()->test_to_run_count() == 0) {
      throw Error("the filter matches no law; --gtest_list_tests names them");
    }
    return result;
  } catch (const std::exception& error) {
    fmt::print(stderr, "error: {}\n", error.what());
    return usage_error;
  }
}

}  // namespace crosscheck::properties
