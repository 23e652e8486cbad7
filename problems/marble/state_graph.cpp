#include "crosscheck/problems/marble/state_graph.hpp"

#include <algorithm>
#include <bitset>
#include <span>

#include "crosscheck/problems/marble/stop_table.hpp"

namespace crosscheck::marble {
namespace {

int count_shallower(std::span<const Position> positions, int depth) {
  return std::ranges::lower_bound(positions, depth, {}, &Position::depth) - positions.begin();
}

std::optional<int> fewest_tilts(std::span<const Position> positions) {
  for (const Position& position : positions) {
    if (std::ranges::count(position.targets, red_drops) > 0) return position.depth + 1;
  }
  return std::nullopt;
}

// Fills in `path` and `single_path`, and tells how many shortest steps each depth offers.
std::vector<int> trace_shortest_wins(StateGraph& graph) {
  const std::vector<Position>& positions = graph.positions;
  std::vector<int> choices(*graph.fewest);
  std::vector<std::optional<Tilt>> onward(positions.size());
  for (int from = graph.searched - 1; from >= 0; --from) {
    const Position& position = positions[from];
    for (const Tilt tilt : all_tilts) {
      const Target to = position.after(tilt);
      if (to == red_drops || (to >= 0 && onward[to] && positions[to].depth > position.depth)) {
        if (!onward[from]) onward[from] = tilt;
        ++choices[position.depth];
      }
    }
  }
  for (int at = 0; at != red_drops; at = positions[at].after(*onward[at])) {
    graph.path.push_back({at, *onward[at]});
  }
  graph.single_path = std::ranges::max(choices) == 1;
  return choices;
}

bool wins_without(std::span<const Position> positions, Step banned, int tilt_limit) {
  std::vector<int> tilts_left(positions.size());
  std::vector<int> queue{0};
  queue.reserve(positions.size());
  tilts_left[0] = tilt_limit;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int from = queue[next];
    for (const Tilt tilt : all_tilts) {
      if (Step{from, tilt} == banned) continue;
      const Target to = positions[from].after(tilt);
      if (to == red_drops) return true;
      if (to < 0 || tilts_left[to] > 0 || tilts_left[from] == 1) continue;
      tilts_left[to] = tilts_left[from] - 1;
      queue.push_back(to);
    }
  }
  return false;
}

}  // namespace

// What a StateGraph tells too, but fast enough for a climb.
int tilts_needed(const Board& board) {
  constexpr int pairs = StopTable::places * StopTable::places;
  const StopTable stops(board);
  std::bitset<pairs> known;
  std::array<StopTable::Pair, pairs> queue;
  queue[0] = {StopTable::place_of(board.red), StopTable::place_of(board.blue)};
  for (int tilts = 1, next = 0, end = 1; next < end; ++tilts) {
    for (const int level_end = end; next < level_end; ++next) {
      for (const Tilt tilt : all_tilts) {
        const StopTable::Pair to = stops.tilt(queue[next], tilt);
        if (to.blue == stops.hole()) continue;
        if (to.red == stops.hole()) return tilts;
        auto is_known = known[to.red * StopTable::places + to.blue];
        queue[end] = to;
        end += is_known ? 0 : 1;
        is_known = true;
      }
    }
  }
  return never;
}

std::vector<Position> reachable_positions(const Board& board) {
  std::vector<Position> positions;
  positions.reserve(64);
  // One more than each known position's number.
  std::array<std::array<Target, StopTable::places>, StopTable::places> known{};
  const auto number = [&](StopTable::Pair pair, int depth) {
    Target& entry = known[pair.red][pair.blue];
    if (entry == 0) {
      positions.push_back({StopTable::cell_at(pair.red), StopTable::cell_at(pair.blue),
                           static_cast<std::int16_t>(depth)});
      entry = static_cast<Target>(positions.size());
    }
    return static_cast<Target>(entry - 1);
  };
  const StopTable stops(board);
  const auto target = [&](StopTable::Pair to, int depth) {
    const bool red_dropped = to.red == stops.hole();
    if (to.blue == stops.hole()) return red_dropped ? both_drop : blue_drops;
    return red_dropped ? red_drops : number(to, depth);
  };

  number({StopTable::place_of(board.red), StopTable::place_of(board.blue)}, 0);
  // The list grows while it is read.
  std::size_t from = 0;
  while (from < positions.size()) {
    Position position = positions[from];
    const StopTable::Pair pair{StopTable::place_of(position.red),
                               StopTable::place_of(position.blue)};
    std::ranges::transform(all_tilts, position.targets.begin(), [&](Tilt tilt) {
      return target(stops.tilt(pair, tilt), position.depth + 1);
    });
    positions[from++] = position;
  }
  return positions;
}

StateGraph::StateGraph(const Board& start, Question question)
    : board(start), positions(reachable_positions(board)), fewest(fewest_tilts(positions)) {
  if (!fewest || *fewest > question.tilt_limit) {
    before_answer = searched = count_shallower(positions, question.tilt_limit);
    return;
  }
  const bool count_matters = question.format != Question::Format::can_win;
  searched = count_shallower(positions, *fewest);
  before_answer = count_matters ? count_shallower(positions, *fewest - 1) : 0;

  const std::vector<int> choices = trace_shortest_wins(*this);
  for (const Step step : path) {
    if (choices[positions[step.from].depth] > 1) continue;
    if (count_matters || !wins_without(positions, step, question.tilt_limit))
      needed.push_back(step);
  }
}

}  // namespace crosscheck::marble
