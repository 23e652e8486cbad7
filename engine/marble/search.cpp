// One board at a time: single tilts, and a breadth-first search that remembers its paths.
#include "crosscheck/engine/marble.hpp"

#define CROSSCHECK_TARGET
#include "crosscheck/engine/marble/stops.hpp"

namespace crosscheck::marble::engine {
namespace {

struct Node {
  Marbles marbles;
  std::uint16_t parent;
  std::uint16_t tilts;
  Tilt last;
};

using Queue = std::array<Node, spot_count * spot_count>;

// The first winning node, if there is one. Children join the queue in the order L, R, U, D, so each
// level is sorted by path.
const Node* search(const Board& board, int tilt_limit, Queue& queue) {
  const Stepper stepper(board);
  std::array<std::uint64_t, spot_count> seen;     // Bit `blue` of seen[red].
  seen.fill(std::uint64_t{1} << stepper.hole());  // So a lost position never joins the queue.
  queue[0] = {{spot_of(board.red), spot_of(board.blue)}};
  std::size_t size = 1;
  for (std::uint16_t at = 0; at < size && queue[at].tilts < tilt_limit; ++at) {
    const Marbles from = queue[at].marbles;
    const std::uint16_t tilts = queue[at].tilts + 1;
#pragma GCC unroll 4
    for (const Tilt direction : all_tilts) {
      const Marbles to = stepper.tilt(from, direction);
      queue[size] = {to, at, tilts, direction};
      if (to.red == stepper.hole() && to.blue != stepper.hole()) return &queue[size];
      size += ~seen[to.red] >> to.blue & 1;
      seen[to.red] |= std::uint64_t{1} << to.blue;
    }
  }
  return nullptr;
}

}  // namespace

Stepper::Stepper(const Board& board) : hole_(spot_of(board.hole)) {
  find_stops_along_rows(board, stops_[0].data());
  find_stops_along_columns(board, stops_[1].data());
}

Landing Stepper::tilt(Cell red, Cell blue, Tilt direction) const {
  const Marbles to = tilt({spot_of(red), spot_of(blue)}, direction);
  Landing landing;
  if (to.red != hole_) landing.red = cell_of(to.red);
  if (to.blue != hole_) landing.blue = cell_of(to.blue);
  return landing;
}

Landing tilt(const Board& board, Cell red, Cell blue, Tilt direction) {
  return Stepper(board).tilt(red, blue, direction);
}

std::optional<int> fewest_tilts(const Board& board, int tilt_limit) {
  Queue queue;
  const Node* win = search(board, tilt_limit, queue);
  if (win == nullptr) return std::nullopt;
  return win->tilts;
}

std::optional<ShortPath> shortest_path(const Board& board) {
  Queue queue;
  const Node* node = search(board, judge_tilt_limit, queue);
  if (node == nullptr) return std::nullopt;
  ShortPath path{.size = node->tilts};
  for (; node->tilts > 0; node = &queue[node->parent]) path.tilts[node->tilts - 1] = node->last;
  return path;
}

}  // namespace crosscheck::marble::engine
