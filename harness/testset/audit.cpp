#include "crosscheck/harness/testset/audit.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "crosscheck/harness/io/text/lines.hpp"
#include "crosscheck/harness/oracle/answers.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/testset/mistakes.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t most_answer_bytes = std::size_t{1} << 26;

// What is known of one case by itself.
struct Examination {
  std::optional<Profile> profile;  // If the input is valid. It holds only the hash of that.
  std::optional<std::string> fault;
  bool is_too_hard = false;  // For the reference, so that the stored answer is taken on trust.
  std::function<std::string()> answer;  // A right one, if there is any.
};

fs::path beside(fs::path input, const char* extension) {
  return input.replace_extension(extension);
}

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

void examine_answers(const Problem& problem, const fs::path& folder, const fs::path& name,
                     const std::string& input, Examination& result) {
  const auto right = settled_answer(problem, input, Patience::time_limit, Purpose::show);
  result.is_too_hard = !right;
  for (const fs::path& file : {beside(name, ".ans"), beside(name, ".out")}) {
    if (!is_file(folder / file) || result.fault) continue;
    result.answer = [path = folder / file] { return read_text(path, most_answer_bytes); };
    if (!right) continue;
    const Verdict verdict = problem.check(input, result.answer(), right->text);
    if (!verdict.accepted()) result.fault = fmt::format("{}: {}", shown(file), verdict.reason);
  }
  if (!result.answer) {
    result.fault =
        fmt::format("{}: the answer is missing: no .ans or .out file is beside it", shown(name));
  }
  if (result.fault && right) result.answer = [right] { return right->text; };
}

Examination examine(const Problem& problem, const fs::path& folder, const fs::path& name) {
  try {
    const std::string input =
        read_exactly(open_source(folder / name), problem.reading.max_case_bytes);
    problem.domain->validate(input);
    Examination result;
    examine_answers(problem, folder, name, input, result);
    result.profile = profile_of(problem, {input});
    result.profile->input = sha256(input);
    return result;
  } catch (const InputError& error) {
    return {std::nullopt, error.message(name.string())};
  }
}

void try_submissions(const Problem& problem, std::span<const judging::Test> tests, int jobs,
                     const Listener& listener, Audit& result) {
  const std::vector<judging::Entry> entries = wrong_entries(problem, result.gaps.mistakes);
  if (entries.empty() || tests.empty()) return;
  for (const judging::Score& score :
       judging::judge(problem, entries, tests, jobs, listener.progress)) {
    if (!has_run(score, listener)) --result.mistakes;
    if (score.verdict == Outcome::no_failure) continue;
    std::erase(result.gaps.mistakes, name_of_submission(score.entry.solution.file));
  }
}

// The answers that are audited may be the problem's own, and then they are no witness.
Problem without_tests_under(Problem problem, const fs::path& folder) {
  const fs::path audited = fs::canonical(folder) / "";
  std::erase_if(problem.corpus.tests, [&](const StoredTest& test) {
    return fs::canonical(test.input).native().starts_with(audited.native());
  });
  if (problem.stored_answers) {
    problem.stored_answers = Problem::Solver(std::make_shared<StoredAnswers>(problem));
  }
  return problem;
}

}  // namespace

Audit audit(const Problem& whole, const fs::path& folder, int jobs, const Listener& listener) {
  std::vector<fs::path> names = files_under(folder, ".in");
  if (names.empty()) throw Error(fmt::format("{} holds no .in file", shown(folder)));
  const Problem problem = without_tests_under(whole, folder);
  const bool uses_out = is_file(beside(names.front(), ".out"));
  for (fs::path& name : names) name = name.lexically_relative(folder);

  std::vector<Examination> examinations(names.size());
  parallel_for(jobs, names.size(),
               [&](std::uint64_t i) { examinations[i] = examine(problem, folder, names[i]); });

  Audit result{.cases = names.size(),
               .gaps = known_gaps(problem),
               .mistakes = known_mistakes(problem).size(),
               .answer_extension = uses_out ? ".out" : ".ans"};
  std::map<std::string_view, fs::path> first_with;
  std::vector<judging::Test> tests;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto& [profile, fault, is_too_hard, answer] = examinations[i];
    if (fault) (profile ? result.wrong_answers : result.invalid).push_back({names[i], *fault});
    if (!profile) continue;
    result.gaps.close(*profile);
    if (answer) {
      tests.push_back({.name = names[i],
                       .input = [file = folder / names[i]] { return read_file(file); },
                       .answer = answer,
                       .is_verified = !is_too_hard});
    }
    if (const auto [first, is_new] = first_with.try_emplace(profile->input, names[i]); !is_new) {
      result.duplicates.push_back({names[i], fmt::format("{}: the same input as {}",
                                                         shown(names[i]), shown(first->second))});
    }
  }
  if (const auto count = std::ranges::count_if(examinations, &Examination::is_too_hard)) {
    listener.note(fmt::format("the reference is too slow for {}, whose answers are not checked",
                              counted(count, "case")));
  }
  try_submissions(problem, tests, jobs, listener, result);
  return result;
}

}  // namespace crosscheck
