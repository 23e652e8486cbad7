#include "crosscheck/harness/programs/case_files.hpp"

#include <fmt/format.h>

#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/paths.hpp"

namespace crosscheck {
namespace {

constexpr const char* input_txt = "input.txt";

Job with_files(Job job, const FileNames& names, bool adds_input_txt) {
  job.input_name = standard_input_name;
  if (!names.input.empty()) job.files[names.input] = job.input;
  if (adds_input_txt) job.files[input_txt] = job.input;
  if (!names.output.empty()) job.wanted_files = {names.output};
  return job;
}

RunResult run_for_answer(ProgramPool& pool, const Job& job, Start start) {
  RunResult run = pool.run(job, start);
  if (run.files.empty()) return run;
  run.out = std::move(run.files.begin()->second);
  if (run.out.size() >= job.limits.output_bytes) run.status.ending = Ending::output_limit;
  return run;
}

bool have_same_result(const RunResult& one, const RunResult& other) {
  return one.status.ending == other.status.ending && one.status.code == other.status.code &&
         (!one.status.succeeded() || one.out == other.out);
}

// Reading /dev/stdin opens the input anew, which a run's status does not show.
bool names_standard_input(const Program& program) {
  constexpr std::size_t most_bytes = 16 * megabyte;
  const std::string& last = program.command.back();
  return mentions(is_file(last) ? read_file(last, most_bytes) : last, {"/dev/stdin", "/dev/fd/0"});
}

}  // namespace

RunResult CaseFiles::run(ProgramPool& pool, const Job& job, Start start) {
  const Program& program = pool.program();
  const Need need = need_;
  RunResult run = run_for_answer(pool, with_files(job, program.files, need == Need::yes), start);
  if (need != Need::unknown || !program.may_get_input_txt || !program.files.input.empty()) {
    return run;
  }
  return try_input_txt(pool, job, run).value_or(std::move(run));
}

// Gives the run with the file, if the program needs it. A case may leave that open: a program that
// has read nothing prints the right answer now and then.
std::optional<RunResult> CaseFiles::try_input_txt(ProgramPool& pool, const Job& job,
                                                  const RunResult& bare) {
  const auto settle_without = [&] {
    Need open = Need::unknown;
    need_.compare_exchange_strong(open, Need::no);
    return std::nullopt;
  };
  const bool misses_it = !bare.status.succeeded() && mentions(bare.err, {input_txt});
  if (bare.status.read_standard_input && !misses_it) return settle_without();

  Job offer = with_files(job, pool.program().files, true);
  RunResult run = run_for_answer(pool, offer, bare.start);
  if (!misses_it || mentions(run.err, {input_txt})) {
    if (run.status.read_standard_input) return settle_without();
    if (have_same_result(bare, run)) {
      // A program whose answers follow the cases has some other way to read them.
      const std::size_t output = std::hash<std::string>()(run.out);
      const std::size_t last = run.status.succeeded() ? last_output_.exchange(output) : 0;
      return last != 0 && last != output ? settle_without() : std::nullopt;
    }
    // One that falls silent has only turned to output.txt.
    if (run.status.succeeded() && has_no_text(run.out) && !has_no_text(bare.out)) return {};
    // One that reads /dev/stdin may just vary, so it has to repeat itself from the file alone.
    offer.input.clear();
    if (names_standard_input(pool.program()) &&
        !have_same_result(run, run_for_answer(pool, offer, bare.start))) {
      return settle_without();
    }
  }
  need_ = Need::yes;
  return run;
}

std::optional<std::string> CaseFiles::note() const {
  if (need_ != Need::yes) return std::nullopt;
  return "fails without a file input.txt, which the judge does not have. If yours has one, give "
         "--input-file input.txt";
}

CaseFiles::Signs CaseFiles::signs_in(const ProgramPool& pool, const Job& job,
                                     const RunResult& run) {
  const Program& program = pool.program();
  if (!run.status.succeeded()) {
    return {.misses_file = mentions(run.err, {"no such file", "filenotfound", "nosuchfile"})};
  }
  Signs signs = {.ignores_input = !run.status.read_standard_input && need_ != Need::yes &&
                                  program.files.input.empty() && !has_no_text(job.input) &&
                                  !names_standard_input(program)};
  if (!has_no_text(run.out)) return signs;
  std::call_once(has_looked_, [&] {
    written_file_ = pool.file_written_by(with_files(job, program.files, need_ == Need::yes));
  });
  signs.file = written_file_;
  return signs;
}

std::string CaseFiles::Signs::advice() const {
  std::string sign;
  if (ignores_input) sign = "does not read its standard input";
  if (misses_file) sign = "fails to open a file";
  if (!file.empty()) sign += (sign.empty() ? "" : ", and ") + ("writes the file " + shown(file));
  if (sign.empty()) return "";
  return fmt::format(
      "It {}. If the judge uses files, name them with --input-file and --output-file", sign);
}

}  // namespace crosscheck
