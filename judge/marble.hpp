// Marble Escape (BOJ 13459, 13460, 15644, 15653): its plain types, limits and text forms.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck::marble {

inline constexpr int min_side = 3;
inline constexpr int max_side = 10;
inline constexpr int judge_tilt_limit = 10;
inline constexpr int no_tilt_limit = std::numeric_limits<int>::max();

// Counted from 0, from the top left corner of the border.
struct Cell {
  constexpr Cell() = default;
  constexpr Cell(int r, int c)
      : row(static_cast<std::int8_t>(r)), col(static_cast<std::int8_t>(c)) {}

  friend constexpr bool operator==(Cell a, Cell b) { return a.row == b.row && a.col == b.col; }
  friend constexpr bool operator!=(Cell a, Cell b) { return !(a == b); }

  std::int8_t row = 0;
  std::int8_t col = 0;
};

// In a valid board the border is all wall, no wall lies outside it, and the hole and the marbles
// are on three different open cells.
struct Board {
  [[nodiscard]] constexpr bool is_wall(Cell cell) const {
    return ((walls[cell.row] >> cell.col) & 1) != 0;
  }
  constexpr void add_wall(Cell cell) { walls[cell.row] |= 1 << cell.col; }
  constexpr void remove_wall(Cell cell) { walls[cell.row] &= ~(1 << cell.col); }

  std::array<std::uint16_t, max_side> walls{};  // Bit c of walls[r] is the cell (r, c).
  int rows = 0;
  int cols = 0;
  Cell hole;
  Cell red;
  Cell blue;
};

// In the order that decides which shortest path is printed.
enum class Tilt : std::uint8_t { left, right, up, down };
inline constexpr std::array<Tilt, 4> all_tilts = {Tilt::left, Tilt::right, Tilt::up, Tilt::down};
inline constexpr std::string_view tilt_letters = "LRUD";

constexpr char letter(Tilt tilt) { return tilt_letters[static_cast<std::size_t>(tilt)]; }

using Path = std::vector<Tilt>;

// Where a tilt leaves the marbles. One that dropped into the hole has no cell.
struct Landing {
  std::optional<Cell> red;
  std::optional<Cell> blue;
};

// The four problems differ only in this.
struct Question {
  enum class Format { can_win, count, count_and_path };

  int tilt_limit;
  Format format;
};

inline constexpr Question boj_13459{judge_tilt_limit, Question::Format::can_win};
inline constexpr Question boj_13460{judge_tilt_limit, Question::Format::count};
inline constexpr Question boj_15644{judge_tilt_limit, Question::Format::count_and_path};
inline constexpr Question boj_15653{no_tilt_limit, Question::Format::count};

// Gives a valid board or throws.
Board read_board(Scanner& in);

// The character that the input has at `cell`.
char symbol(const Board& board, Cell cell);
std::string print_board(const Board& board);
std::string print_path(const Path& path);

// No value means that no win is within the limit.
std::string print_count(Question::Format format, std::optional<int> tilts);
std::string print_answer(Question::Format format, const std::optional<Path>& path);

}  // namespace crosscheck::marble
