#include <fmt/format.h>

#include "crosscheck/harness/io/picture.hpp"
#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/problems/marble/description.hpp"
#include "crosscheck/reference/marble.hpp"

namespace crosscheck::marble {
namespace {

constexpr std::string_view floor_colour = "#f4efe2";
constexpr std::string_view red_colour = "#dc2626";
constexpr std::string_view blue_colour = "#2563eb";
constexpr std::array<std::string_view, 4> tilt_names = {"left", "right", "up", "down"};

// A dot shows where a marble came from, and red in the hole shows the win.
Tile tile(const Board& board, Cell cell, const Landing& before, const Landing& now) {
  if (board.is_wall(cell)) return {'#', "2", "#57534e"};
  if (cell == now.red) return {'R', "1;31", floor_colour, red_colour};
  if (cell == now.blue) return {'B', "1;34", floor_colour, blue_colour};
  if (cell == board.hole) {
    return {'O', now.red ? "1" : "1;31", floor_colour, "black", now.red ? "" : red_colour};
  }
  if (cell == before.red) return {'.', "31", floor_colour, "", red_colour};
  if (cell == before.blue) return {'.', "34", floor_colour, "", blue_colour};
  return {'.', "", floor_colour};
}

Frame frame(std::string caption, const Board& board, const Landing& from, const Landing& to) {
  Frame drawn{std::move(caption), std::vector<std::vector<Tile>>(board.rows)};
  for (int row = 0; row < board.rows; ++row) {
    for (int col = 0; col < board.cols; ++col) {
      drawn.rows[row].push_back(tile(board, {row, col}, from, to));
    }
  }
  return drawn;
}

Picture picture_of(std::string_view input, int tilt_limit) {
  Scanner in(input);
  const Board board = read_board(in);
  Landing now{board.red, board.blue};
  Picture picture{{frame("start", board, now, now)}, "No sequence of tilts wins."};

  // A win past the limit is drawn too, since it explains the answer.
  const std::optional<Path> path = reference::shortest_path(board, no_tilt_limit);
  if (!path) return picture;
  for (const Tilt tilt : *path) {
    const Landing next = reference::tilt(board, *now.red, *now.blue, tilt);
    const std::string_view name = tilt_names[static_cast<std::size_t>(tilt)];
    picture.frames.push_back(
        frame(fmt::format("{}: {}", picture.frames.size(), name), board, now, next));
    now = next;
  }
  const int tilts = static_cast<int>(path->size());
  picture.conclusion =
      tilts <= tilt_limit
          ? fmt::format("Red drops after {}: {}", counted(tilts, "tilt"), print_path(*path))
          : fmt::format("No win within {} tilts: the shortest takes {}.", tilt_limit, tilts);
  return picture;
}

}  // namespace

std::shared_ptr<const Illustrator> illustrator(Question question) {
  const auto draw = [=](std::string_view input) { return picture_of(input, question.tilt_limit); };
  return std::make_shared<Illustrator>(Illustrator{draw});
}

}  // namespace crosscheck::marble
