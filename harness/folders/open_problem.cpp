#include "crosscheck/harness/folders/folder.hpp"
#include "crosscheck/harness/folders/folder_package.hpp"

namespace crosscheck {
namespace {

using SharedFolder = std::shared_ptr<Folder>;

void add_reading(Problem& problem, const SharedFolder& folder) {
  const std::optional<format::Format>& format = folder->validity().format();
  problem.max_case_bytes = most_folder_case_bytes;
  problem.takes_whole_file = !format || format->takes_whole_file();
  problem.has_promises = !folder->parts().validators.empty();
  problem.validate = [folder](auto input) { folder->validity().require(input); };
  problem.reprint = [](auto input) { return std::string(input); };
  problem.case_length = [](std::string_view text) { return text.size(); };
  if (!format) return;
  problem.read = reader_of(*format);
  problem.case_length = [read = problem.read](std::string_view text) {
    Scanner in(text);
    read(in);
    return in.offset();
  };
}

void add_answering(Problem& problem, const SharedFolder& folder) {
  const Parts& parts = folder->parts();
  problem.reference = [folder](auto input) { return folder->reference().answer(input); };
  problem.reference_affords = [folder](auto input) { return folder->reference().affords(input); };
  if (parts.engine) problem.engine = [folder](auto input) { return folder->engine_answer(input); };
  problem.check = [folder](auto input, auto output, auto answer) {
    return folder->checker().check(input, output, answer);
  };
  problem.has_checker = parts.checker || parts.tolerance || parts.ignores_case;
  problem.canonical_answers = false;
}

void add_generating(Problem& problem, const SharedFolder& folder) {
  constexpr std::uint64_t early_numbers = 64;
  problem.generator = folder->supply().of_format();
  problem.generate_numbered = [folder](Random& random, std::uint64_t number) {
    return folder->supply().generate(random, number);
  };
  problem.generate = problem.generate_uniform = [folder](Random& random) {
    return folder->supply().generate(random, random.below(early_numbers));
  };
  if (problem.generator) {
    problem.generate_uniform = [folder](Random& random) {
      return folder->supply().of_format()->generate_uniform(random);
    };
  }
  problem.mutate = [folder](auto in, Random& random) {
    return folder->supply().mutate(in, random);
  };
  problem.hard_cases = problem.starters = [] { return Strings(); };
  problem.classify = [](auto) { return Strings(); };
  problem.features = problem.fine_features = [](auto) { return std::vector<std::uint32_t>(); };
}

// Some rules show that they cannot be met only when a case is made.
void require_a_case(const format::Format& format, const fs::path& file) {
  try {
    Random random(0);
    (void)Generator(reader_of(format), nullptr, most_folder_case_bytes).generate(random, 0);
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
  const auto folder = std::make_shared<Folder>(parts);
  if (parts.format) require_a_case(*folder->validity().format(), *parts.format);
  Problem problem = {.name = parts.name, .title = parts.name, .limits = parts.limits};
  problem.folder = folder;
  problem.package = folder_package(parts);
  problem.stored_tests = std::move(parts.tests);
  problem.submissions = std::move(parts.submissions);
  add_reading(problem, folder);
  add_answering(problem, folder);
  add_generating(problem, folder);
  return problem;
}

}  // namespace crosscheck
