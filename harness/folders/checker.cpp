#include "crosscheck/harness/folders/checker.hpp"

#include <algorithm>
#include <cctype>

#include "crosscheck/harness/programs/symptoms.hpp"

namespace crosscheck {
namespace {

using Protocol = CheckerPart::Protocol;

const std::string kattis_message = "feedback/judgemessage.txt";

const std::map<int, Verdict::Kind>& verdicts_of(Protocol protocol) {
  using enum Verdict::Kind;
  // testlib's 3 means that the checker or the answer is at fault.
  static const std::map<int, Verdict::Kind> testlib = {{0, accepted},  {1, wrong}, {2, malformed},
                                                       {4, malformed}, {7, wrong}, {8, malformed}};
  static const std::map<int, Verdict::Kind> kattis = {{42, accepted}, {43, wrong}};
  return protocol == Protocol::kattis ? kattis : testlib;
}

std::string trimmed(std::string_view text) {
  std::string result;
  for (const char letter : text) {
    if (letter == '\n') result.erase(result.find_last_not_of(" \t\r") + 1);
    result += letter;
  }
  return result.erase(result.find_last_not_of(" \t\r\n") + 1);
}

Job job_of(Protocol protocol, std::string input, std::string output, std::string answer) {
  Job job = {.files = {{"answer.txt", std::move(answer)}}, .normal_codes = {}};
  if (protocol == Protocol::kattis) {
    job.input = std::move(output);
    job.input_name = "output.txt";
    job.files.insert({{"input.txt", std::move(input)}, {kattis_message, ""}});
    job.arguments = {"input.txt", "answer.txt", "feedback/"};
    job.wanted_files = {kattis_message};
  } else {
    job.input = std::move(input);
    job.files["output.txt"] = std::move(output);
    job.arguments = {"input.txt", "output.txt", "answer.txt"};
  }
  for (const auto& [code, kind] : verdicts_of(protocol)) job.normal_codes.push_back(code);
  return job;
}

// An uncaught exception exits 1, just as a wrong answer does. A failed assertion is meant as one.
bool threw(const RunResult& run) {
  return mentions(run.err, {"traceback (most recent call", "exception in thread", "\n    at "}) &&
         !mentions(run.err, {"assertionerror"});
}

}  // namespace

Verdict ask_checker(PartProgram& checker, const CheckerPart& part, std::string_view input,
                    std::string_view output, std::string_view answer) {
  const Protocol protocol = part.protocol;
  const auto given = [&](std::string_view text) {
    return part.wants_trimmed ? trimmed(text) : std::string(text);
  };
  const Job job = job_of(protocol, std::string(input), given(output), given(answer));
  RunResult run = checker.run(job);
  // Only a process that was started as a judge starts it may refuse an output.
  const bool has_accepted = run.status.code == (protocol == Protocol::kattis ? 42 : 0);
  if (!has_accepted && run.start == Start::warm) run = checker.run(job, Start::fresh);
  const auto verdict = verdicts_of(protocol).find(run.status.code);
  if (run.status.ending != Ending::exited || (run.status.code != 0 && threw(run))) {
    checker.blame_for(run, input);
  }
  if (verdict == verdicts_of(protocol).end()) {
    checker.blame("gave no verdict, but exit code " + std::to_string(run.status.code) + ": " +
                      last_words(run),
                  input);
  }
  if (verdict->second == Verdict::Kind::accepted) return Verdict::accept();
  run.err.insert(0, run.files[kattis_message]);
  const bool is_silent = run.err.empty() && run.out.empty();
  return {verdict->second, is_silent ? "the checker refuses the output" : last_words(run)};
}

}  // namespace crosscheck
