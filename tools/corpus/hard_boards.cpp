// Searches for the boards that need the most tilts, or reach the most positions, by simulated
// annealing. It starts from the records in FOLDER, and stores each better board at once.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <map>

#include <fmt/format.h>

#include "command_line.hpp"
#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/problems/embedded.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/state_graph.hpp"

namespace crosscheck::marble {
namespace {

int positions_of(const Board& board) { return static_cast<int>(reachable_positions(board).size()); }

struct Goal {
  std::string_view name;
  int (*score)(const Board&);
  int steps_per_cell;        // In one run.
  double start_temperature;  // As a share of the score.
};

constexpr std::array<Goal, 2> goals = {
    {{"deepest", tilts_needed, 6000, 0.06}, {"widest", positions_of, 300, 0.04}}};

// The best board of each size, kept in NAME.in with the answers to 15653 in NAME.ans.
class Records {
 public:
  Records(const fs::path& folder, const Goal& goal)
      : file_(folder / fmt::format("{}.in", goal.name)), goal_(goal) {
    if (!fs::exists(file_)) return;
    for (const Board& board : read_stored(read_file(file_), read_board)) {
      best_[{board.rows, board.cols}] = board;
    }
  }

  [[nodiscard]] const Board* find(Size size) const {
    const auto found = best_.find({size.rows, size.cols});
    return found == best_.end() ? nullptr : &found->second;
  }

  void offer(const Board& board) {
    const Board* holder = find(size_of(board));
    if (holder != nullptr && goal_.score(*holder) >= goal_.score(board)) return;
    best_[{board.rows, board.cols}] = board;
    save();
    fmt::print("{}x{}: {}\n", board.rows, board.cols, goal_.score(board));
    std::fflush(stdout);
  }

 private:
  void save() const {
    std::string boards;
    std::string answers;
    for (const auto& [size, board] : best_) {
      boards += print_board(board);
      answers += fmt::format("{}\n", tilts_needed(board));
    }
    write_file(file_, boards);
    write_file(fs::path(file_).replace_extension(".ans"), answers);
  }

  fs::path file_;
  Goal goal_;
  std::map<std::pair<int, int>, Board> best_;
};

// A fresh board, this size's record, or a smaller size's record with one more line.
Board starting_board(const Records& records, Size size, Random& random) {
  const int choice = random.between(0, 5);
  const Board* same = records.find(size);
  const Board* shorter = records.find({size.rows - 1, size.cols});
  const Board* narrower = records.find({size.rows, size.cols - 1});
  if (choice < 2 && same != nullptr) return *same;
  if (choice == 2 && shorter != nullptr) {
    return with_row(*shorter, random.percent(50) ? 1 : size.rows - 1, true);
  }
  if (choice == 3 && narrower != nullptr) {
    return transposed(
        with_row(transposed(*narrower), random.percent(50) ? 1 : size.cols - 1, true));
  }
  return random_board(size, 25, random);
}

Board anneal(Board board, const Goal& goal, Random& random) {
  constexpr int resolution = 1 << 30;
  const int steps = goal.steps_per_cell * size_of(board).inner_cells();
  const double start_temperature = goal.start_temperature * random.between(50, 150) / 100;
  int score = goal.score(board);
  Board best = board;
  int best_score = score;
  for (int step = 0; step < steps; ++step) {
    Board next = randomly_edited(board, random);
    if (random.percent(25)) next = randomly_edited(next, random);
    const double temperature = start_temperature * std::max(score, 10) * (1 - 0.8 * step / steps);
    const double exponential =
        -std::log(static_cast<double>(random.between(1, resolution)) / resolution);
    const int next_score = goal.score(next);
    if (next_score < score - temperature * exponential) continue;
    board = next;
    score = next_score;
    if (score > best_score) {
      best = board;
      best_score = score;
    }
  }
  return best;
}

struct Plan {
  std::string folder;
  std::string goal;
  int rounds = 0;
  int seed = 0;
  int least_side = 0;
};

void search(const Plan& plan) {
  const auto* goal = std::ranges::find(goals, plan.goal, &Goal::name);
  if (goal == goals.end()) throw Error("GOAL must be deepest or widest");
  const int least_side = std::max(min_side, plan.least_side);
  Random random(plan.seed);
  Records records(plan.folder, *goal);
  for (int round = 0; round < plan.rounds; ++round) {
    for (int rows = least_side; rows <= max_side; ++rows) {
      for (Size size{rows, rows}; size.cols <= max_side; ++size.cols) {
        if (!size.holds_pieces()) continue;
        records.offer(anneal(starting_board(records, size, random), *goal, random));
      }
    }
  }
}

}  // namespace
}  // namespace crosscheck::marble

int main(int argc, char** argv) {
  using namespace crosscheck;
  marble::Plan plan;
  const std::vector<Parameter> parameters = {{"FOLDER", &plan.folder},
                                             {"GOAL", &plan.goal},
                                             {"ROUNDS", &plan.rounds},
                                             {"SEED", &plan.seed},
                                             {"LEAST_SIDE", &plan.least_side, false}};
  return run_tool(argc, argv, parameters, [&] { marble::search(plan); });
}
