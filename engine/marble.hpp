// Marble Escape for speed. Nothing here allocates, and every board has to be valid.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble::engine {

// A path within the judge's limit.
struct ShortPath {
  std::array<Tilt, judge_tilt_limit> tilts{};
  int size = 0;
};

// The 8x8 cells inside the widest border, numbered row by row from 0 to 63.
using Spot = std::uint8_t;
inline constexpr int inner_side = max_side - 2;
inline constexpr int spot_count = inner_side * inner_side;

constexpr Spot spot_of(Cell cell) { return (cell.row - 1) * inner_side + cell.col - 1; }
constexpr Cell cell_of(Spot spot) { return {spot / inner_side + 1, spot % inner_side + 1}; }

// A marble that has dropped is on the hole's spot.
struct Marbles {
  friend bool operator==(Marbles, Marbles) = default;

  Spot red;
  Spot blue;
};

// Where a lone marble stops from each spot, for one axis. The low byte is for the tilt towards
// spot 0 and the high byte for the opposite one. Each is a spot, or has the bit `drops` if the hole
// is on the way.
using Stops = std::array<std::uint16_t, spot_count>;
inline constexpr Spot drops = 0x80;

// A board prepared for many tilts.
class Stepper {
 public:
  explicit Stepper(const Board& board);

  [[nodiscard]] Spot hole() const { return hole_; }

  // Neither marble has dropped yet. Two that would stop on one spot came along one line, and the
  // one that started behind ends a step back.
  [[nodiscard]] Marbles tilt(Marbles from, Tilt direction) const {
    constexpr std::array<int, 4> steps_back = {1, -1, inner_side, -inner_side};
    const auto way = static_cast<std::size_t>(direction);
    const Spot red = stops_[way / 2][from.red] >> way % 2 * 8;
    const Spot blue = stops_[way / 2][from.blue] >> way % 2 * 8;
    const int back = red == blue ? steps_back[way] : 0;
    const int red_back = (from.red - from.blue) * back > 0 ? back : 0;
    return {red >= drops ? hole_ : Spot(red + red_back),
            blue >= drops ? hole_ : Spot(blue + back - red_back)};
  }

  [[nodiscard]] Landing tilt(Cell red, Cell blue, Tilt direction) const;

 private:
  std::array<Stops, 2> stops_;  // Along rows, then along columns.
  Spot hole_;
};

// One tilt, with the marbles at `red` and `blue` wherever the board's own ones started.
Landing tilt(const Board& board, Cell red, Cell blue, Tilt direction);

// The limit is judge_tilt_limit or no_tilt_limit.
std::optional<int> fewest_tilts(const Board& board, int tilt_limit);

// The first shortest winning path in the order L, R, U, D, if one is within the judge's limit.
std::optional<ShortPath> shortest_path(const Board& board);

inline constexpr int no_win = -1;

// All that a search for counts keeps of a tilt in which a marble drops.
inline constexpr Marbles won{drops, 0};
inline constexpr Marbles lost{0, drops};

// The parts that have a version for each level of CPU. All versions give the same results.
struct Kernel {
  std::string_view name;
  // The length of the board that starts `text`, or 0 where read_board would throw.
  std::size_t (*read_tidy)(std::string_view text, Board& board);
  // Sets counts[i] to the fewest tilts for boards[i], or to no_win. Limits as for fewest_tilts.
  void (*count_tilts)(std::span<const Board> boards, int tilt_limit, int* counts);
  // Shows the tilt that count_tilts is made of: to[i] is where from[i] ends, or `won` or `lost`.
  void (*tilt_each)(const Board& board, Tilt direction, std::span<const Marbles> from, Marbles* to);
};

// Playing all paths takes as long however few positions a board has, so it beats a search only on
// large boards with neither few walls nor many. The first few boards stand for the rest.
bool suit_all_paths(std::span<const Board> boards);

// All that this CPU can run, the portable one first.
std::span<const Kernel> kernels();

// The last of those, unless CROSSCHECK_KERNEL names another. Throws if that name is unusable. With
// AVX-512 it leaves the counting to AVX2 unless the boards suit_all_paths.
const Kernel& selected_kernel();

}  // namespace crosscheck::marble::engine
