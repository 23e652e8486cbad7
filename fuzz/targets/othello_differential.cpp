// Legal games under both rule sets, and games that either rule set may have to refuse.
#include "crosscheck/fuzz/bytes.hpp"
#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/problems/othello/encoding.hpp"
#include "games.hpp"

namespace crosscheck::fuzz {
namespace {

// A game under the full rules. The first byte is one more move, legal or not.
std::string game_and_stray_move(Data data) {
  const othello::Square stray = othello::decode_square(take_byte(data));
  othello::Log log = othello::decode(data, othello::Rules::full);
  log.size = std::min(log.size, othello::max_moves - 1);
  log.push_back(stray);
  return othello::print_log(log);
}

Problem with_fouls(Problem problem) {
  problem.mistakes.clear();  // Their solvers take every move for legal.
  return with_case_parts(std::move(problem), [](detail::CaseParts& parts) {
    parts.decode = game_and_stray_move;
    parts.encode = nullptr;
  });
}

}  // namespace

Target target() {
  std::vector<Problem> problems = othello_problems();
  for (const Problem& problem : othello_problems()) problems.push_back(with_fouls(problem));
  return {differential(), problems};
}

}  // namespace crosscheck::fuzz
