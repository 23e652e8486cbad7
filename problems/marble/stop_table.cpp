#include "crosscheck/problems/marble/stop_table.hpp"

namespace crosscheck::marble {

// A roll ends where that from the next cell does, so each sweep starts at the side it rolls to.
StopTable::StopTable(const Board& board) : hole_(place_of(board.hole)) {
  const auto settle = [&](Cell cell, Tilt tilt, Cell next) {
    const auto way = static_cast<std::size_t>(tilt);
    const Place place = place_of(cell);
    const bool stays = place == hole_ || board.is_wall(next);
    ends_[place][way] = stays ? place : ends_[place_of(next)][way];
  };
  for (int row = 1, low = board.rows - 2; low > 0; ++row, --low) {
    for (int col = 1, far = board.cols - 2; far > 0; ++col, --far) {
      settle({row, col}, Tilt::left, {row, col - 1});
      settle({row, col}, Tilt::up, {row - 1, col});
      settle({low, far}, Tilt::right, {low, far + 1});
      settle({low, far}, Tilt::down, {low + 1, far});
    }
  }
}

Landing StopTable::tilt(Cell red, Cell blue, Tilt tilt) const {
  const Pair to = this->tilt({place_of(red), place_of(blue)}, tilt);
  const auto landing = [this](Place place) {
    return place == hole_ ? std::nullopt : std::optional(cell_at(place));
  };
  return {landing(to.red), landing(to.blue)};
}

}  // namespace crosscheck::marble
