#include "crosscheck/harness/folders/program_interactor.hpp"

#include <fstream>

#include "crosscheck/harness/folders/checker.hpp"
#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck {
namespace {

const std::string interactors_file = "output.txt";

// converse() counts idle time, since either side may rightly wait long for the other.
RunLimits never_idle(RunLimits limits) {
  limits.idle_seconds = std::numeric_limits<double>::infinity();
  return limits;
}

Oracle::Run run_of(PartProgram& program) {
  return [&program](const RunLimits& limits, Link* link) {
    return program.run({.limits = limits, .input_name = standard_input_name, .link = link});
  };
}

std::string with_transcript(const std::string& text, const Dialogue& dialogue) {
  constexpr std::size_t most_lines = 20;
  return text + "\nThe transcript:\n" + abridged(dialogue.transcript, most_lines);
}

}  // namespace

ProgramInteractor::ProgramInteractor(const Parts& parts, BuildCache& cache, PartProgram* checker,
                                     Flags flags, Problem::Notes notes)
    : parts_(parts),
      part_("interactor", parts.interactor.value(), parts, cache),
      checker_(checker),
      flags_(std::move(flags)),
      notes_(std::move(notes)) {
  if (parts.reference) trusted_.emplace_back("reference", *parts.reference, parts, cache);
  if (parts.engine) trusted_.emplace_back("engine", *parts.engine, parts, cache);
  for (const Submission& each : parts.submissions) {
    if (each.verdicts != Strings{"accepted"}) continue;
    trusted_.emplace_back("accepted submission", Part{each.program}, parts, cache);
  }
}

Interactor::Result ProgramInteractor::ask(std::string_view input, std::string_view answer,
                                          const RunLimits& limits, const Oracle::Run& solution) {
  const CheckerPart::Protocol protocol = parts_.interactor->protocol;
  Job job = checker_job(protocol, flags_(input), std::string(input), "", std::string(answer));
  job.limits = never_idle(part_.patient_limits());
  job.wanted_files.push_back(interactors_file);

  const auto interactor = [&](Link& link) {
    job.link = &link;
    return part_.run(job);
  };
  Dialogue dialogue =
      converse([&](Link& link) { return solution(never_idle(limits), &link); }, interactor, limits,
               [&](const RunResult& run) { return !has_accepted(protocol, run); });
  if (dialogue.is_endless)
    return {std::move(dialogue), Verdict::wrong("it does not come to an end")};
  try {
    Verdict verdict = verdict_of(part_, protocol, dialogue.interactor, input);
    return {std::move(dialogue), std::move(verdict)};
  } catch (const PartFailure& failure) {
    // Few interactors are written for a solution that falls silent, and that is not their fault.
    const bool is_excused =
        has_crashed(dialogue.interactor) || !dialogue.solution.status.succeeded();
    if (!dialogue.interactor_was_left || !is_excused) {
      throw PartFailure(with_transcript(failure.what(), dialogue), input);
    }
    return {std::move(dialogue),
            Verdict::wrong("it ended while the interactor was waiting for more")};
  }
}

Interactor::Result ProgramInteractor::talk(std::string_view input, std::string_view answer,
                                           const RunLimits& limits, const Oracle::Run& solution) {
  Result result = ask(input, answer, limits, solution);
  if (judge_dialogue(result, limits).failed()) return result;
  if (checker_ == nullptr) {
    require_a_refusal(input, answer, limits);
  } else {
    result.verdict = ask_checker(*checker_, *parts_.checker, {}, input,
                                 result.dialogue.interactor.files[interactors_file], answer);
  }
  return result;
}

void ProgramInteractor::require_a_refusal(std::string_view input, std::string_view answer,
                                          const RunLimits& limits) {
  // A package is judged as its own judge would judge it.
  if (has_refused_ || !parts_.groups.empty()) return;
  const auto says_nonsense = [](const RunLimits&, Link* link) {
    std::ofstream(link->output) << "plainly wrong\n";
    return RunResult();
  };
  try {
    has_refused_ = !ask(input, answer, limits, says_nonsense).verdict.accepted();
  } catch (const PartFailure&) {
    has_refused_ = true;  // It was not written for such words, but neither does it let them pass.
  }
  if (has_refused_) return;
  part_.blame(
      "accepts a solution that says only 'plainly wrong'. Only its exit code counts, unless "
      "a checker judges the file that it writes",
      input);
}

void ProgramInteractor::require_solvable(std::string_view input, std::string_view answer,
                                         const fs::path& solution) {
  for (PartProgram& other : trusted_) {
    if (is_same_program(other.file(), solution)) continue;
    try {
      other.program();
    } catch (const PartFailure& failure) {
      if (DeferredInterrupts::has_come()) throw;
      notes_.add(note_on_leaving_out(failure));
      continue;
    }
    const RunLimits limits = other.patient_limits();
    const Result result = talk(input, answer, limits, run_of(other));
    const Judgement judgement = judge_dialogue(result, limits);
    const bool never_ends = result.dialogue.is_deadlocked || result.dialogue.is_endless;
    if (judgement.outcome != Outcome::wrong_answer && !never_ends) return;
    other.blame(with_transcript("fails this case too, so either it or " + part_.title() +
                                    " is wrong: " + judgement.reason,
                                result.dialogue),
                input);
  }
}

std::string ProgramInteractor::answer_of(std::string_view input) {
  if (checker_ == nullptr || trusted_.empty()) return "";
  PartProgram& reference = trusted_.front();
  const RunLimits limits = reference.patient_limits();
  Result result = ask(input, "", limits, run_of(reference));
  if (const Judgement judgement = judge_dialogue(result, limits); judgement.failed()) {
    reference.blame(with_transcript("fails: " + judgement.reason, result.dialogue), input);
  }
  return std::move(result.dialogue.interactor.files[interactors_file]);
}

}  // namespace crosscheck
