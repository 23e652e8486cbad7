
#include <fmt/format.h>

#include "crosscheck/harness/hunt/report.hpp"
#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/junit.hpp"
#include "crosscheck/harness/io/picture.hpp"
#include "crosscheck/harness/support/counted.hpp"

namespace crosscheck::hunt {
namespace {

constexpr std::size_t page_width = 80;
constexpr std::size_t most_lines = 40;
constexpr std::size_t most_error_lines = 20;

std::string whole(std::string_view heading, const std::string& text) {
  return fmt::format("\n{}:\n{}{}", heading, text, text.ends_with('\n') ? "" : "\n");
}

std::string shortened(std::string_view heading, const std::string& text, std::size_t most) {
  if (text.empty()) return fmt::format("\n{}: nothing\n", heading);
  return whole(heading, abridged(text, most));
}

std::string class_counts(const Problem& problem, const Report& report) {
  std::string text;
  std::size_t column = page_width;
  for (const CaseClass& kind : problem.traits.classes) {
    const auto found = report.runs_by_class.find(kind.name);
    if (found == report.runs_by_class.end()) continue;
    const std::string item = fmt::format("  {}: {}", kind.name, found->second);
    if (column + item.size() > page_width) {
      text += '\n';
      column = 0;
    }
    text += item;
    column += item.size();
  }
  return text.empty() ? "" : "\nCases by class (a case may be in several):" + text + '\n';
}

std::string how_far_shrunk(std::optional<ShrinkEnd> end) {
  if (end == ShrinkEnd::finished) return ", and shrunk until no step kept the verdict";
  if (end == ShrinkEnd::steps_left_out) {
    return fmt::format(", and shrunk until none of the {} boldest steps kept the verdict",
                       bold_steps);
  }
  if (end == ShrinkEnd::out_of_time) {
    return ", and shrunk until time ran out. Give it to --shrink to go on from here";
  }
  if (end == ShrinkEnd::no_means) return ", and not shrunk, since its layout is not known";
  return "";
}

std::string summary(const Problem& problem, const Report& report) {
  const std::uint64_t runs = report.search.runs;
  if (report.outcome == Outcome::compile_error) return "the source does not compile";
  if (report.search.failure && report.finding) {
    const bool stopped = report.interrupted && !report.finding->shrunk;
    const std::string source = report.is_from_fuzzer
                                   ? "by fuzzing"
                                   : fmt::format("at case {}", report.search.runs_to_failure);
    return fmt::format("{}\nFound {}{}.", report.finding->trial.reason, source,
                       stopped ? ", and shrunk until the hunt was stopped"
                               : how_far_shrunk(report.finding->shrunk));
  }
  if (report.interrupted) return "the hunt was stopped after " + counted(runs, "case");
  if (report.finding) {
    return fmt::format("of {}, the one below failed, but not when it was run again\nIt was {}: {}",
                       counted(runs, "case"), name_of(report.finding->trial.outcome),
                       report.finding->trial.reason);
  }
  if (report.outcome == Outcome::inconclusive && runs > 0 && report.search.compared.cases == 0 &&
      !problem.lacks_reference) {
    return "the reference was too slow for every case, so no output was judged";
  }
  if (report.outcome == Outcome::inconclusive) {
    return fmt::format(
        "time ran out after {} of the {} strongest cases, none of which failed\n"
        "Give --cases {} and no --seconds to run them all.",
        runs, report.strongest, report.strongest);
  }
  if (report.all_inputs) {
    return fmt::format(
        "every valid input passed, and there are only {}\nThat is a proof, if the format and the "
        "reference are right and the program does not vary.",
        *report.all_inputs);
  }
  const std::uint64_t repeats = report.search.repeats;
  return fmt::format("{} passed in {:.1f} s{}\nThat does not prove the program right.",
                     counted(runs - repeats, "case"), report.search.seconds,
                     repeats == 0 ? "" : ", not counting " + counted(repeats, "repeat"));
}

std::string in_bytes(std::size_t bytes) {
  if (bytes < 10'000) return counted(bytes, "byte");
  const double thousands = static_cast<double>(bytes) / 1000;
  return thousands < 1000 ? fmt::format("{:.0f} kB", thousands)
                          : fmt::format("{:.1f} MB", thousands / 1000);
}

std::string sizes_text(const Problem& problem, const Search& search) {
  const auto sized = [](Sizes sizes) {
    return counted(sizes.cases, "case") + " of up to " + in_bytes(sizes.most_bytes);
  };
  std::string text;
  const char* judge =
      problem.lacks_reference ? "Compared with a stored answer: " : "Compared with the reference: ";
  if (problem.interactor) judge = "Judged by the interactor: ";
  if (search.compared.cases > 0) text = judge + sized(search.compared) + ".\n";
  if (search.alone.cases == 0) return text;
  if (problem.lacks_reference) return text + "Run with no answer: " + sized(search.alone) + ".\n";
  return text + "Too much for the reference, and so run only for crashes" +
         (problem.laws ? ", limits and laws: " : " and limits: ") + sized(search.alone) + ".\n";
}

std::string checked_text(const Checked& checked) {
  if (checked.sanitized.cases == 0) return "";
  return fmt::format(
      "Checked for undefined behaviour: {} of up to {}, {}.\n",
      counted(checked.sanitized.cases, "case"), in_bytes(checked.sanitized.most_bytes),
      checked.lacks_valgrind ? "but install valgrind to find unset values too"
                             : fmt::format("and {} for unset values", checked.under_valgrind));
}

std::string slowest_text(const Slowest& slowest, Limits limits) {
  const std::string heading = fmt::format("The slowest case took {:.3f} s of the {:g} s allowed",
                                          slowest.seconds, limits.seconds);
  return shortened(heading, slowest.input, most_lines) +
         (slowest.file ? fmt::format("\nSaved as {}\n", shown(*slowest.file)) : "");
}

std::string essence_text(const Essence& essence) {
  std::string text;
  if (!essence.pattern.empty()) {
    text = shortened("It also failed with each other value tried in the place of one ?",
                     essence.pattern, most_lines);
  }
  if (essence.nearest_pass) {
    text +=
        shortened("The nearest input that passes", essence.nearest_pass->input.text, most_lines);
  }
  return essence.cut_short ? text + "\nTime ran out before every value had been varied.\n" : text;
}

std::string diagnosis_text(const Diagnosis& diagnosis) {
  if (diagnosis.failures == 0) return "";
  std::string text =
      fmt::format("\nDiagnosis, from {} and {}:\n", counted(diagnosis.failures, "failing case"),
                  counted(diagnosis.passes, "passing one"));
  if (diagnosis.cut_short) return text + "Time ran out before a known mistake could be named.\n";
  std::string_view opening = "It behaves";
  for (const auto& mistake : diagnosis.mistakes) {
    text += fmt::format("{} like {} ({}).\n", opening, mistake.explanation, mistake.name);
    opening = "On these cases that is also";
  }
  if (const auto& closest = diagnosis.closest) {
    text += fmt::format(
        "No known mistake fits exactly. The closest is {} ({}).\nThat prints the same on {} of the "
        "failing cases, and fails {} of the passing ones.\n",
        closest->suspect.explanation, closest->suspect.name, closest->failures_explained,
        closest->passes_failed);
  } else if (diagnosis.mistakes.empty()) {
    text += "The outputs point to no known mistake.\n";
  }
  for (const auto& [kind, passes] : diagnosis.shared) {
    text += "Each failing one is a case that " + kind.meaning;
    text +=
        diagnosis.passes == 0 ? ".\n" : fmt::format("; so are {} of the passing ones.\n", passes);
  }
  return text;
}

std::string finding_text(const Problem& problem, const Finding& finding, bool colour) {
  const Trial& trial = finding.trial;
  std::string text = shortened("Input", trial.input.text, most_lines);
  if (trial.transcript) {
    text += shortened("Transcript (< from the interactor, > from the solution)", *trial.transcript,
                      most_lines);
  } else {
    if (trial.expected) text += shortened("Expected", *trial.expected, most_lines);
    text += shortened("Output", trial.run.out, most_lines);
  }
  if (trial.other) {
    text += shortened("Other input", trial.other->input, most_lines) +
            shortened("Its output", trial.other->output, most_lines);
  }
  if (!trial.run.err.empty()) text += shortened("Standard error", trial.run.err, most_error_lines);
  if (problem.illustrator) {
    const Picture picture = problem.illustrator->draw(trial.input.text);
    text += whole("The right play", crosscheck::to_text(picture, colour));
  }
  if (finding.varies) {
    text +=
        "\nThe program's output varies from run to run on the same input. Look for memory that is "
        "read\nbefore it is set, an index out of bounds, random numbers, or the clock.\n";
  }
  if (finding.generated_input && finding.generated_input != trial.input.text) {
    text +=
        "\nNo format or validator vouches for this input: it only keeps to what held in your "
        "own cases.";
    text += shortened("The shortest of those that fails", *finding.generated_input, most_lines);
  }
  return text;
}

}  // namespace

std::string to_text(const Problem& problem, const Report& report, std::string_view replay,
                    bool colour) {
  std::string text = fmt::format("{}: {}\n", name_of(report.outcome), summary(problem, report));
  if (report.outcome == Outcome::compile_error) {
    return text + shortened("The compiler's messages", report.compiler_output, most_lines);
  }
  if (std::string caveat = line_on_answers(problem); !report.finding) {
    text.insert(name_of(report.outcome).size() + 2, caveat);
  } else if (!caveat.empty()) {
    // Right after the verdict it would read as the cause.
    caveat.pop_back();
    text.insert(text.find('\n'), " (" + caveat + ')');
  }
  if (problem.domain->abilities().is_systematic) text += sizes_text(problem, report.search);
  for (const std::string& remark : problem.remarks()) text += remark + '\n';
  if (!report.finding) text += checked_text(report.checked);
  if (!report.finding && report.slowest) return text + slowest_text(*report.slowest, report.limits);
  if (!report.finding) return text + class_counts(problem, report);
  text += finding_text(problem, *report.finding, colour);
  if (!replay.empty()) text += fmt::format("\nThe case is saved. To run it again:\n{}\n", replay);
  return text;
}

std::string to_junit(const Problem& problem, const Report& report, const std::string& solution) {
  const auto [compile, start, search, explain] = report.seconds;
  junit::Case result = {solution, compile + start + search + explain};
  if (report.outcome != Outcome::no_failure) {
    const std::string text = to_text(problem, report, "", false) + explanation_text(report);
    result.failure = {std::string(name_of(report.outcome)), text.substr(0, text.find('\n')), text};
  }
  return junit::to_xml({problem.name, {result}});
}

std::string explanation_text(const Report& report) {
  if (!report.explanation) return "";
  const auto& [essence, diagnosis] = *report.explanation;
  return essence_text(essence) + diagnosis_text(diagnosis);
}

}  // namespace crosscheck::hunt
