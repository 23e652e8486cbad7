#include "crosscheck/engine/marble.hpp"

#include "crosscheck/engine/cpu.hpp"

namespace crosscheck::marble::engine {

Stepper::Stepper(const Board& board) : stops_{}, hole_(spot_of(board.hole)) {
  const auto settle = [&](int way, Cell cell, Cell next) {
    const Spot spot = spot_of(cell);
    stops_[way][spot] = spot == hole_ || board.is_wall(next) ? spot : stops_[way][spot_of(next)];
  };
  for (int row = 1; row < board.rows - 1; ++row) {
    for (int col = 1; col < board.cols - 1; ++col) {
      const int r = board.rows - 1 - row;
      const int c = board.cols - 1 - col;
      settle(0, {row, col}, {row, col - 1});
      settle(1, {r, c}, {r, c + 1});
      settle(2, {row, col}, {row - 1, col});
      settle(3, {r, c}, {r + 1, c});
    }
  }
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

namespace {

struct Node {
  Marbles marbles;
  std::uint16_t parent;
  std::uint16_t tilts;
  Tilt last;
};
using Nodes = std::array<Node, spot_count * spot_count>;

const Node* search(const Board& board, int tilt_limit, Nodes& nodes) {
  const Stepper stepper(board);
  std::array<std::uint64_t, spot_count> seen{};
  nodes[0] = {{spot_of(board.red), spot_of(board.blue)}, 0, 0, Tilt::left};
  std::uint16_t size = 1;
  for (std::uint16_t at = 0; at < size && nodes[at].tilts < tilt_limit; ++at) {
    for (const Tilt direction : all_tilts) {
      const Marbles to = stepper.tilt(nodes[at].marbles, direction);
      if (to.blue == stepper.hole()) continue;
      nodes[size] = {to, at, static_cast<std::uint16_t>(nodes[at].tilts + 1), direction};
      if (to.red == stepper.hole()) return &nodes[size];
      size += (~seen[to.red] >> to.blue) & 1;
      seen[to.red] |= std::uint64_t{1} << to.blue;
    }
  }
  return nullptr;
}

std::size_t read_tidy(std::string_view text, Board& board) try {
  Scanner in(text);
  board = read_board(in);
  return in.offset();
} catch (const InputError&) {
  return 0;
}

void count_tilts(std::span<const Board> boards, int tilt_limit, int* counts) {
  for (const Board& board : boards) *counts++ = fewest_tilts(board, tilt_limit).value_or(no_win);
}

constexpr std::array<Kernel, 1> all_kernels = {{{"portable", read_tidy, count_tilts}}};

}  // namespace

std::optional<int> fewest_tilts(const Board& board, int tilt_limit) {
  Nodes nodes;
  const Node* win = search(board, tilt_limit, nodes);
  if (win == nullptr) return std::nullopt;
  return win->tilts;
}

std::optional<ShortPath> shortest_path(const Board& board) {
  Nodes nodes;
  const Node* node = search(board, judge_tilt_limit, nodes);
  if (node == nullptr) return std::nullopt;
  ShortPath path{.size = node->tilts};
  for (; node->tilts > 0; node = &nodes[node->parent]) path.tilts[node->tilts - 1] = node->last;
  return path;
}

std::span<const Kernel> kernels() { return {all_kernels.data(), cpu::best_level() + 1}; }

const Kernel& selected_kernel() {
  static const Kernel& kernel = all_kernels[cpu::selected_level()];
  return kernel;
}

}  // namespace crosscheck::marble::engine
