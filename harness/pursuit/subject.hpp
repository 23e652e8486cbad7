// What is under test: a program here, or a function in a guarded process (triage.cpp).
#pragma once

#include "crosscheck/harness/oracle/oracle.hpp"
#include "crosscheck/harness/programs/case_files.hpp"

namespace crosscheck {

class Subject {
 public:
  virtual ~Subject() = default;

  // A warm run may share its process with earlier ones. RunResult::start tells which kind it was.
  // Only a program can be given a link.
  virtual RunResult run(const Case& input, const RunLimits& limits, Start start, Link* link) = 0;
  // What the judge allows it.
  [[nodiscard]] virtual Limits limits() const = 0;
  // Whether each run takes long to get going.
  [[nodiscard]] virtual bool starts_slowly() const { return false; }
  // A sentence on what may lie behind a failure, if there is one.
  virtual std::string advice(const Trial& /*trial*/, const RunLimits& /*limits*/) { return ""; }
};

// Any number of threads may use it.
class ProgramSubject : public Subject {
 public:
  explicit ProgramSubject(Program program) : pool_(std::move(program)) {}

  RunResult run(const Case& input, const RunLimits& limits, Start start, Link* link) override;
  [[nodiscard]] Limits limits() const override { return pool_.program().limits; }
  [[nodiscard]] bool starts_slowly() const override {
    return pool_.program().starts_slowly && !pool_.is_warm();
  }
  std::string advice(const Trial& trial, const RunLimits& limits) override;

  [[nodiscard]] const CaseFiles& files() const { return files_; }

 private:
  ProgramPool pool_;
  CaseFiles files_;
};

// Runs the subject on the trial's input, and has the oracle judge that by what the trial expects.
Trial run_trial(Subject& subject, Oracle& oracle, Trial trial, Limits limits, Start start);

}  // namespace crosscheck
