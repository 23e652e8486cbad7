// A feature combines two plain facts, such as a tilt's direction and whether the marbles collide in
// it. None describes a known mistake, since their job is to catch unknown ones.
#include "crosscheck/problems/marble/features.hpp"

#include <algorithm>
#include <span>

#include "crosscheck/problems/feature_list.hpp"
#include "crosscheck/problems/marble/edit.hpp"
#include "crosscheck/problems/marble/events.hpp"
#include "crosscheck/problems/marble/stop_table.hpp"
#include "crosscheck/problems/marble/terrain.hpp"

namespace crosscheck::marble {
namespace {

using List = FeatureList<Family>;

constexpr int number(Tilt tilt) { return static_cast<int>(tilt); }
constexpr int sign(int value) { return (value > 0) - (value < 0); }
constexpr bool is_sideways(Tilt tilt) { return tilt == Tilt::left || tilt == Tilt::right; }
constexpr int along(Cell cell, Tilt tilt) { return is_sideways(tilt) ? cell.col : cell.row; }
constexpr int across(Cell cell, Tilt tilt) { return is_sideways(tilt) ? cell.row : cell.col; }

// Where `other` lies for one who stands on `cell` and faces the way of the tilt: in which of the
// three nearest lanes, and up to two cells ahead or behind. It is 0 for any other lane.
int bearing(Cell cell, Cell other, Tilt tilt) {
  const int aside = across(other, tilt) - across(cell, tilt);
  const int lead = (along(other, tilt) - along(cell, tilt)) * along(ahead({}, tilt), tilt);
  return std::abs(aside) > 1 ? 0 : 8 + 5 * aside + std::clamp(lead, -2, 2);
}

// One bit for each tilt.
int open_sides(const Board& board, Cell cell) {
  int sides = 0;
  for (const Tilt tilt : all_tilts) sides = 2 * sides + !board.is_wall(ahead(cell, tilt));
  return sides;
}

// The first shortest win, tilt by tilt.
class Win {
 public:
  explicit Win(const StateGraph& graph) : graph_(graph) {
    motions_.reserve(graph.path.size());
    for (const Step step : graph.path) motions_.emplace_back(graph, step);
  }

  // The direction comes first, and then the two facts of time.
  [[nodiscard]] auto facts_of(Step step) const {
    const Board& board = graph_.board;
    const int done = graph_.positions[step.from].depth;
    const auto& [red, blue, collision] = motions_[done];
    const auto& targets = graph_.positions[step.from].targets;
    const auto can = [&](Target end) { return std::ranges::count(targets, end) > 0; };
    return std::to_array<int>(
        {number(step.tilt),
         std::min(done, judge_tilt_limit),
         std::min(*graph_.fewest - done, 3),
         turn_at(done),
         red.length(),
         blue.length(),
         red.to.row,
         red.to.col,
         blue.to.row,
         blue.to.col,
         static_cast<int>(collision),
         bearing(red.from, blue.from, step.tilt),
         bearing(red.to, blue.to, step.tilt),
         bearing(red.to, board.hole, step.tilt),
         bearing(blue.to, board.hole, step.tilt),
         past_of(red.to, done),
         past_of(blue.to, done),
         sign(Roll::distance(red.from, board.hole) - Roll::distance(red.to, board.hole)),
         2 * can(both_drop) + can(blue_drops),
         open_sides(board, red.to),
         open_sides(board, blue.to),
         along({board.rows, board.cols}, step.tilt)});
  }

 private:
  // How the tilt stands to the one before, and whether it repeats the second or fourth last.
  [[nodiscard]] int turn_at(int done) const {
    if (done == 0) return 2;
    const auto change = [&](int ago) {
      return done < ago ? -1
                        : number(graph_.path[done - ago].tilt) ^ number(graph_.path[done].tilt);
    };
    return change(1) % 2 + 4 * (change(2) == 0) + 8 * (change(4) == 0);
  }

  // For each marble, whether it first stood on the cell just now, at the start, between, or never.
  [[nodiscard]] int past_of(Cell cell, int done) const {
    int past = 0;
    for (const auto marble : {&Motion::red, &Motion::blue}) {
      int first = 0;
      while (first <= done && (motions_[first].*marble).from != cell) ++first;
      past = 4 * past + (first >= done ? first == done : 2 + (first > 0));
    }
    return past;
  }

  const StateGraph& graph_;
  std::vector<Motion> motions_;
};

// Whatever a solution guesses of the tilts, the positions or the room in a queue.
void add_sizes(List& list, const StateGraph& graph) {
  int widest = 0;
  for (int last = 0, first = 0; last < graph.searched; ++last) {
    if (graph.positions[last].depth != graph.positions[first].depth) first = last;
    widest = std::max(widest, last - first + 1);
  }
  list.add_log_buckets(Family::frontier, widest, graph.wins());
  list.add_log_buckets(Family::searched, graph.searched, graph.wins());
  if (graph.wins()) list.add_even_buckets(Family::depth, *graph.fewest, 2);
}

// Whether a limit is off by one can depend on the order of the search, and so on the way that the
// win starts and ends, and on whether it is found early or late among its depth's positions.
void add_limit(List& list, const StateGraph& graph, Question question) {
  if (question.tilt_limit == no_tilt_limit || !graph.fewest) return;
  const int over = *graph.fewest - question.tilt_limit;
  if (over != 0 && over != 1) return;
  const std::vector<Step> path = over == 0 ? graph.path : StateGraph(graph.board, boj_15653).path;
  const int last = path.back().from;
  const auto is_as_deep = [&](int other) {
    return other < std::ssize(graph.positions) &&
           graph.positions[other].depth == graph.positions[last].depth;
  };
  const int place = 2 * is_as_deep(last - 1) + is_as_deep(last + 1);
  list.add_pairs(Family::at_limit, std::array{4 * over + number(path.front().tilt),
                                              4 * over + number(path.back().tilt), place});
}

// Tilts that drop blue, where overlooking that would give a win that changes the answer.
void add_losses(List& list, const StateGraph& graph, Question question) {
  if (graph.before_answer == 0) return;
  const Board& board = graph.board;
  const StopTable stops(board);
  const HoleDistances alone(board);
  const int most_tilts =
      std::min(graph.wins() ? *graph.fewest - 1 : question.tilt_limit, HoleDistances::out_of_reach);
  for (const Position& from : std::span(graph.positions).first(graph.before_answer)) {
    for (const Tilt tilt : all_tilts) {
      if (from.after(tilt) >= red_drops) continue;
      const std::optional<Cell> red = stops.tilt(from.red, from.blue, tilt).red;
      if (red && from.depth + 1 + alone.from(*red) > most_tilts) continue;
      list.add_pairs(red ? Family::win_without_blue : Family::false_win,
                     std::to_array<int>({number(tilt), std::min<int>(from.depth, judge_tilt_limit),
                                         std::min(Roll::distance(from.red, board.hole), 8),
                                         Roll::distance(from.blue, board.hole),
                                         bearing(from.red, from.blue, tilt),
                                         board.is_wall(ahead(board.hole, tilt))}));
    }
  }
}

// Where `other` lies from `cell`: behind, beside or ahead, and to which side. In the cell's own
// lane it also counts whether a wall parts the two, and whether a roll would end on `other`.
int relation_of(const Board& board, Cell cell, Cell other, Tilt tilt) {
  const int aside = sign(across(other, tilt) - across(cell, tilt));
  const int lead = sign((along(other, tilt) - along(cell, tilt)) * along(ahead({}, tilt), tilt));
  if (aside != 0) return 3 * (aside + 1) + lead + 1;
  while (cell != other && !board.is_wall(cell))
    cell = ahead(cell, lead > 0 ? tilt : opposite(tilt));
  if (cell != other) return 4 + lead;
  return 10 + lead + board.is_wall(ahead(other, tilt));
}

// A search that takes one position for another, by a poor key or a slip in the tilt, goes wrong if
// it has met the other before. These are the earlier ones that share a cell with a needed one.
void add_lookalikes(List& list, const StateGraph& graph) {
  for (const Step step : graph.needed) {
    const Motion motion(graph, step);
    const int depth = graph.positions[step.from].depth;
    const int is_last = step == graph.path.back();
    for (const Position& earlier : graph.positions) {
      if (earlier.depth > depth) break;
      const bool has_red = earlier.red == motion.red.to;
      if (!has_red && earlier.blue != motion.blue.to) continue;
      const int relation = has_red
                               ? relation_of(graph.board, motion.blue.to, earlier.blue, step.tilt)
                               : relation_of(graph.board, motion.red.to, earlier.red, step.tilt);
      list.add(Family::lookalike, relation, 2 * is_last + has_red, number(step.tilt));
    }
  }
}

// The least that any win costs, where each direction has its price.
int cheapest_win(std::span<const Position> positions, std::array<int, 4> prices) {
  constexpr int unreached = 1 << 30;
  std::vector<int> costs(positions.size(), unreached);
  costs[0] = 0;
  int cheapest = unreached;
  std::vector<Target> queue{0};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Target from = queue[next];
    for (const Tilt tilt : all_tilts) {
      const Target to = positions[from].after(tilt);
      const int cost = costs[from] + prices[number(tilt)];
      if (to == red_drops) cheapest = std::min(cheapest, cost);
      if (to < 0 || cost >= std::min(costs[to], cheapest)) continue;
      costs[to] = cost;
      queue.push_back(to);
    }
  }
  return cheapest;
}

// A search that does not go level by level favours some directions, by the order of its tilts or of
// its loops. It may then settle for a longer win that makes less use of the others. For the two
// directions towards each corner, this is how many such tilts a longer win can save.
void add_rivals(List& list, const StateGraph& graph, Question question) {
  if (!graph.wins() || question.format == Question::Format::can_win) return;
  constexpr int any_tilt = 1 << 12;
  for (int corner = 0; corner < 4; ++corner) {
    std::array<int, 4> prices{};
    prices[corner % 2] = prices[2 + corner / 2] = 1;
    const int least = cheapest_win(graph.positions, prices);
    for (int& price : prices) price += any_tilt;
    const int saved = cheapest_win(graph.positions, prices) % any_tilt - least;
    list.add_even_buckets(Family::rival, saved, 1, corner);
    if (saved > 0) list.add(Family::rival_by_share, saved, corner, std::min(least, 8));
  }
}

// For each two of the pieces, whether they are joined without the third's cell.
int links_of(const Board& board) {
  int links = 0;
  for (std::size_t piece = 0; piece < all_pieces.size(); ++piece) {
    const auto cell = [&](std::size_t offset) { return board.*all_pieces[(piece + offset) % 3]; };
    Board blocked = board;
    blocked.add_wall(cell(0));
    links = 2 * links + are_joined(blocked, cell(1), cell(2));
  }
  return links;
}

// The last one that keeps the walls, and whether it keeps the hole too.
int symmetry_of(const Board& board) {
  int symmetry = board_symmetries - 1;
  while (!keeps_walls(board, symmetry)) --symmetry;
  return 2 * symmetry + (turned(board, symmetry).hole == board.hole);
}

// What a solution may look at before it searches.
void add_board(List& list, const StateGraph& graph) {
  const Board& board = graph.board;
  const int alone = HoleDistances(board).from(board.red);
  if (!graph.wins()) {
    list.add_pairs(Family::lost_board, std::to_array<int>({board.rows, board.cols, links_of(board),
                                                           alone <= judge_tilt_limit}));
    return;
  }
  const auto order = [](Cell a, Cell b) { return 3 * sign(a.row - b.row) + sign(a.col - b.col); };
  list.add_pairs(
      Family::won_board,
      std::array{board.rows, board.cols, bucket_of(*graph.fewest), number(graph.path.front().tilt),
                 (inner_walls(board) + 7) / 8, links_of(board), symmetry_of(board),
                 alone == HoleDistances::out_of_reach ? 2 : sign(alone - *graph.fewest),
                 order(board.red, board.blue), order(board.red, board.hole),
                 order(board.blue, board.hole)});
}

}  // namespace

std::vector<std::uint32_t> features(const Board& board, Question question) {
  const StateGraph graph(board, question);
  const Win win(graph);
  List list;
  add_sizes(list, graph);
  add_limit(list, graph, question);
  for (const Step step : graph.needed) {
    list.add_pairs(Family::step_by_direction, win.facts_of(step), 0, 1);
  }
  return std::move(list).finish();
}

std::vector<std::uint32_t> fine_features(const Board& board, Question question) {
  const StateGraph graph(board, question);
  const Win win(graph);
  List list;
  add_board(list, graph);
  add_losses(list, graph, question);
  add_lookalikes(list, graph);
  add_rivals(list, graph, question);
  for (const Step step : graph.needed) {
    const auto facts = win.facts_of(step);
    list.add_pairs(Family::step_by_time, facts, 1, 3);
    list.add_pairs(Family::step, facts, 3);
  }
  return std::move(list).finish();
}

}  // namespace crosscheck::marble
