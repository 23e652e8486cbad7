// A subcommand as plain data. CLI11 is slow to compile, so only parse.cpp knows it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/harness/support/stopwatch.hpp"

namespace crosscheck::cli {

enum class Exit {
  done = 0,
  rejected = 1,  // A verdict against the thing examined.
  error = 2,
  disagreement = 3,
  inconclusive = 4,
  testlib_presentation_error = 2,
  testlib_fail = 3,
  kattis_accepted = 42,
  kattis_rejected = 43,
};

struct Option {
  enum class Count { optional, required, any, repeated };

  std::string name;   // "--out", or "FILE" for a positional argument.
  std::string value;  // "DIR". Empty for a flag without a value, and for a positional argument.
  std::string help;
  Count count = Count::optional;
  std::vector<std::string> choices;  // The only values, if it has few.
  std::string advice;                // For someone who wants another value.
};

// Each can make a problem with no PROBLEM.
inline constexpr std::array problem_flags = {"--reference", "--interactor", "--input-format",
                                             "--generator", "--validator"};

// What the user typed, by Option::name. A value that does not fit throws an Error.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>>;

  Arguments(std::string program, std::span<const Problem> problems, Values values);

  // The tool as the user called it, for commands that are printed to be run again.
  [[nodiscard]] const std::string& program() const { return program_; }
  // The name of the subcommand, which lies among the values under this key.
  static constexpr auto command_key = "COMMAND";
  [[nodiscard]] std::string command() const { return text(command_key).value_or(""); }
  [[nodiscard]] std::span<const Problem> problems() const { return problems_; }
  // The one that PROBLEM names, or its variant if --full-rules is given.
  [[nodiscard]] const Problem& problem() const;
  // Whether PROBLEM is one of problems().
  [[nodiscard]] bool names_own_problem() const { return own_problem() != nullptr; }
  [[nodiscard]] bool names_problem_by_parts() const {
    return std::ranges::any_of(problem_flags, [this](const char* flag) { return has(flag); });
  }
  // A copy whose problem() is this one.
  [[nodiscard]] Arguments with_problem(Problem problem) const;

  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const;
  [[nodiscard]] std::optional<std::string> text(const std::string& name) const;
  [[nodiscard]] std::optional<std::string> choice(const Option& option) const;
  [[nodiscard]] std::optional<std::uint64_t> number(const std::string& name, std::uint64_t least,
                                                    std::uint64_t most) const;
  // Above 0; may have a fraction.
  [[nodiscard]] std::optional<double> seconds(const std::string& name) const;
  // --jobs, or all cores.
  [[nodiscard]] int jobs() const;

  Stopwatch since_start;  // It starts before the problem is opened.

 private:
  [[nodiscard]] const Problem* own_problem() const;

  std::string program_;
  std::span<const Problem> problems_;
  Values values_;
  mutable std::shared_ptr<const Problem> problem_;
};

// `run` may throw: an Error exits 2, and a Disagreement is shown, saved, and exits 3.
struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  // Arguments after the command's name. "PROBLEM" stands for the name of a problem of the tool.
  std::vector<std::string> examples;
  std::function<Exit(const Arguments&)> run;
  bool runs_solvers = true;  // On whole cases, so that it is worth a guard.
};

// Whether the command looks for a case that breaks one solution.
inline bool searches(std::string_view command) { return command == "hunt" || command == "fuzz"; }

Option problem_option();

}  // namespace crosscheck::cli
