#include "crosscheck/harness/sweep/sweep.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/cli/sweep_watch.hpp"
#include "crosscheck/harness/io/overwrite.hpp"
#include "crosscheck/harness/io/saved_cases.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/sweep/checkpoint.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck::cli {
namespace {

constexpr double seconds_between_saves = 1;

std::string flag_of(const SpaceOption& option) { return "--" + option.name; }

std::vector<SpaceOption> options_of(const Problem& problem) {
  return problem.sweeps ? problem.sweeps->options : std::vector<SpaceOption>{};
}

struct Choice {
  std::string name;  // "nodes-5"
  std::unique_ptr<Space> space;
};

Choice choose_space(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  std::vector<std::string> offered;
  std::optional<SpaceOption> chosen;
  for (const SpaceOption& option : options_of(problem)) {
    offered.push_back(flag_of(option) + (option.example_size ? " N" : ""));
    if (arguments.has(flag_of(option))) chosen = option;
  }
  if (offered.empty()) throw Error(fmt::format("{} has no space to sweep", problem.name));

  bool alone = chosen.has_value();
  for (const Problem& other : arguments.problems()) {
    for (const SpaceOption& option : options_of(other)) {
      alone = alone && (option.name == chosen->name || !arguments.has(flag_of(option)));
    }
  }
  if (!alone) {
    throw Error(
        fmt::format("a sweep of {} takes one space: {}", problem.name, fmt::join(offered, " or ")));
  }
  if (!chosen->example_size) return {chosen->name, chosen->open(problem, 0)};
  const std::uint64_t size =
      *arguments.number(flag_of(*chosen), 0, std::numeric_limits<std::uint64_t>::max());
  return {fmt::format("{}-{}", chosen->name, size), chosen->open(problem, size)};
}

// A checkpoint that the user names is kept and must be writable. The default one is a convenience:
// it is written only if the sweep lasts, and goes once it has served.
class Keeper {
 public:
  Keeper(const Arguments& arguments, const std::string& space, Shard shard,
         const std::vector<std::string>& kernels)
      : identity_{arguments.problem().name, space, fmt::format("{}/{}", shard.number, shard.count),
                  kernels, this_build()},
        named_(arguments.has("--checkpoint")),
        file_(arguments.text("--checkpoint")
                  .value_or(fmt::format("crosscheck-sweep-{}-{}-{}of{}.json", identity_.problem,
                                        space, shard.number, shard.count))) {
    if (!arguments.has("--restart")) {
      start_ = load_checkpoint(file_, identity_);
    } else if (is_file(file_)) {
      require_replaceable(file_, ReportKind::checkpoint);
    }
    if (start_.blocks > 0) print_note(fmt::format("resuming from {}", shown(file_)));
    if (named_) save(start_);
  }

  [[nodiscard]] const SweepIdentity& identity() const { return identity_; }
  [[nodiscard]] SweepProgress start() const { return start_; }

  void save_if_due(SweepProgress progress) {
    if (pace_.due()) save(progress);
  }

  void finish(const SweepResult& result) {
    const bool interrupted = !result.complete && !result.finding;
    if (interrupted || (named_ && result.complete)) {
      save(result.progress);
    } else if (std::error_code ignored; !named_) {
      fs::remove(file_, ignored);
    }
    if (interrupted && writable_) {
      print_note(
          fmt::format("to go on from {}, run the command again, without --restart", shown(file_)));
    }
  }

 private:
  void save(SweepProgress progress) {
    try {
      save_checkpoint(file_, identity_, progress);
      writable_ = true;
    } catch (const Error& error) {
      if (named_) throw;
      if (writable_) print_note(fmt::format("progress is not being saved: {}", error.what()));
      writable_ = false;
    }
  }

  SweepIdentity identity_;
  bool named_;
  fs::path file_;
  bool writable_ = true;
  SweepProgress start_;
  Pace pace_{seconds_between_saves};
};

// A failure to save must not hide the finding, which is on the screen by then.
std::optional<fs::path> show_and_save(const SweepFinding& finding, const SweepIdentity& identity) {
  print_note(
      fmt::format("the implementations disagree on\n{}{}", finding.input, finding.difference));
  try {
    fs::path file = fs::path(default_failure_folder) / identity.problem / (identity.space + ".txt");
    if (finding.problem != nullptr) {
      file = save_case(default_failure_folder, *finding.problem, finding.input);
    } else {
      write_file(file, finding.input);
    }
    print_note(fmt::format("saved as {}", shown(file)));
    return file;
  } catch (const Error& error) {
    print_note(error.what());
    return std::nullopt;
  }
}

std::string as_json(const SweepIdentity& identity, const SweepResult& result,
                    const std::optional<fs::path>& saved) {
  nlohmann::ordered_json json = {{"problem", identity.problem},
                                 {"space", identity.space},
                                 {"shard", identity.shard},
                                 {"kernels", identity.kernels},
                                 {"complete", result.complete},
                                 {"checked", result.checked},
                                 {"disagreements", result.finding ? 1 : 0}};
  if (result.finding) {
    json["input"] = result.finding->input;
    json["difference"] = result.finding->difference;
  }
  if (saved) json["saved"] = saved->string();
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

std::string as_text(const SweepIdentity& identity, const SweepResult& result,
                    const std::string& unit) {
  std::string verdict = result.complete ? "no disagreement" : "stopped before the end";
  if (result.finding) verdict = "stopped at a disagreement";
  return fmt::format("{} {}, shard {}: {} {} checked against {}; {}\n", identity.problem,
                     identity.space, identity.shard, with_commas(result.checked), unit,
                     fmt::join(identity.kernels, ", "), verdict);
}

SweepResult watched_sweep(const Space& space, Shard shard, int jobs, Keeper& keeper,
                          const std::atomic<bool>& stop) {
  const Space::Facts facts = space.facts();
  const std::uint64_t blocks = Share(facts, shard).blocks();
  const Stopwatch clock;
  StatusLine line;
  const auto on_progress = [&](SweepProgress progress) {
    keeper.save_if_due(progress);
    line.show(progress_text(facts.unit, blocks, keeper.start().blocks, progress, clock.seconds()));
  };
  return sweep(space, {shard, jobs, keeper.start(), on_progress}, stop);
}

Exit run_sweep(const Arguments& arguments) {
  const Shard shard = Shard::parse(arguments.text("--shard").value_or("1/1"));
  const int jobs = arguments.jobs();
  const std::atomic<bool>& stop = stop_flag(arguments.seconds("--seconds"));
  const Choice choice = choose_space(arguments);
  const Space::Facts facts = choice.space->facts();

  Keeper keeper(arguments, choice.name, shard, facts.kernels);
  const SweepResult result = watched_sweep(*choice.space, shard, jobs, keeper, stop);
  keeper.finish(result);

  const SweepIdentity& identity = keeper.identity();
  const auto saved = result.finding ? show_and_save(*result.finding, identity) : std::nullopt;
  print_result(arguments.has("--json") ? as_json(identity, result, saved)
                                       : as_text(identity, result, facts.unit));
  if (result.finding) return Exit::disagreement;
  return result.complete ? Exit::done : Exit::inconclusive;
}

void add_space(Command& command, const Problem& problem, const SpaceOption& space) {
  const std::string flag = flag_of(space);
  if (contains(command.options, flag, &Option::name)) return;
  command.options.push_back({flag, space.example_size ? "N" : "", space.help});
  const std::string size = space.example_size ? fmt::format(" {}", *space.example_size) : "";
  command.examples.push_back(fmt::format("{} {}{}", problem.name, flag, size));
}

}  // namespace

Command sweep_command(std::span<const Problem> problems) {
  Command command{"sweep",
                  "Compare the reference with every kernel on a whole space of cases",
                  {problem_option()},
                  {},
                  run_sweep,
                  false};
  for (const Problem& problem : problems) {
    for (const SpaceOption& space : options_of(problem)) add_space(command, problem, space);
  }
  append(command.options,
         {{"--shard", "I/N", "Check only the I-th of N even parts, counting from 1"},
          {"--checkpoint", "FILE", "Keep the progress in this file (default: one in this folder)"},
          {"--restart", "", "Start from the beginning, and replace the checkpoint"},
          {"--seconds", "S", "Stop after this time, as Ctrl-C does, with exit code 4"},
          jobs_option(),
          json_option()});
  return command;
}

}  // namespace crosscheck::cli
