// Outputs for every problem. The checker of 15644 plays paths on the reference, so the engine can
// give a second opinion.
#include "crosscheck/fuzz/methods/checker.hpp"

#include <algorithm>

#include "crosscheck/engine/marble.hpp"
#include "crosscheck/problems/marble/encoding.hpp"
#include "games.hpp"

namespace crosscheck::fuzz {
namespace {

bool wins_at_its_end(const marble::Board& board, std::string_view word) {
  marble::Landing marbles{board.red, board.blue};
  for (const char letter : word) {
    const std::size_t tilt = marble::tilt_letters.find(letter);
    if (tilt == std::string_view::npos || !marbles.red || !marbles.blue) return false;
    marbles = marble::engine::tilt(board, *marbles.red, *marbles.blue, marble::all_tilts[tilt]);
  }
  return !marbles.red && marbles.blue;
}

bool is_right(const marble::Board& board, const std::vector<std::string_view>& output) {
  const auto fewest = marble::engine::fewest_tilts(board, marble::judge_tilt_limit);
  if (!fewest) return output.size() == 1 && output[0] == "-1";
  return output.size() == 2 && output[0] == std::to_string(*fewest) &&
         std::ssize(output[1]) == *fewest && wins_at_its_end(board, output[1]);
}

std::optional<Breach> test_path(const Problem& problem, Data data) {
  if (!problem.check.is_custom) return std::nullopt;
  const Submission submission(problem, data);
  const Verdict verdict =
      problem.check(submission.input, submission.output, problem.engine(submission.input));
  const bool right = is_right(marble::decode(submission.encoded_input), tokens(submission.output));
  if (verdict.accepted() == right) return std::nullopt;
  return Breach{
      "exactly the shortest paths are accepted",
      right ? "engine: right\nchecker: " + verdict.reason : "engine: wrong\nchecker: accepted"};
}

}  // namespace

Target target() { return {checker().and_also(test_path), all_problems()}; }

}  // namespace crosscheck::fuzz
