#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/inputs.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/report.hpp"
#include "crosscheck/harness/io/batch.hpp"
#include "crosscheck/harness/io/overwrite.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck::cli {
namespace {

Option impl_option() {
  return {.name = "--impl",
          .value = "WHICH",
          .help = "both (default), engine or reference",
          .choices = {"both", "engine", "reference"}};
}

Impl chosen_impl(const Arguments& arguments) {
  const auto name = arguments.choice(impl_option());
  if (name == "engine") return Impl::engine;
  return name == "reference" ? Impl::reference : Impl::both;
}

// An earlier answer must not pass for that of an input which now has none. It may be someone's own
// work, so it is not deleted, and neither is one that was set aside before.
void set_aside(const fs::path& answer) {
  std::error_code error;
  fs::path aside = answer.native() + ".stale";
  for (int number = 2; fs::exists(fs::symlink_status(aside, error)); ++number) {
    aside = fmt::format("{}.{}.stale", answer.native(), number);
  }
  fs::rename(answer, aside, error);
  print_note(error ? fmt::format("note: {} is stale, and cannot be renamed: {}", shown(answer),
                                 error.message())
                   : fmt::format("note: the earlier answer is now {}", shown(aside)));
}

class Solver {
 public:
  explicit Solver(const Arguments& arguments)
      : arguments_(arguments),
        problem_(arguments.problem()),
        options_{.impl = chosen_impl(arguments), .jobs = arguments.jobs()},
        out_(arguments.text("--out")) {
    if (out_) written_.emplace(*out_);
  }

  // Reports a failure instead of throwing it, so that the other files go on.
  Exit solve(const Input& input) {
    std::optional<fs::path> answer_file;
    Exit exit = Exit::error;
    bool is_input_bad = false;
    try {
      if (out_) {
        answer_file = claim_answer_file(input);
        AtomicFile file(*answer_file);
        const OnInterrupt cleanup = remove_on_interrupt(file.draft().c_str());
        answer(input, [&](std::string_view text) { file.write(text); });
        written_->commit(file, *answer_file);
      } else {
        answer(input, print_result);
      }
      return Exit::done;
    } catch (const InputError& error) {
      report_error(error.message(input.label));
      is_input_bad = true;
    } catch (const BadInput& error) {
      report_error(error.what());
      is_input_bad = true;
    } catch (const PartFailure& failure) {
      report_error(with_input_saved(failure, problem_, default_failure_folder).what());
    } catch (const Error& error) {
      report_error(error.what());
      return Exit::error;
    } catch (const Disagreement& disagreement) {
      report(disagreement, arguments_);
      exit = Exit::disagreement;
    }
    // A program that fails says nothing against an answer that came from elsewhere.
    if (answer_file && is_file(*answer_file) && (is_input_bad || written_->has(*answer_file))) {
      set_aside(*answer_file);
    }
    return exit;
  }

 private:
  void answer(const Input& input, const Sink& sink) const {
    if (arguments_.has("--batch")) {
      input.note_skipped(solve_batch(problem_, input.open(), sink, options_));
      return;
    }
    sink(input.solve_only(problem_, options_.impl, batch_advice).answer);
  }

  fs::path claim_answer_file(const Input& input) {
    fs::path path = (*out_ / input.short_name).replace_extension(".ans");
    if (is_same_file(path, input.path)) {
      throw Error(shown(path) + " would be overwritten by its own answer");
    }
    if (const auto [owner, is_new] = claimed_.emplace(path, input.label); !is_new) {
      throw Error(fmt::format("{} is not answered, since {} is for the answer to {}",
                              shown(input.label), shown(path), shown(owner->second)));
    }
    return path;
  }

  const Arguments& arguments_;
  const Problem& problem_;
  BatchOptions options_;
  std::optional<fs::path> out_;
  std::optional<WrittenAnswers> written_;
  std::map<fs::path, std::string> claimed_;
};

Exit solve(const Arguments& arguments) {
  Solver solver(arguments);
  const Inputs inputs = chosen_inputs(arguments);
  Exit worst = inputs.bad_folders == 0 ? Exit::done : Exit::error;
  std::size_t failed = inputs.bad_folders;
  for (const Input& input : inputs.files) {
    const Exit exit = solver.solve(input);
    worst = std::max(worst, exit);
    if (exit != Exit::done) ++failed;
  }
  print_notes(arguments.problem());
  const std::size_t total = inputs.files.size() + inputs.bad_folders;
  if (total > 1 && (failed > 0 || arguments.has("--out"))) {
    print_note(fmt::format("{} of {} inputs answered, {} failed", total - failed, total, failed));
  }
  return worst;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "Print the judge's output, once two programs agree on it",
          {problem_option(),
           inputs_option(),
           {"--batch", "", "Each input holds any number of cases in a row"},
           {"--out", "DIR", "Write DIR/NAME.ans for each input instead of printing"},
           impl_option(),
           jobs_option(),
           full_rules_option()},
          {"PROBLEM input.txt", "PROBLEM tests/ --out answers/",
           "PROBLEM --batch --impl engine < many.txt"},
          solve};
}

}  // namespace crosscheck::cli
