#include "crosscheck/harness/folders/open_problem.hpp"

#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/folders/checker.hpp"
#include "crosscheck/harness/folders/folder_domain.hpp"
#include "crosscheck/harness/folders/folder_package.hpp"
#include "crosscheck/harness/folders/program_interactor.hpp"
#include "crosscheck/harness/folders/program_witness.hpp"
#include "crosscheck/harness/format/source.hpp"
#include "crosscheck/harness/oracle/laws.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

// The programs of a problem, which refer to each other and so live and die together.
struct Folder {
  Folder(Parts own_parts, const Problem::Notes& notes)
      : parts(std::move(own_parts)),
        validity(parts, cache),
        checker(parts.checker
                    ? std::make_unique<PartProgram>("checker", *parts.checker, parts, cache)
                    : nullptr),
        answers_new_cases(can_answer_new_cases()),
        domain(parts, cache, validity, notes, cases()) {
    if (parts.reference && !parts.interactor) {
      reference.emplace(ProgramWitness::Duty::required, "reference", *parts.reference, parts, cache,
                        notes);
    }
    if (!answers_new_cases && (parts.reference || parts.interactor)) {
      notes.add(std::string("no new case is made, as ") + why_no_answer());
    }
  }

  [[nodiscard]] bool can_answer_new_cases() const {
    if (!parts.interactor) {
      return parts.reference &&
             (!checker || parts.groups.empty() || answers_are_outputs(*checker, parts));
    }
    // Only a checker's answer file can be had from the reference.
    return (checker && parts.reference) ||
           std::ranges::none_of(parts.tests, [](const StoredTest& test) {
             return test.answer && !tokens(read_answer(test)).empty();
           });
  }

  [[nodiscard]] FolderDomain::Cases cases() const {
    const bool lacks_validator =
        !parts.lost_validators.empty() && !parts.format && parts.generators.empty();
    return (answers_new_cases || parts.lacks_reference()) && !lacks_validator
               ? FolderDomain::Cases::any
               : FolderDomain::Cases::only_stored;
  }

  [[nodiscard]] const char* why_no_answer() const {
    if (parts.interactor) return "the interactor is given answer files that no solution prints";
    return parts.reference ? "the checker wants answer files that no solution prints"
                           : "the problem has no reference";
  }

  [[noreturn]] void refuse_new_case() const {
    throw Error(std::string("only a test that is stored with its answer can be judged, as ") +
                why_no_answer());
  }

  // Those that every search runs. The other witnesses are compiled only if they are asked.
  std::vector<PartProgram*> programs() {
    std::vector<PartProgram*> all;
    if (reference) all.push_back(&reference->part());
    for (PartProgram& validator : validity.validators()) all.push_back(&validator);
    if (checker) all.push_back(checker.get());
    if (interactor) all.push_back(&interactor->part());
    append(all, domain.generators());
    return all;
  }

  Parts parts;
  BuildCache cache;
  std::optional<ProgramWitness> reference;
  std::deque<ProgramWitness> other_witnesses;
  Validity validity;
  std::unique_ptr<PartProgram> checker;
  bool answers_new_cases;
  FolderDomain domain;
  std::optional<ProgramInteractor> interactor;
};

using SharedFolder = std::shared_ptr<Folder>;

Problem::Reading reading_of(const Folder& folder) {
  const std::optional<format::Format>& format = folder.validity.format();
  Problem::Reading reading = {.max_case_bytes = most_folder_case_bytes,
                              .case_length = [](std::string_view text) { return text.size(); },
                              .takes_whole_file = !format || format->takes_whole_file(),
                              .has_promises = !folder.parts.validators.empty()};
  if (!format) return reading;
  reading.case_length = [read = reader_of(*format)](std::string_view text) {
    Scanner in(text);
    read(in);
    return in.offset();
  };
  return reading;
}

void add_programs_as_witnesses(Problem& problem, const SharedFolder& folder) {
  using enum ProgramWitness::Duty;
  const Parts& parts = folder->parts;
  const auto solver_of = [&](ProgramWitness& witness) {
    return Problem::Solver(std::shared_ptr<Witness>(folder, &witness));
  };
  const auto another = [&](ProgramWitness::Duty duty, const char* role, const Part& part) {
    return solver_of(folder->other_witnesses.emplace_back(duty, role, part, parts, folder->cache,
                                                          problem.notes));
  };

  if (!folder->reference) {
    problem.reference = {[folder](auto) -> std::string { folder->refuse_new_case(); },
                         [](auto) { return false; }};
    return;
  }
  problem.reference = solver_of(*folder->reference);
  if (parts.engine) problem.engine = another(required, "engine", *parts.engine);
  for (const auto& [program, verdicts, rule] : parts.submissions) {
    if (verdicts != Strings{"accepted"} || program == parts.reference->file) continue;
    if (!parts.fitted({.file = program}).obstacle.empty()) continue;
    problem.accepted.push_back(another(optional, "accepted submission", {program}));
  }
}

void add_interactor(Problem& problem, const SharedFolder& folder,
                    const std::shared_ptr<StoredAnswers>& stored) {
  // The folder must not own what owns it, and the interactor cannot outlive the problem's
  // reference.
  const auto flags_of = [&folder = *folder, &tests = *stored](std::string_view input) {
    if (folder.parts.groups.empty()) return Strings();
    const StoredTest* const test = tests.test_of(input);
    const std::vector<std::size_t> groups = test != nullptr && test->group
                                                ? std::vector{*test->group}
                                                : folder.validity.groups_of(input);
    return folder.parts.groups[groups.empty() ? 0 : groups.front()].output_flags;
  };
  folder->interactor.emplace(folder->parts, folder->cache, folder->checker.get(), flags_of,
                             problem.notes);
  problem.interactor = std::shared_ptr<Interactor>(folder, &*folder->interactor);
  problem.reference = [folder, stored](std::string_view input) {
    if (const StoredTest* const test = stored->test_of(input)) return read_answer(*test);
    if (!folder->answers_new_cases) folder->refuse_new_case();
    return folder->interactor->answer_of(input);
  };
  problem.check = {
      .judge = [](auto...) -> Verdict { throw Error("only the interactor can judge an output"); },
      .is_custom = true};
}

Problem::Check check_of(const SharedFolder& folder, const TestGroup& group) {
  if (!folder->checker) return check_by(group.comparison, group.blanks);
  const auto judge = [folder, flags = group.output_flags](auto... texts) {
    return ask_checker(*folder->checker, *folder->parts.checker, flags, texts...);
  };
  return {.judge = judge, .is_custom = true, .program = folder->checker->file()};
}

// Some of them may not exist.
std::vector<fs::path> files_of(Folder& folder) {
  const Parts& parts = folder.parts;
  std::vector<fs::path> files;
  for (const PartProgram* part : folder.programs()) files.push_back(part->file());
  for (const ProgramWitness& witness : folder.other_witnesses) files.push_back(witness.program());
  if (parts.interactor && parts.reference) files.push_back(parts.reference->file);
  if (parts.format) files.push_back(*parts.format);
  std::set<fs::path> places;  // Of settings.
  if (parts.folder) places = {*parts.folder, *parts.folder / "data"};
  for (const StoredTest& test : parts.tests) {
    files.push_back(test.input);
    if (test.answer) files.push_back(*test.answer);
    if (test.group) files.push_back(fs::path(test.input).replace_extension(".yaml"));
    places.insert({test.input.parent_path(), test.input.parent_path().parent_path()});
  }
  for (const fs::path& place : places) {
    for (const char* name :
         {"problem.yaml", "info.toml", "metadata.yaml", "testdata.yaml", "test_group.yaml"}) {
      files.push_back(place / name);
    }
  }
  return files;
}

// A stored case must pass in each group that holds it. A new one could be put in any group that
// admits it, so its output is wrong only if it is so in them all.
Problem::Check check_of_any_case(const SharedFolder& folder,
                                 const std::shared_ptr<StoredAnswers>& stored,
                                 const std::vector<Problem::Check>& checks) {
  const Parts& parts = folder->parts;
  Problem::Check check = check_of(folder, parts.all_groups().front());
  if (checks.empty() || (parts.judges_groups_alike() && folder->answers_new_cases)) return check;
  check.is_custom = true;
  check.comparison.reset();
  check.judge = [=](std::string_view input, std::string_view output, std::string_view answer) {
    const std::vector<const StoredTest*> tests = stored->tests_of(input);
    if (tests.empty() && !folder->answers_new_cases) folder->refuse_new_case();
    std::optional<Verdict> verdict;
    for (const StoredTest* test : tests) {
      if (!test->group || read_answer(*test) != read_answer(*tests.front())) continue;
      verdict = checks[*test->group](input, output, answer);
      if (!verdict->accepted()) break;
    }
    if (verdict) return *verdict;
    for (const std::size_t group : folder->validity.groups_of(input)) {
      verdict = checks[group](input, output, answer);
      if (verdict->accepted()) break;
    }
    return verdict ? *verdict : checks.back()(input, output, answer);
  };
  return check;
}

void add_witnesses_and_check(Problem& problem, const SharedFolder& folder,
                             const std::shared_ptr<StoredAnswers>& stored) {
  problem.stored_answers = Problem::Solver(stored);
  add_programs_as_witnesses(problem, folder);
  for (const TestGroup& group : folder->parts.groups) {
    problem.group_checks.push_back(check_of(folder, group));
    // Its judge would go by such a checker, so a stored test does.
    problem.group_checks.back().may_accept_all = true;
  }
  problem.check = check_of_any_case(folder, stored, problem.group_checks);
}

Problem::Programs programs_of(const SharedFolder& folder) {
  const Parts& parts = folder->parts;
  Problem::Programs programs = {.files = files_of(*folder),
                                .include_folders = parts.include_folders,
                                .are_confined = parts.isolation != Isolation::none};
  programs.fit = [folder](Solution& solution) { solution = folder->parts.fitted(solution); };
  for (PartProgram* part : folder->programs()) {
    programs.builds.emplace_back([folder, part] { part->program(); });
  }
  programs.identity = [folder, &parts] {
    std::string identity;
    for (PartProgram* part : folder->programs()) identity += identity_of(part->program());
    for (const Part& generator : parts.generators) {
      for (const std::string& word : generator.arguments) identity += word + ' ';
    }
    if (parts.format) identity += read_file(*parts.format);
    for (const StoredTest& test : parts.tests) identity += test.name;
    for (const TestGroup& group : parts.all_groups()) {
      const std::optional<Tolerance>& within = group.comparison.tolerance;
      if (within) identity += fmt::format("{} {}", within->absolute, within->relative);
      for (const std::string& flag : group.output_flags) identity += flag;
    }
    return identity;
  };
  return programs;
}

void require_stored_answers(const Parts& parts) {
  if ((parts.needs_reference && !parts.does_without_answers) || parts.tests.empty()) {
    throw Error(
        "the problem has no reference: add a program such as reference.py or reference.cpp");
  }
  for (const StoredTest& test : parts.tests) {
    if (test.answer) continue;
    throw Error(shown(test.input) + " has no answer beside it, and the problem has no reference");
  }
}

// Some rules show that they cannot be met only when a case is made.
void require_a_case(const format::Format& format, const fs::path& file) {
  try {
    Random random(0);
    (void)ReaderDomain(reader_of(format), nullptr, most_folder_case_bytes)
        .generate_sized(random, 0);
  } catch (const Error& error) {
    throw Error(shown(file) + ": the rules cannot be met: " + error.what());
  }
}

std::shared_ptr<const Laws> laws_of(const format::Format& format, const Parts& parts) {
  if (format.laws().empty()) return nullptr;
  if (parts.interactor) {
    throw Error(shown(*parts.format) +
                ": laws compare outputs, and an interactive problem has none");
  }
  try {
    return std::make_shared<Laws>(format, parts.is_late);
  } catch (const InputError& error) {
    throw Error(error.message(parts.format->string()));
  }
}

}  // namespace

Problem open_problem(Parts parts) {
  if (!parts.reference && !parts.interactor && !parts.lacks_reference())
    require_stored_answers(parts);
  Problem problem = {.name = parts.name,
                     .title = parts.kept.title.empty() ? parts.name : parts.kept.title,
                     .limits = parts.limits,
                     .output_bytes = parts.output_bytes};
  for (const std::string& note : parts.notes) problem.notes.add(note);
  const auto folder = std::make_shared<Folder>(parts, problem.notes);
  if (parts.format) require_a_case(*folder->validity.format(), *parts.format);

  problem.domain = std::shared_ptr<const Domain>(folder, &folder->domain);
  problem.reading = reading_of(*folder);
  problem.corpus.tests = parts.tests;
  for (std::size_t index = 0; index < folder->domain.seeded_count(); ++index) {
    problem.corpus.seeded_tests.emplace_back(
        [folder, index] { return folder->domain.seeded(index); });
  }
  const auto stored = std::make_shared<StoredAnswers>(problem);
  (parts.interactor ? add_interactor : add_witnesses_and_check)(problem, folder, stored);
  problem.lacks_reference = parts.lacks_reference();
  if (parts.format) problem.laws = laws_of(*folder->validity.format(), parts);
  problem.remarks = [folder, laws = std::weak_ptr(problem.laws)] {
    Strings remarks = folder->domain.remarks();
    if (const auto kept = laws.lock()) append(remarks, kept->remarks());
    return remarks;
  };
  problem.submissions = parts.submissions;
  problem.programs = programs_of(folder);
  problem.package = folder_package(std::move(parts), [folder](std::string_view input) {
    return folder->validity.groups_of(input);
  });
  return problem;
}

}  // namespace crosscheck
