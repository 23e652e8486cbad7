// The rules once more, for steering the generator. Were it steered by the engine, it would climb
// away from just those boards on which the engine loses a win.
#pragma once

#include <array>
#include <cstdint>

#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

class StopTable {
 public:
  // A cell's place in reading order, on a board of the greatest width.
  using Place = std::uint8_t;
  static constexpr int places = max_side * max_side;

  // A marble that has dropped is at the hole.
  struct Pair {
    Place red;
    Place blue;
  };

  static constexpr Place place_of(Cell cell) { return cell.row * max_side + cell.col; }
  static constexpr Cell cell_at(Place place) { return {place / max_side, place % max_side}; }

  explicit StopTable(const Board& board);

  [[nodiscard]] Place hole() const { return hole_; }

  [[nodiscard]] Pair tilt(Pair from, Tilt tilt) const {
    const auto way = static_cast<std::size_t>(tilt);
    Pair to{ends_[from.red][way], ends_[from.blue][way]};
    if (to.red == to.blue && to.red != hole_) {
      ((from.red < from.blue) == (strides[way] > 0) ? to.red : to.blue) -= strides[way];
    }
    return to;
  }
  [[nodiscard]] Landing tilt(Cell red, Cell blue, Tilt tilt) const;

 private:
  static constexpr std::array<int, 4> strides = {-1, 1, -max_side, max_side};

  Place hole_;
  // Where a lone marble's roll ends.
  std::array<std::array<Place, 4>, places> ends_{};
};

}  // namespace crosscheck::marble
