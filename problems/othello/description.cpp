#include "crosscheck/problems/othello/description.hpp"

#include "crosscheck/harness/describe.hpp"
#include "crosscheck/harness/export/described_package.hpp"
#include "crosscheck/problems/embedded.hpp"
#include "crosscheck/problems/othello/bulk.hpp"
#include "crosscheck/problems/othello/encoding.hpp"
#include "crosscheck/problems/othello/exported/description.hpp"
#include "crosscheck/problems/othello/features.hpp"
#include "crosscheck/problems/othello/generate.hpp"
#include "crosscheck/problems/othello/lockstep.hpp"
#include "crosscheck/problems/othello/sweeps.hpp"

namespace crosscheck::othello {
namespace {

struct Description : Exported {
  static constexpr auto name = "15671";
  static constexpr auto alias = "othello";
  static constexpr auto title = "Othello: the board and the leader after a log of moves";
  static constexpr Limits limits{.seconds = 1, .megabytes = 128};

  // Its generator draws thousands of choices in a search, which make poor shrinking steps.
  static constexpr bool shrinks_choices = false;

  static constexpr auto print = print_log;
  static constexpr auto read_tidy = othello::read_tidy;
  static constexpr auto hard_cases = othello::hard_cases;
  static constexpr auto encode = othello::encode;

  static auto starters() { return read_stored(embedded_file("corpus/starters/15671.in"), read); }

  auto fast(const Log& log) const { return engine_answer(log, rules); }
  auto generate(Random& random) const { return othello::generate(random, rules); }
  auto generate_uniform(Random& random) const { return othello::generate_uniform(random, rules); }
  auto mutate(const Log& log, Random& random) const { return othello::mutate(log, random, rules); }
  auto shrink_steps(const Log& log) const { return othello::shrink_steps(log, rules); }
  auto classes() const { return othello::classes(rules); }
  auto classify(const Log& log) const { return othello::classify(log, rules); }
  auto features(const Log& log) const { return othello::features(log, rules); }
  auto fine_features(const Log& log) const { return othello::fine_features(log, rules); }
  auto decode(std::span<const std::uint8_t> bytes) const { return othello::decode(bytes, rules); }
  auto compare_steps(const Log& log) const { return othello::compare_steps(log, rules); }

  bool solve_many(std::span<const Log> logs, std::string& out) const {
    return othello::solve_many(logs, out, rules);
  }

  auto relatives() const {
    return rules == Rules::full ? std::vector<Mistake<Log>>() : othello::relatives();
  }
};

constexpr const char* exported_code = R"(
#include "crosscheck/problems/othello/exported/description.hpp"
#include "crosscheck/problems/othello/exported/mistaken_answer.cpp"
crosscheck::Problem crosscheck_problem() {
  return crosscheck::describe(crosscheck::othello::Exported{});
}
)";

Problem problem_under(Rules rules) {
  Problem problem = describe(Description{{rules}});
  problem.reading.has_promises = false;  // Both solvers refuse what the rules do.
  problem.reading.paste_reader = paste_reader();
  problem.illustrator = illustrator();
  problem.sweeps = sweeps();
  return problem;
}

}  // namespace

Problem problem() {
  Problem problem = problem_under(Rules::judge);
  problem.package = described_package(
      {.code = exported_code,
       .embedded = embedded_files(),
       .standard = "C++17",
       .statement = std::string(embedded_file("problems/othello/exported/statement.tex"))});
  problem.full_rules = std::make_shared<Problem>(problem_under(Rules::full));
  return problem;
}

}  // namespace crosscheck::othello
