#include "crosscheck/harness/folders/open_problem.hpp"

#include <set>

#include <fmt/format.h>

#include "crosscheck/harness/folders/checker.hpp"
#include "crosscheck/harness/folders/folder_domain.hpp"
#include "crosscheck/harness/folders/folder_package.hpp"
#include "crosscheck/harness/folders/program_witness.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"

namespace crosscheck {
namespace {

// The programs of a problem, which refer to each other and so live and die together.
struct Folder {
  Folder(Parts own_parts, const Problem::Notes& notes)
      : parts(std::move(own_parts)),
        reference(ProgramWitness::Duty::required, "reference", parts.reference.value(), parts,
                  cache, notes),
        validity(parts, cache),
        domain(parts, cache, validity, notes) {
    if (parts.checker) checker.emplace("checker", *parts.checker, parts, cache);
  }

  // Those that every search runs. The other witnesses are compiled only if they are asked.
  std::vector<PartProgram*> programs() {
    std::vector<PartProgram*> all = {&reference.part()};
    for (PartProgram& validator : validity.validators()) all.push_back(&validator);
    if (checker) all.push_back(&*checker);
    std::ranges::copy(domain.generators(), std::back_inserter(all));
    return all;
  }

  Parts parts;
  BuildCache cache;
  ProgramWitness reference;
  std::deque<ProgramWitness> other_witnesses;
  Validity validity;
  std::optional<PartProgram> checker;
  FolderDomain domain;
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

void add_witnesses(Problem& problem, const SharedFolder& folder) {
  using enum ProgramWitness::Duty;
  const Parts& parts = folder->parts;
  const auto solver_of = [&](ProgramWitness& witness) {
    return Problem::Solver(std::shared_ptr<Witness>(folder, &witness));
  };
  const auto another = [&](ProgramWitness::Duty duty, const char* role, const Part& part) {
    return solver_of(folder->other_witnesses.emplace_back(duty, role, part, parts, folder->cache,
                                                          problem.notes));
  };

  problem.stored_answers = Problem::Solver(std::make_shared<StoredAnswers>(problem));
  problem.reference = solver_of(folder->reference);
  if (parts.engine) problem.engine = another(required, "engine", *parts.engine);
  for (const auto& [program, verdicts] : parts.submissions) {
    if (verdicts != Strings{"accepted"} || program == parts.reference->file) continue;
    problem.accepted.push_back(another(optional, "accepted submission", {program}));
  }
}

Problem::Check check_of(const SharedFolder& folder) {
  if (!folder->checker) return Problem::Check::by(folder->parts.comparison);
  const auto judge = [folder](auto... texts) {
    return ask_checker(*folder->checker, *folder->parts.checker, texts...);
  };
  return {.judge = judge, .is_custom = true, .program = folder->checker->file()};
}

// Some of them may not exist.
std::vector<fs::path> files_of(Folder& folder) {
  const Parts& parts = folder.parts;
  std::vector<fs::path> files;
  for (const PartProgram* part : folder.programs()) files.push_back(part->file());
  for (const ProgramWitness& witness : folder.other_witnesses) files.push_back(witness.program());
  if (parts.format) files.push_back(*parts.format);
  std::set<fs::path> places;  // Of settings.
  if (parts.folder) places = {*parts.folder, *parts.folder / "data"};
  for (const StoredTest& test : parts.tests) {
    files.push_back(test.input);
    if (test.answer) files.push_back(*test.answer);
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

Problem::Programs programs_of(const SharedFolder& folder) {
  const Parts& parts = folder->parts;
  Problem::Programs programs = {.files = files_of(*folder),
                                .include_folders = parts.include_folders,
                                .are_confined = parts.isolation != Isolation::none};
  for (PartProgram* part : folder->programs()) {
    programs.builds.emplace_back([folder, part] { part->program(); });
  }
  programs.identity = [folder, &parts] {
    std::string identity;
    for (PartProgram* part : folder->programs()) identity += identity_of(part->program());
    if (parts.format) identity += read_file(*parts.format);
    for (const StoredTest& test : parts.tests) identity += test.name;
    if (const auto& within = parts.comparison.tolerance) {
      identity += fmt::format("{} {}", within->absolute, within->relative);
    }
    return identity;
  };
  return programs;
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

}  // namespace

Problem open_problem(Parts parts) {
  if (!parts.reference) {
    throw Error(
        "the problem has no reference: add a program such as reference.py or reference.cpp");
  }
  Problem problem = {.name = parts.name, .title = parts.name, .limits = parts.limits};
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
  add_witnesses(problem, folder);
  problem.check = check_of(folder);
  problem.submissions = parts.submissions;
  problem.programs = programs_of(folder);
  problem.package = folder_package(std::move(parts));
  return problem;
}

}  // namespace crosscheck
