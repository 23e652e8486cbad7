#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/inputs.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/harness/io/decode.hpp"
#include "crosscheck/harness/io/layout.hpp"
#include "crosscheck/harness/oracle/near_miss.hpp"
#include "crosscheck/harness/oracle/trust.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck::cli {
namespace {

struct CheckedFiles {
  Input input;
  Input output;
  std::optional<Input> answer;
  std::optional<fs::path> feedback;
};

CheckedFiles chosen_files(const Arguments& arguments, Protocol protocol) {
  const Input input(*arguments.text("INPUT"));
  const Input second(*arguments.text("OUTPUT"));
  const std::optional<std::string> third = arguments.text("ANSWER");
  CheckedFiles files{input, second};
  if (protocol == Protocol::kattis) {
    if (!third) throw Error("--protocol kattis takes INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    files = {input, Input("-"), second, fs::path(*third) / "judgemessage.txt"};
  } else if (third) {
    files.answer = Input(*third);
  }
  const int from_stdin = static_cast<int>(files.input.path.empty()) +
                         static_cast<int>(files.output.path.empty()) +
                         static_cast<int>(files.answer && files.answer->path.empty());
  if (from_stdin > 1) throw Error("only one of the files can be standard input");
  return files;
}

struct Judged {
  Verdict verdict;
  std::optional<std::string> layout;  // What BOJ would hold against an accepted output.
};

Judged judge(const Problem& problem, const Solved& solved, const Input& file) {
  const std::size_t limit = problem.reading.max_case_bytes + 2 * solved.answer.size();
  std::string output;
  try {
    output = read_all(decoded(file.open()), limit + 1);
  } catch (const InputError& error) {
    return {Verdict::malformed(error.what())};
  }
  if (output.size() > limit) {
    return {Verdict::malformed(fmt::format("the output is longer than {} bytes", limit))};
  }
  Verdict verdict = problem.check(solved.input, output, solved.answer);
  if (verdict.accepted()) return {verdict, layout_fault(output, solved.answer)};
  verdict.reason = wrong_answer(problem.check, verdict, output, solved.answer).reason;
  return {verdict};
}

Exit verdict_exit(Protocol protocol, const Verdict& verdict) {
  if (protocol == Protocol::kattis) {
    return verdict.accepted() ? Exit::kattis_accepted : Exit::kattis_rejected;
  }
  if (protocol == Protocol::testlib && verdict.kind == Verdict::Kind::malformed) {
    return Exit::testlib_presentation_error;
  }
  return verdict.accepted() ? Exit::done : Exit::rejected;
}

Exit check(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  const Protocol protocol = chosen_protocol(arguments);
  const CheckedFiles files = chosen_files(arguments, protocol);

  const Solved solved = files.input.solve_only(problem, Impl::both, "check takes one");
  require_a_refusal(problem, solved.input, solved.answer);
  if (files.answer) {
    if (const Verdict theirs = judge(problem, solved, *files.answer).verdict; !theirs.accepted()) {
      throw Error(fmt::format("the judge's answer {} is itself wrong: {}",
                              shown(files.answer->label), theirs.reason));
    }
  }

  const auto [verdict, layout] = judge(problem, solved, files.output);
  const std::string message = verdict.accepted() ? "accepted" : "wrong answer: " + verdict.reason;
  if (protocol == Protocol::own) print_result(message + '\n');
  if (protocol == Protocol::testlib) print_note(message);
  if (protocol == Protocol::kattis) write_file(*files.feedback, message + '\n');
  if (layout) print_note("note: " + *layout);
  return verdict_exit(protocol, verdict);
}

}  // namespace

Command check_command() {
  return {
      "check",
      "Judge an output, and say why if it is wrong",
      {problem_option(),
       {"INPUT", "", "The case", Option::Count::required},
       {"OUTPUT", "", "The output to judge, or - for standard input (kattis: the judge's answer)",
        Option::Count::required},
       {"ANSWER", "", "The judge's answer, which is judged too (kattis: the feedback folder)"},
       protocol_option()},
      {"PROBLEM 01.in mine.out", "PROBLEM 01.in mine.out 01.ans --protocol testlib",
       "PROBLEM --protocol kattis 01.in 01.ans feedback/ < mine.out"},
      check};
}

}  // namespace crosscheck::cli
