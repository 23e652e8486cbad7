#include "crosscheck/harness/testset/stored.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {
namespace {

std::function<std::string()> held(std::string text) {
  return [kept = std::make_shared<const std::string>(std::move(text))] { return *kept; };
}

std::function<std::string()> valid_input(const Problem& problem, const fs::path& file) {
  const std::string bytes = read_file(file, problem.reading.max_case_bytes + 1);
  const bool may_be_exact =
      bytes.size() <= problem.reading.max_case_bytes && bytes.ends_with('\n') &&
      std::ranges::all_of(bytes, [](signed char byte) { return byte > 0 && byte != '\r'; });
  if (may_be_exact && is_valid(problem, bytes)) return [file] { return read_file(file); };
  if (problem.reading.takes_whole_file) {
    return held(problem.domain->parse(read_text(file, problem.reading.max_case_bytes + 1)).text);
  }
  const PastedCase pasted = Cases(problem, open_source(file)).only("keep one in each file");
  pasted.given_to([&](std::string_view input) { problem.domain->validate(input); });
  return held(pasted.text());
}

judging::Test answered(const Problem& problem, std::string name,
                       std::function<std::string()> input) {
  judging::Test test = {.name = std::move(name), .input = std::move(input), .is_verified = true};
  if (!problem.lacks_reference) test.answer = held(verified_answer(problem, test.input()));
  return test;
}

// A package's judge runs a test whatever the validators say of it.
std::function<std::string()> input_as_it_is(const Problem& problem, const fs::path& file) {
  try {
    problem.domain->validate(read_file(file, problem.reading.max_case_bytes + 1));
  } catch (const InputError& error) {
    problem.notes.add("an invalid test is run all the same: " + error.message(file.string()));
  }
  return [file] { return read_file(file); };
}

// Throws an InputError.
judging::Test load_test(const Problem& problem, const StoredTest& stored) {
  judging::Test test = {stored.name,
                        (stored.group ? input_as_it_is : valid_input)(problem, stored.input)};
  if (stored.answer) {
    test.answer = [stored] {
      return stored.group ? read_answer(stored) : read_text(*stored.answer);
    };
  } else {
    test = answered(problem, test.name, test.input);
  }
  test.is_sample = stored.is_sample;
  test.group = stored.group;
  return test;
}

std::vector<judging::Test> load_tests(const Problem& problem, std::span<const StoredTest> stored,
                                      int jobs) {
  std::vector<judging::Test> tests(stored.size());
  parallel_for(jobs, stored.size(), [&](std::uint64_t i) {
    try {
      tests[i] = load_test(problem, stored[i]);
    } catch (const InputError& error) {
      throw Error(error.message(stored[i].input.string()));
    }
  });
  return tests;
}

}  // namespace

std::vector<judging::Test> tests_in(const Problem& problem, const fs::path& folder, int jobs) {
  std::vector<StoredTest> stored = tests_under(folder, false);
  if (stored.empty()) throw Error(fmt::format("{} is no folder with .in files", shown(folder)));
  for (StoredTest& test : stored) {
    test.name = test.input.lexically_relative(folder).replace_extension();
    test.is_sample = test.name.starts_with("sample/") || test.name.starts_with("samples/");
  }
  return load_tests(problem, stored, jobs);
}

std::vector<judging::Test> own_samples(const Problem& problem, int jobs) {
  std::vector<StoredTest> samples;
  std::ranges::copy_if(problem.corpus.tests, std::back_inserter(samples), &StoredTest::is_sample);
  return load_tests(problem, samples, jobs);
}

std::vector<judging::Test> own_tests(const Problem& problem, const TestSetPlan& plan) {
  // Some packages keep their tests as generators with fixed seeds.
  const std::vector<StoredTest>& files = problem.corpus.tests;
  const std::size_t count = files.size() + problem.corpus.seeded_tests.size();
  const auto is_mere_sample = [](const StoredTest& test) { return test.is_sample && !test.group; };
  if (count == files.size() && std::ranges::all_of(files, is_mere_sample)) return {};

  std::vector<judging::Test> tests(count);
  Strings faults(count);
  parallel_for(plan.jobs, count, [&](std::uint64_t i) {
    if (i < files.size()) {
      try {
        tests[i] = load_test(problem, files[i]);
      } catch (const InputError& error) {
        faults[i] = error.message(files[i].input.string());
      }
    } else if (std::optional<std::string> input = problem.corpus.seeded_tests[i - files.size()]()) {
      tests[i] = answered(problem, fmt::format("generated-{:03}", i - files.size() + 1),
                          held(std::move(*input)));
    } else {
      throw Error(
          "a test that the package generates cannot be run, so no verdict would be its judge's");
    }
  });
  for (const std::string& fault : faults) {
    if (!fault.empty()) plan.listener.note("left out an invalid test: " + fault);
  }
  std::erase_if(tests, [](const judging::Test& test) { return !test.input; });
  if (tests.empty())
    throw Error(fmt::format("none of the tests of {} is valid", shown(problem.name)));
  return tests;
}

std::vector<judging::Test> generated_tests(const Problem& problem, const TestSetPlan& plan) {
  std::vector<judging::Test> tests = own_samples(problem, plan.jobs);
  if (problem.lacks_reference) {
    // With no answers to wait for, these are the first cases of a hunt.
    for (std::uint64_t number = 0; number < plan.count; ++number) {
      Random random(plan.seed, number);
      tests.push_back({fmt::format("{:03}-case", number + 1),
                       held(problem.domain->generate_nth(random, number).text)});
    }
    return tests;
  }
  for (TestCase& each : build_test_set(problem, plan)) {
    tests.push_back({.name = each.name,
                     .input = held(std::move(each.input)),
                     .answer = held(std::move(each.answer)),
                     .is_verified = true});
  }
  return tests;
}

std::vector<OutputFile> files_of(std::span<const TestCase> cases,
                                 std::string_view answer_extension) {
  std::vector<OutputFile> files;
  for (const TestCase& each : cases) {
    files.push_back({each.name + std::string(answer_extension), each.answer});
    files.push_back({each.name + ".in", each.input});
  }
  return files;
}

Replaced store_test_set(const fs::path& folder, const Problem& problem, std::uint64_t seed,
                        const Requests::Values& request, std::span<const TestCase> cases) {
  auto entries = nlohmann::ordered_json::array();
  for (const TestCase& each : cases) {
    entries.push_back({{"name", each.name},
                       {"classes", each.classes},
                       {"catches", each.catches},
                       {"verified", each.is_verified}});
  }
  return replace_files(folder, files_of(cases, ".ans"),
                       {{"problem", problem.name},
                        {"reference", reference_from(folder, problem)},
                        {"seed", seed},
                        {"request", request},
                        {"cases", entries}});
}

}  // namespace crosscheck
