#include "crosscheck/fuzz/runner.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "crosscheck/fuzz/bytes.hpp"
#include "crosscheck/harness/fuzzing/log.hpp"
#include "crosscheck/harness/pursuit/triage.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/plant.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::fuzz {
namespace {

using fuzzing::print_case;

constexpr int percent_by_the_rules = 30;
constexpr int percent_to_another_problem = 5;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool switch_is_on(const char* name, bool by_default) {
  const std::string value = variable(name);
  if (value.empty()) return by_default;
  if (value != "0" && value != "1") {
    throw Error(fmt::format("{} must be 0 or 1, not {}", name, excerpt(value)));
  }
  return value == "1";
}

void plant(std::vector<Problem>& problems, const std::string& name) {
  bool known = false;
  for (Problem& problem : problems) {
    if (std::optional<Problem> planted = with_mistake(problem, name)) {
      problem = std::move(*planted);
      known = true;
    }
  }
  if (!known) throw Error(fmt::format("this target knows no mistake called {}", excerpt(name)));
}

}  // namespace

Settings Settings::from_environment() {
  return {.mistake = variable("CROSSCHECK_FUZZ_MISTAKE"),
          .features = switch_is_on("CROSSCHECK_FUZZ_FEATURES", true),
          .mutator = switch_is_on("CROSSCHECK_FUZZ_MUTATOR", true),
          .explain = switch_is_on("CROSSCHECK_FUZZ_EXPLAIN", false),
          .save = variable("CROSSCHECK_FUZZ_SAVE")};
}

Runner::Runner(Target target, Settings settings, std::FILE* log)
    : target_(std::move(target)), settings_(std::move(settings)), log_(log) {
  if (!settings_.mistake.empty()) plant(target_.problems, settings_.mistake);
}

std::size_t Runner::take_problem(Data& data) const {
  return take_byte(data) % target_.problems.size();
}

std::optional<Breach> Runner::test(const Problem& problem, Data data,
                                   const std::optional<std::string>& simpler) const {
  const Method& method = target_.method;
  try {
    std::optional<Breach> breach = simpler ? method.test_case(problem, *simpler) : std::nullopt;
    return breach ? breach : method.test(problem, data);
  } catch (const std::exception& error) {
    return Breach{"no exception escapes", error.what()};
  }
}

// Bytes that cannot even be decoded have no case to show, and `test` says why.
void Runner::show(const Problem& problem, Data data) const {
  try {
    print_case(log_, problem, target_.method.show(problem, data));
  } catch (const std::exception&) {
    return;
  }
}

// Tries the bytes in another process first, since they may end this one. Tells the shrunk case.
std::optional<std::string> Runner::shrink_and_save(const Problem& problem, Data data) const {
  const Method& method = target_.method;
  Case start;
  try {
    start = method.input ? method.input(problem, data) : Case{method.show(problem, data)};
  } catch (const std::exception&) {
    return std::nullopt;
  }
  const CaseCheck check = [&](const Problem& marked,
                              std::string_view input) -> std::optional<std::string> {
    try {
      const auto breach =
          input == start.text ? method.test(marked, data) : method.test_case(marked, input);
      return breach ? std::optional(breach->results) : std::nullopt;
    } catch (const std::exception& error) {
      return error.what();
    }
  };
  const std::optional<Finding> finding =
      triage(problem, check, {.cases = {start}, .may_shrink = method.test_case != nullptr},
             settings_.save);
  if (!finding) return std::nullopt;
  if (finding->file) fmt::print(log_, "== saved {}\n", shown(*finding->file));
  const std::string& shrunk = finding->trial.input.text;
  return shrunk == start.text ? std::nullopt : std::optional(shrunk);
}

bool Runner::passes(Data data) const {
  const Problem& problem = target_.problems[take_problem(data)];
  std::optional<std::string> simpler;
  if (settings_.explain) {
    show(problem, data);
    simpler = shrink_and_save(problem, data);
    if (simpler) print_case(log_, problem, *simpler);
  }
  const std::optional<Breach> breach = test(problem, data, simpler);
  if (!breach) return true;

  if (!simpler) show(problem, data);
  const std::string results = breach->results + (breach->results.ends_with('\n') ? "" : "\n");
  fmt::print(log_, "== broken law: {}\n{}", breach->law, fuzzing::printable_lines(results));
  return false;
}

std::vector<std::uint32_t> Runner::features(Data data) const {
  if (!settings_.features || !target_.method.features) return {};
  const std::size_t index = take_problem(data);
  std::vector<std::uint32_t> features = target_.method.features(target_.problems[index], data);
  for (std::uint32_t& feature : features) feature = Random(feature, index).bits();
  return features;
}

const Domain* Runner::steered_domain() const {
  const bool is_steered =
      settings_.mutator && target_.method.bytes_of && target_.problems.size() == 1;
  return is_steered ? target_.problems.front().domain.get() : nullptr;
}

Case Runner::case_of(Data data) const {
  const Problem& problem = target_.problems[take_problem(data)];
  return target_.method.input(problem, data);
}

std::optional<Bytes> Runner::bytes_of(const Case& input) const {
  const std::optional<Bytes> bytes = target_.method.bytes_of(target_.problems.front(), input);
  return bytes ? std::optional(prepend(0, *bytes)) : std::nullopt;
}

std::optional<Bytes> Runner::mutate(Data data, Random& random) const {
  if (!settings_.mutator || !target_.method.mutate || !random.percent(percent_by_the_rules)) {
    return std::nullopt;
  }
  const std::size_t index = take_problem(data);
  if (random.percent(percent_to_another_problem)) {
    return prepend(random.below(target_.problems.size()), data);
  }
  const std::optional<Bytes> changed = target_.method.mutate(target_.problems[index], data, random);
  if (!changed) return std::nullopt;
  return prepend(index, *changed);
}

}  // namespace crosscheck::fuzz
