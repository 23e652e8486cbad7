#include "crosscheck/harness/folders/checker.hpp"

#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

using Protocol = CheckerPart::Protocol;

const std::string kattis_message = "feedback/judgemessage.txt";

const std::map<int, Verdict::Kind>& verdicts_of(Protocol protocol) {
  using enum Verdict::Kind;
  // testlib's 3 means that the checker or the answer is at fault.
  static const std::map<int, Verdict::Kind> testlib = {
      {0, accepted}, {1, wrong}, {2, malformed}, {4, malformed}, {8, malformed}};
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

// An uncaught exception exits 1, just as a wrong answer does. A failed assertion is meant as one.
bool threw(const RunResult& run) {
  return mentions(run.err, {"traceback (most recent call", "exception in thread", "\n    at "}) &&
         !mentions(run.err, {"assertionerror"});
}

// testlib's quitp() exits 7. Its _pc(N) exits N, so that only its words tell it from a verdict.
bool gave_a_score(const RunResult& run) {
  constexpr int points_code = 7;
  return run.status.ending == Ending::exited &&
         (run.status.code == points_code || run.err.starts_with("partially correct (") ||
          mentions(run.err, {"\npartially correct ("}));
}

}  // namespace

Verdict ask_checker(PartProgram& checker, const CheckerPart& part, const Strings& flags,
                    std::string_view input, std::string_view output, std::string_view answer) {
  const Protocol protocol = part.protocol;
  const auto given = [&](std::string_view text) {
    return part.wants_trimmed ? trimmed(text) : std::string(text);
  };
  const Job job = checker_job(protocol, flags, std::string(input), given(output), given(answer));
  RunResult run = checker.run(job);
  // Only a process that was started as a judge starts it may refuse an output.
  if (!has_accepted(protocol, run) && run.start == Start::warm)
    run = checker.run(job, Start::fresh);
  return verdict_of(checker, protocol, std::move(run), input);
}

Job checker_job(Protocol protocol, const Strings& flags, std::string input, std::string output,
                std::string answer) {
  Job job = {.files = {{"answer.txt", std::move(answer)}}, .normal_codes = {}};
  if (protocol == Protocol::kattis) {
    job.input = std::move(output);
    job.input_name = "output.txt";
    job.files.insert({{"input.txt", std::move(input)}, {kattis_message, ""}});
    job.arguments = {"input.txt", "answer.txt", "feedback/"};
    append(job.arguments, flags);
    job.wanted_files = {kattis_message};
  } else {
    job.input = std::move(input);
    job.files["output.txt"] = std::move(output);
    job.arguments = {"input.txt", "output.txt", "answer.txt"};
  }
  for (const auto& [code, kind] : verdicts_of(protocol)) job.normal_codes.push_back(code);
  return job;
}

bool has_accepted(Protocol protocol, const RunResult& run) {
  return run.status.ending == Ending::exited &&
         run.status.code == (protocol == Protocol::kattis ? 42 : 0);
}

bool has_crashed(const RunResult& run) {
  return run.status.ending == Ending::signalled || (run.status.code != 0 && threw(run));
}

Verdict verdict_of(const PartProgram& checker, Protocol protocol, RunResult run,
                   std::string_view input) {
  if (protocol == Protocol::testlib && gave_a_score(run)) {
    checker.blame(
        "gave a score, which does not tell whether the output is right: " + last_words(run), input);
  }
  const auto verdict = verdicts_of(protocol).find(run.status.code);
  if (run.status.ending != Ending::exited || has_crashed(run)) {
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
  return {verdict->second, is_silent ? checker.title() + " refuses the output" : last_words(run)};
}

bool answers_are_outputs(PartProgram& checker, const Parts& parts) {
  constexpr int most_tried = 10;
  checker.program();
  int tried = 0;
  for (const StoredTest& test : in_order_of_running(parts.tests)) {
    const std::string answer = test.answer && test.group ? read_file(*test.answer) : "";
    // A checker that is given empty answers does without them.
    if (tokens(answer).empty()) continue;
    try {
      const Strings& flags = parts.groups[*test.group].output_flags;
      if (!ask_checker(checker, *parts.checker, flags, read_file(test.input), answer, answer)
               .accepted()) {
        return false;
      }
    } catch (const PartFailure&) {
      return false;
    }
    if (++tried == most_tried) break;
  }
  return true;
}

}  // namespace crosscheck
