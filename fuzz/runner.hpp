// What libFuzzer and the replay program do with a target.
#pragma once

#include <cstdio>

#include "crosscheck/fuzz/target.hpp"

namespace crosscheck::fuzz {

struct Settings {
  // From CROSSCHECK_FUZZ_MISTAKE, _FEATURES, _MUTATOR, _EXPLAIN and _SAVE. Throws an Error on a bad
  // value.
  static Settings from_environment();

  std::string mistake;  // Takes the engine's place in each problem that knows it.
  bool features = true;
  bool mutator = true;
  // Shows each case before it runs, in case it crashes, and shrinks one that breaks a law.
  bool explain = false;
  std::string save;  // The folder in which it then saves the case of a failure, if any.
};

class Runner {
 public:
  // Throws an Error if no problem knows the mistake.
  Runner(Target target, Settings settings, std::FILE* log);

  // If not, the log has the case in the judge's format and every result.
  [[nodiscard]] bool passes(Data data) const;
  // Those of different problems differ.
  [[nodiscard]] std::vector<std::uint32_t> features(Data data) const;
  // No value leaves this mutation to libFuzzer.
  [[nodiscard]] std::optional<Bytes> mutate(Data data, Random& random) const;
  [[nodiscard]] std::size_t max_bytes() const { return 1 + target_.method.max_bytes; }

  // Null unless the target can turn a case back into bytes. Only then may the next two be called.
  [[nodiscard]] const Domain* steered_domain() const;
  [[nodiscard]] Case case_of(Data data) const;
  [[nodiscard]] std::optional<Bytes> bytes_of(const Case& input) const;

 private:
  [[nodiscard]] std::size_t take_problem(Data& data) const;
  [[nodiscard]] std::optional<Breach> test(const Problem& problem, Data data,
                                           const std::optional<std::string>& simpler) const;
  [[nodiscard]] std::optional<std::string> shrink_and_save(const Problem& problem, Data data) const;
  void show(const Problem& problem, Data data) const;

  Target target_;
  Settings settings_;
  std::FILE* log_;
};

}  // namespace crosscheck::fuzz
