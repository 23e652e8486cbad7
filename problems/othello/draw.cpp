#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/io/picture.hpp"
#include "crosscheck/problems/othello/description.hpp"
#include "crosscheck/problems/othello/playthrough.hpp"
#include "crosscheck/reference/othello.hpp"

namespace crosscheck::othello {
namespace {

// The new disc gets a red dot, and each flipped one a yellow dot.
Tile tile(Disc before, Disc now) {
  constexpr std::string_view felt = "#2f8552";
  if (now == Disc::none) return {'.', "2", felt};
  Tile drawn{static_cast<char>(now), "", felt, now == Disc::black ? "#111111" : "white"};
  if (before != now) {
    drawn.style = before == Disc::none ? "1;31" : "1;33";
    drawn.mark = before == Disc::none ? "#ef4444" : "#eab308";
  }
  return drawn;
}

Frame frame(std::string caption, const Grid& before, const Grid& now) {
  Frame drawn{std::move(caption), std::vector<std::vector<Tile>>(side)};
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col)
      drawn.rows[row].push_back(tile(before[row][col], now[row][col]));
  }
  return drawn;
}

std::string score(const Grid& grid) {
  const std::string discs = print_grid(grid);
  const auto black = std::count(discs.begin(), discs.end(), static_cast<char>(Disc::black));
  const auto white = std::count(discs.begin(), discs.end(), static_cast<char>(Disc::white));
  if (black == white) return fmt::format("A draw, {} to {}.", black, white);
  return fmt::format("{} has more discs, {} to {}.", black > white ? "Black" : "White",
                     std::max(black, white), std::min(black, white));
}

Picture picture_of(std::string_view input) {
  Scanner in(input);
  Grid grid = reference::start();
  Picture picture{{frame("start", grid, grid)}, ""};
  Disc player = Disc::black;
  int moves = 0;
  for (const Square square : read_log(in)) {
    if (!reference::can_move(grid, player)) {
      picture.frames.push_back(
          frame(fmt::format("{} passes", static_cast<char>(player)), grid, grid));
      player = rival(player);
    }
    const Grid next = reference::play(grid, player, square).value();
    picture.frames.push_back(
        frame(fmt::format("{}: {} {}", ++moves, static_cast<char>(player), print_square(square)),
              grid, next));
    grid = next;
    player = rival(player);
  }
  picture.conclusion = score(grid);
  return picture;
}

}  // namespace

std::shared_ptr<const Illustrator> illustrator() {
  return std::make_shared<Illustrator>(Illustrator{picture_of});
}

}  // namespace crosscheck::othello
