// The games' spaces: their sizes, and that a planted bug is found in each.
#include <bit>
#include <set>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/sweep/sweep.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/problems/marble/sweeps.hpp"
#include "crosscheck/problems/othello/sweeps.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

Json clean_sweep(Words words) {
  words.insert(words.begin(), {"sweep", "--json"});
  const auto outcome = test::Tool().run(words);
  EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
  return Json::parse(outcome.out);
}

// The report, with the saved file's text as "file".
Json failing_sweep(const char* name, std::shared_ptr<const Sweeps> sweeps, Words words) {
  Problem problem = builtin_problem(name);
  problem.sweeps = std::move(sweeps);
  test::Tool tool(problem);
  words.insert(words.begin(), {"sweep", name, "--json"});
  const auto outcome = tool.run(words);
  EXPECT_EQ(outcome.exit_code, 3) << outcome.err;
  Json report = Json::parse(outcome.out);
  EXPECT_EQ(report["disagreements"], 1);
  report["file"] = tool.read(report["saved"].get<std::string>());
  EXPECT_EQ(report["file"], report["input"]);
  return report;
}

std::unique_ptr<Space> open_space(const char* problem, const Sweeps& sweeps, const char* name) {
  return std::ranges::find(sweeps.options, name, &SpaceOption::name)
      ->open(builtin_problem(problem), 0);
}

// The real kernels, and after them a copy of the first that is still to be broken.
template <class Kernel>
std::vector<Kernel> with_planted(std::span<const Kernel> real) {
  std::vector<Kernel> kernels(real.begin(), real.end());
  kernels.push_back(real.front());
  kernels.back().name = "planted";
  return kernels;
}

TEST(Cells, CountsEveryBoard) {
  EXPECT_EQ(marble::BoardNumbering(12).size(), 2'974'140U);
  EXPECT_EQ(marble::BoardNumbering(16).size(), 116'859'324U);
  EXPECT_EQ(marble::BoardNumbering(21).size(), 6'414'606'780U);
  const Json report = clean_sweep({"15653", "--cells", "9"});
  EXPECT_EQ(report["checked"], 86'460);
  EXPECT_EQ(report["kernels"].size(), marble::engine::kernels().size());
  EXPECT_EQ(clean_sweep({"13459", "--cells", "3"})["checked"], 12);
}

// With the right count, that makes them all.
TEST(Cells, NumbersValidBoardsThatAllDiffer) {
  const marble::BoardNumbering numbering(7);
  std::set<std::string> boards;
  for (std::uint64_t number = 0; number < numbering.size(); ++number) {
    boards.insert(print_board(numbering.board(number)));
  }
  EXPECT_EQ(boards.size(), numbering.size());
  const marble::BoardNumbering largest(48);
  boards.insert(print_board(largest.board(largest.size() - 1)));
  for (const std::string& board : boards)
    EXPECT_NO_THROW(builtin_problem("13460").domain->validate(board));
}

TEST(Cells, FindsAndShrinksAPlantedBug) {
  auto kernels = with_planted(marble::engine::kernels());
  kernels.back().count_tilts = [](std::span<const marble::Board> boards, int limit, int* counts) {
    marble::engine::kernels().front().count_tilts(boards, limit, counts);
    if (limit == marble::judge_tilt_limit) std::replace(counts, counts + boards.size(), 1, 2);
  };
  // This shard starts among larger boards.
  const Json report = failing_sweep("15653", marble::sweeps(marble::boj_15653, kernels),
                                    {"--cells", "9", "--shard", "9/9"});
  EXPECT_EQ(report["input"].get<std::string>().substr(0, 4), "3 5\n");
  EXPECT_EQ(report["difference"],
            "the fewest tilts within the judge's limit\nreference: 1\nplanted: 2");
}

TEST(Cells, FindsABugThatShowsOnlyInOneLane) {
  auto kernels = with_planted(marble::engine::kernels());
  kernels.back().count_tilts = [](std::span<const marble::Board> boards, int limit, int* counts) {
    marble::engine::kernels().front().count_tilts(boards, limit, counts);
    if (boards.size() > 31) ++counts[31];
  };
  const Json report =
      failing_sweep("13460", marble::sweeps(marble::boj_13460, kernels), {"--cells", "5"});
  EXPECT_CONTAINS(report["difference"].get<std::string>(), "only among the other cases");
}

std::set<std::tuple<int, int, int, marble::Tilt, int>> situations_seen;

// The first items are the fillings of the top row with both marbles in it. Two empty rows follow.
TEST(Tilts, CountsEverySituationOnce) {
  using namespace marble;
  engine::Kernel spy = engine::kernels().front();
  spy.tilt_each = [](const Board& board, Tilt tilt, std::span<const engine::Marbles> from,
                     engine::Marbles* to) {
    EXPECT_TRUE(is_valid(builtin_problem("13460"), print_board(board)));
    for (const auto [red, blue] : from)
      situations_seen.emplace(red, blue, engine::spot_of(board.hole), tilt, board.walls[1]);
    engine::kernels().front().tilt_each(board, tilt, from, to);
  };
  const auto space = open_space("13460", *sweeps(boj_13460, {&spy, 1}), "tilts");
  EXPECT_EQ(space->facts().items, 2U * (8 * 256 + 28 * 65'536));
  const Tally one_row = space->check({0, 256}, false);
  EXPECT_EQ(one_row.checked, 2U * 8 * 7 * (6 * 32 + 56 * 64));
  EXPECT_EQ(situations_seen.size(), one_row.checked);
  EXPECT_EQ(space->check({256, 257}, false).checked, 2U * 16 * 8 * 62);
}

TEST(Tilts, AShardHasNoDisagreement) {
  constexpr double share = 12'925'222'912 / 2000.0;
  EXPECT_NEAR(clean_sweep({"15653", "--tilts", "--shard", "7/2000"})["checked"], share, share / 4);
}

// As if one cell of the table of stops were wrong: that of the fifth spot in a row `.#...#.#`.
TEST(Tilts, FindsOneWrongStop) {
  using namespace marble;
  auto kernels = with_planted(engine::kernels());
  kernels.back().tilt_each = [](const Board& board, Tilt tilt,
                                std::span<const engine::Marbles> from, engine::Marbles* to) {
    engine::kernels().front().tilt_each(board, tilt, from, to);
    for (std::size_t i = 0; i < from.size(); ++i) {
      const Cell red = engine::cell_of(from[i].red);
      if (tilt == Tilt::left && red.col == 5 && board.walls[red.row] == 0b11'0100'0101 &&
          to[i].red == from[i].red - 2) {
        ++to[i].red;
      }
    }
  };
  const Json report = failing_sweep("13460", sweeps(boj_13460, kernels), {"--tilts"});
  EXPECT_CONTAINS(report["difference"].get<std::string>(), "tilt L with red at (2,6)");
  EXPECT_CONTAINS(report["difference"].get<std::string>(), "\nplanted: red at (2,5)");
}

TEST(Tilts, FindsATiltThatReadsACellOffItsLines) {
  using namespace marble;
  auto kernels = with_planted(engine::kernels());
  kernels.back().tilt_each = [](const Board& board, Tilt tilt,
                                std::span<const engine::Marbles> from, engine::Marbles* to) {
    engine::kernels().front().tilt_each(board, tilt, from, to);
    if (board.is_wall({7, 7})) to[0] = engine::won;
  };
  const auto space = open_space("13460", *sweeps(boj_13460, kernels), "tilts");
  EXPECT_TRUE(space->check({0, 1}, false).finding);
}

TEST(Depth, CountsEverySequence) {
  const std::array counts = {4, 12, 56, 244, 1364, 7604, 47740};
  for (std::size_t depth = 1; depth <= counts.size(); ++depth) {
    EXPECT_EQ(clean_sweep({"15671", "--depth", std::to_string(depth)})["checked"],
              counts.at(depth - 1));
  }
}

TEST(Depth, ShardsAreEvenAndAddUp) {
  constexpr int sequences = 308'716;
  int sum = 0;
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    const int checked = clean_sweep({"15671", "--depth", "8", "--shard", shard})["checked"];
    EXPECT_NEAR(checked, sequences / 3.0, sequences / 100.0);
    sum += checked;
  }
  EXPECT_EQ(sum, sequences);
}

othello::engine::Bitboard flips_two_at_most(othello::engine::Position position,
                                            othello::Square square) {
  const auto flips = othello::engine::flips(position, square);
  return std::popcount(flips) > 2 ? flips & (flips - 1) : flips;
}

TEST(Depth, FindsAPlantedFlip) {
  auto kernels = with_planted(othello::engine::kernels());
  kernels.back().flips = flips_two_at_most;
  const Json report = failing_sweep("15671", othello::sweeps(kernels), {"--depth", "7"});
  EXPECT_CONTAINS(report["difference"].get<std::string>(), "\nplanted: (");
}

TEST(Depth, FindsAndShrinksABugInTheSolverOfManyGames) {
  using namespace othello;
  auto kernels = with_planted(engine::kernels());
  kernels.back().replay_many = [](std::span<const Log> logs, Rules rules, engine::Ending* endings) {
    engine::kernels().front().replay_many(logs, rules, endings);
    for (engine::Ending& ending : std::span(endings, logs.size())) {
      if (ending.foul == Foul::tie) ending.foul.reset();
    }
  };
  const Json report = failing_sweep("15671", sweeps(kernels), {"--depth", "7", "--shard", "9/9"});
  EXPECT_EQ(report["input"].get<std::string>().substr(0, 2), "2\n");
}

TEST(Flips, CountsEveryFillingOfTheLines) {
  const Problem& problem = builtin_problem("15671");
  constexpr std::uint64_t fillings_per_item = 729;
  const std::uint64_t items = open_space("15671", *problem.sweeps, "flips")->facts().items;
  // Twenty squares see 15 others, twelve see 17, and four see 19.
  EXPECT_EQ(items * fillings_per_item,
            20 * 14'348'907ULL + 12 * 129'140'163ULL + 4 * 1'162'261'467ULL);
  const std::uint64_t checked = clean_sweep({"15671", "--flips", "--shard", "7/5000"})["checked"];
  EXPECT_LE(checked / fillings_per_item - items / 5000, 1U);
}

std::set<std::pair<std::uint64_t, std::uint64_t>> fillings_seen;

TEST(Flips, NoFillingComesTwice) {
  using namespace othello;
  engine::Kernel spy = engine::kernels().front();
  spy.flips = [](engine::Position position, Square square) {
    engine::Bitboard lines = 0;
    for (const Square each : lines_through(square)) lines |= engine::bit(each);
    fillings_seen.emplace(position.player & lines, position.opponent & lines);
    return engine::flips(position, square);
  };
  const auto space = open_space("15671", *sweeps({&spy, 1}), "flips");
  const Tally tally = space->check({0, 30}, false);
  EXPECT_EQ(tally.checked, 30U * 729);
  EXPECT_EQ(fillings_seen.size(), tally.checked);
}

TEST(Flips, FindsAndShrinksAPlantedBug) {
  auto kernels = with_planted(othello::engine::kernels());
  kernels.back().flips = flips_two_at_most;
  EXPECT_EQ(failing_sweep("15671", othello::sweeps(kernels), {"--flips"})["input"],
            ".WWWB.\n......\n......\n......\n......\n......\nB plays (1,1)\n");
}

TEST(Flips, FindsAFlipThatReadsASquareOffItsLines) {
  using namespace othello;
  auto kernels = with_planted(engine::kernels());
  kernels.back().flips = [](engine::Position position, Square square) {
    return (position.opponent & engine::bit({4, 5})) != 0 ? 0 : engine::flips(position, square);
  };
  EXPECT_EQ(failing_sweep("15671", sweeps(kernels), {"--flips"})["input"],
            ".WB...\n......\n......\n......\n.....W\n......\nB plays (1,1)\n");
}

TEST(Spaces, AreRefusedIfEmptyTooLargeOrOfAnotherGame) {
  const auto refusal = [](Words words) {
    words.insert(words.begin(), "sweep");
    const auto outcome = test::Tool().run(words);
    EXPECT_EQ(outcome.exit_code, 2) << outcome.err;
    return outcome.err;
  };
  for (const char* cells : {"49", "64", "18446744073709551615"}) {
    EXPECT_CONTAINS(refusal({"13460", "--cells", cells}), "too large to count");
  }
  EXPECT_CONTAINS(refusal({"15671", "--depth", "20"}), "too large to count");
  EXPECT_CONTAINS(refusal({"13460", "--cells", "2"}), "at least 3");
  EXPECT_CONTAINS(refusal({"15671", "--depth", "0"}), "at least 1");
  EXPECT_CONTAINS(refusal({"15671", "--cells", "4"}), "--depth N or --flips");
  EXPECT_CONTAINS(refusal({"13460", "--cells", "4", "--flips"}), "takes one space: --cells N");
}

TEST(Lockstep, ComparesEachKernelsReader) {
  auto marbles = with_planted(marble::engine::kernels());
  const marble::Board board = marble::BoardNumbering(3).board(0);
  marbles.back().read_tidy = [](std::string_view, marble::Board&) { return std::size_t{0}; };
  EXPECT_CONTAINS(compare_steps(board, marble::boj_13460, marbles).value_or(""), "planted: 0");
  marbles.back().read_tidy = [](std::string_view text, marble::Board& read) {
    const std::size_t length = marble::engine::kernels().front().read_tidy(text, read);
    std::swap(read.red, read.blue);
    return length;
  };
  EXPECT_CONTAINS(compare_steps(board, marble::boj_13460, marbles).value_or(""), "the board read");

  auto games = with_planted(othello::engine::kernels());
  games.back().read_tidy = [](std::string_view, othello::Log&) { return std::size_t{0}; };
  othello::Log log;
  log.push_back({0, 0});
  EXPECT_CONTAINS(compare_steps(log, othello::Rules::full, games).value_or(""), "planted: 0 bytes");
}

}  // namespace
}  // namespace crosscheck
