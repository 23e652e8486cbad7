#include "crosscheck/properties/library/try_law.hpp"

#include <algorithm>

#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <fmt/format.h>

#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/guard/guard.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/harness/pursuit/triage.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"
#include "crosscheck/harness/system/channel.hpp"
#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck::properties {
namespace {

// Where a guarded run has got to, which its guard needs to know if it breaks down.
struct Position {
  std::uint64_t seed;             // Of the round.
  std::array<char, 4200> source;  // Completes "The case was ...".
};

Fault against_stored_answer(const Law& law, std::string_view input, const fs::path& file) {
  const std::string answer = read_file(file);
  const auto check = [&](const Problem& problem, std::string_view) -> Fault {
    const std::string output = verified_answer(problem, input);
    if (problem.check(input, output, answer).accepted()) return std::nullopt;
    return fmt::format("{} holds\n{}and both solvers give\n{}", shown(file), answer, output);
  };
  return fault_of({law.problem, law.name, check}, {std::string(input)});
}

// Throws an InputError unless the text is one case in the judge's format, valid or not.
void require_one_case(const Problem& problem, std::string_view text) {
  if (problem.reading.case_length(text) != text.size()) problem.domain->validate(text);
}

// A broken generator leaves files among the failures that are no cases at all. Among the
// regressions such a file is a test that never runs.
enum class IfUnreadable { skip, fail };

Fault fault_of_file(const Law& law, const std::string& input, const fs::path& file,
                    IfUnreadable if_unreadable) {
  const bool valid = is_valid(law.problem, input);
  if (!law.compares_solvers) return valid ? fault_of(law, {input}) : std::nullopt;
  try {
    require_one_case(law.problem, input);
  } catch (const InputError& error) {
    return if_unreadable == IfUnreadable::fail ? Fault(error.message(file.string())) : std::nullopt;
  }
  if (Fault fault = fault_of(law, {input})) return fault;

  const fs::path answer = fs::path(file).replace_extension(".ans");
  const bool is_for_full_rules = !valid && law.problem.full_rules;
  if (is_for_full_rules || !fs::exists(answer)) return std::nullopt;
  return against_stored_answer(law, input, answer);
}

// All of one law's cases, up to the first that fails.
class Pass {
 public:
  Pass(const Law& law, const Settings& settings, Position& position)
      : law_(law), settings_(settings), position_(position) {}

  std::optional<Counterexample> run(std::optional<double> seconds) {
    position_.seed = settings_.seed;
    auto found = replay(settings_.failures, IfUnreadable::skip);
    if (!found) found = replay(settings_.regressions, IfUnreadable::fail);
    if (!found) found = generate(seconds);
    return found ? found : try_known_cases();
  }

 private:
  void enter(std::string_view source) {
    position_.source[source.copy(position_.source.data(), position_.source.size() - 1)] = '\0';
  }

  std::optional<Counterexample> replay(const fs::path& folder, IfUnreadable if_unreadable) {
    if (folder.empty()) return std::nullopt;
    for (const fs::path& file : saved_cases(folder, law_.problem)) {
      enter("replayed from " + shown(file));
      const std::string input = read_file(file);
      if (const Fault fault = fault_of_file(law_, input, file, if_unreadable)) {
        return Counterexample{{input}, *fault};
      }
    }
    return std::nullopt;
  }

  std::optional<Counterexample> generate(std::optional<double> seconds) {
    enter("generated");
    const Stopwatch watch;
    // A default run stays short even if a case can have megabytes.
    double bytes_left = law_.cases * (law_.compares_solvers ? 50e3 : 20e3);
    double* const allowance = seconds || settings_.cases ? nullptr : &bytes_left;
    for (int left = settings_.cases.value_or(law_.cases); left > 0;) {
      const int cases = std::min(left, cases_per_round);
      if (auto found = search(law_, position_.seed, cases, allowance)) return found;
      if (!seconds) left -= cases;
      if (seconds && watch.seconds() >= *seconds) break;
      position_.seed = Random(position_.seed).bits();
    }
    position_.seed = settings_.seed;
    return std::nullopt;
  }

  std::optional<Counterexample> try_known_cases() {
    if (!law_.compares_solvers) return std::nullopt;
    enter("a known one");
    for (const auto& cases : {law_.problem.corpus.hard_cases(), law_.problem.corpus.starters()}) {
      for (const std::string& input : cases) {
        if (const Fault fault = fault_of(law_, {input})) return Counterexample{{input}, *fault};
      }
    }
    return std::nullopt;
  }

  const Law& law_;
  const Settings& settings_;
  Position& position_;
};

struct Reply {
  std::optional<Counterexample> found;
  std::optional<std::string> error;

  void serialize(auto& archive) { archive(found, error); }
};

Reply reply_of_pass(const Law& law, const Settings& settings, std::optional<double> seconds,
                    Position& position) {
  try {
    Reply reply = {Pass(law, settings, position).run(seconds)};
    if (!reply.found) end_if_memory_leaked();
    return reply;
  } catch (const std::exception& error) {
    return {.error = error.what()};
  }
}

std::optional<Counterexample> guarded_pass(const Law& law, const Settings& settings,
                                           std::optional<double> seconds, Position& position) {
  Guard guard(law.problem.limits, [&](const std::string& after_each) {
    Law marked = law;
    marked.problem = watched(law.problem);
    marked.check = [&](const Problem& problem, std::string_view input) {
      Fault fault = law.check(problem, input);
      if (!after_each.empty()) end_if_memory_leaked();
      return fault;
    };
    return pack(reply_of_pass(marked, settings, seconds, position));
  });
  auto result = guard.call("");
  // Looking for leaks after each case is slow, so it waits until one is known to be there.
  if (const auto* end = std::get_if<Breakdown>(&result); end != nullptr && end->inputs.empty()) {
    const std::string cause = end->cause;
    result = guard.call("look for leaks");
    end = std::get_if<Breakdown>(&result);
    if (end == nullptr || end->inputs.empty()) throw Error(cause);
  }
  if (const auto* end = std::get_if<Breakdown>(&result)) {
    return Counterexample{end->inputs.front(), end->cause};
  }
  Reply reply = unpack<Reply>(std::get<std::string>(std::move(result)));
  if (reply.error) throw Error(*reply.error);
  return std::move(reply.found);
}

std::string report_of(const Law& law, const Settings& settings, const Counterexample& found,
                      const std::string& source) {
  // A saved case is as small as it was meant to be, and its fault may lie in the answer beside it.
  if (source.starts_with("replayed")) {
    const Finding finding = {{{Outcome::wrong_answer, found.fault}, found.input}};
    return fmt::format("The case, {}:\n{}", source, text_of(finding));
  }
  const auto check = [&](const Problem& problem, std::string_view input) {
    return fault_of({problem, law.name, law.check}, {std::string(input)});
  };
  const Finding finding =
      triage(law.problem, check, {{found.input}, found.fault}, settings.failures).value();
  return fmt::format("The case, {} and {}:\n{}", source, history_of(finding), text_of(finding));
}

std::string command_for(const Law& law, const Settings& settings, std::uint64_t seed) {
  return fmt::format(
      "{} {} --seed {} --cases {} --failures {}{}",
      shell_word(fs::read_symlink(own_executable).string()),
      shell_word(fmt::format("--gtest_filter={}.{}", suite_name(law.problem), law.name)), seed,
      cases_per_round, shell_word(fs::absolute(settings.failures).string()),
      settings.plant ? " --plant " + shell_word(*settings.plant) : "");
}

}  // namespace

std::string suite_name(const Problem& problem) {
  std::string name = problem.name;
  std::ranges::replace(name, '-', '_');
  return name;
}

std::optional<std::string> try_law(const Law& law, const Settings& settings,
                                   std::optional<double> seconds) {
  const Shared<Position> position;
  const auto found = guarded_pass(law, settings, seconds, *position);
  if (!found) return std::nullopt;
  return fmt::format("{}\nTo reproduce:\n  {}",
                     report_of(law, settings, *found, position->source.data()),
                     command_for(law, settings, position->seed));
}

}  // namespace crosscheck::properties
