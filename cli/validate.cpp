#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/inputs.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/problem_folder.hpp"
#include "crosscheck/cli/report.hpp"
#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/text/lines.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck::cli {
namespace {

Exit verdict_exit(Protocol protocol, bool valid) {
  if (protocol == Protocol::kattis) return valid ? Exit::kattis_accepted : Exit::kattis_rejected;
  if (valid) return Exit::done;
  return protocol == Protocol::testlib ? Exit::testlib_fail : Exit::rejected;
}

Exit validate(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  if (arguments.names_own_problem()) refuse_part_options(arguments);
  const Protocol protocol = chosen_protocol(arguments);
  if (!problem.domain->abilities().is_validated) {
    print_notes(problem);
    throw Error(shown(problem.name) +
                " has nothing to validate by: it needs an input.format, or a validator that runs");
  }
  const Inputs inputs = chosen_inputs(arguments);

  std::size_t valid = 0;
  std::size_t invalid = 0;
  std::size_t unread = inputs.bad_folders;
  for (const Input& input : inputs.files) {
    try {
      problem.domain->validate(read_exactly(input.open(), problem.reading.max_case_bytes));
      ++valid;
    } catch (const InputError& error) {
      print_note("invalid: " + error.message(input.label));
      ++invalid;
    } catch (const Error& error) {
      report_error(error.what());
      ++unread;
    }
  }
  if (protocol == Protocol::own) {
    print_note(fmt::format("{} valid, {} invalid{}", valid, invalid,
                           unread == 0 ? "" : fmt::format(", {} not read", unread)));
  }
  return unread == 0 ? verdict_exit(protocol, invalid == 0) : fault_exit(protocol);
}

}  // namespace

Command validate_command() {
  std::vector<Option> options = {problem_option(), inputs_option(), protocol_option()};
  std::ranges::copy_if(part_options(), std::back_inserter(options), [](const Option& option) {
    return option.name == "--input-format" || option.name == "--validator";
  });
  return {
      "validate",
      "Check that inputs are exactly as the judge promises, byte for byte",
      options,
      {"PROBLEM tests/", "tests/ --input-format input.format", "PROBLEM --protocol kattis < 01.in"},
      validate,
      false};
}

}  // namespace crosscheck::cli
