#include <fmt/format.h>

#include "crosscheck/harness/fuzzing/target.hpp"
#include "crosscheck/harness/pursuit/triage.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::fuzzing {
namespace {

// Both solvers run in this process, where libFuzzer catches a crash or a hang.
class EngineTarget : public FuzzTarget {
 public:
  explicit EngineTarget(const Problem& problem) : problem_(problem) { tell("compared", "yes"); }

  Observation run(const Case& input) override { return features_of(problem_, input); }

  bool fails(const Case& input, bool /*is_new*/) override {
    const std::optional<std::string> fault = fault_in(problem_, input.text);
    if (!fault) return false;
    print_case(stderr, problem_, input.text);
    fmt::print(stderr, "== broken law: the solvers agree\n{}", printable_lines(*fault));
    return true;
  }

  bool explain(const Case& input, const fs::path& folder) override {
    const std::optional<Finding> finding = triage(problem_, fault_in, {{input}}, folder);
    if (!finding) return false;
    if (finding->file) fmt::print(stderr, "== saved {}\n", shown(*finding->file));
    print_case(stderr, problem_, finding->trial.input.text);
    return fails(finding->trial.input, true);
  }

  [[nodiscard]] std::string caveat() const override {
    return "the engine is a part of this tool and gives no coverage, so the fuzzer goes by the "
           "problem's features. The fuzzers of its own build have coverage and sanitizers: see "
           "docs/fuzzing.md";
  }

 private:
  static std::optional<std::string> fault_in(const Problem& problem, std::string_view input) {
    try {
      return find_difference(problem, input);
    } catch (const std::exception& error) {
      return error.what();
    }
  }

  const Problem& problem_;
};

}  // namespace

std::unique_ptr<FuzzTarget> engine_target(const Problem& problem) {
  return std::make_unique<EngineTarget>(problem);
}

}  // namespace crosscheck::fuzzing
