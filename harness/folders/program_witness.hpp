// A trusted program of a folder, which may well be slow.
#pragma once

#include <deque>

#include "crosscheck/harness/folders/part_program.hpp"
#include "crosscheck/harness/oracle/reach.hpp"
#include "crosscheck/harness/oracle/witness.hpp"

namespace crosscheck {

class ProgramWitness : public Witness {
 public:
  // An optional one that cannot be built or crashes gets a note, and does not afford the case.
  enum class Duty { required, optional };

  // `parts` and `cache` must outlive it.
  ProgramWitness(Duty duty, std::string_view role, const Part& part, const Parts& parts,
                 BuildCache& cache, Problem::Notes notes);

  std::string answer(std::string_view input, Start start) override;
  bool affords(std::string_view input, Patience patience) override;

  [[nodiscard]] fs::path program() const override { return part_.file(); }
  void rule_out_undefined_behaviour(std::string_view input) override;
  void rule_out_hang(const Domain& domain, double seconds) override;

  [[nodiscard]] PartProgram& part() { return part_; }

 private:
  RunResult run(std::string_view input, double seconds, Start start = Start::warm);
  bool answers_within(std::string_view input, Patience patience);
  std::optional<std::string> recalled(std::string_view input);
  void remember(std::string_view input, std::string answer);

  Duty duty_;
  Limits limits_;  // Of the problem.
  Problem::Notes notes_;
  PartProgram part_;
  PartProgram checked_part_;
  std::atomic<bool> is_unusable_ = false;
  std::atomic<bool> lacks_checked_build_ = false;

  std::mutex mutex_;
  Reach reach_;
  std::deque<std::pair<std::string, std::string>> recent_;  // Inputs and answers.
  std::optional<std::string> shortest_lost_;                // That it ran out of time on.
};

}  // namespace crosscheck
