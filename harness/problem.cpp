#include "crosscheck/harness/problem.hpp"

#include <mutex>
#include <set>
#include <utility>

#include "crosscheck/harness/oracle/witness.hpp"

namespace crosscheck {
namespace {

class FunctionWitness : public Witness {
 public:
  FunctionWitness(Problem::Solver::Function answer, std::function<bool(Problem::Input)> affords)
      : answer_(std::move(answer)), affords_(std::move(affords)) {}

  std::string answer(std::string_view input, Start /*start*/) override { return answer_(input); }

  bool affords(std::string_view input, Patience /*patience*/) override {
    return !affords_ || affords_(input);
  }

 private:
  Problem::Solver::Function answer_;
  std::function<bool(Problem::Input)> affords_;
};

}  // namespace

Problem::Solver::Solver(Function answer, std::function<bool(Input)> affords)
    : witness_(std::make_shared<FunctionWitness>(std::move(answer), std::move(affords))) {}

std::string Problem::Solver::operator()(Input input) const {
  return witness_->answer(input, Start::warm);
}

Problem::Check Problem::Check::by(const Comparison& comparison) {
  return {
      .judge = [comparison](auto, auto output,
                            auto answer) { return compare_outputs(output, answer, comparison); },
      .is_custom = comparison.ignores_case || comparison.tolerance,
      .comparison = comparison};
}

struct Problem::Notes::Shared {
  std::mutex mutex;
  std::set<std::string> seen;
  std::vector<std::string> untold;
};

Problem::Notes::Notes() : shared_(std::make_shared<Shared>()) {}

void Problem::Notes::add(const std::string& text) const {
  const std::scoped_lock lock(shared_->mutex);
  if (shared_->seen.insert(text).second) shared_->untold.push_back(text);
}

std::vector<std::string> Problem::Notes::take() const {
  const std::scoped_lock lock(shared_->mutex);
  return std::exchange(shared_->untold, {});
}

}  // namespace crosscheck
