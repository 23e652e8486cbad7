#include <algorithm>

#include "crosscheck/problems/marble/sweeps.hpp"

namespace crosscheck::marble {
namespace {

// An item is an axis, one or two lines along it, and their walls. It stands for every place of the
// hole, and of the marbles with one on each line, and for both tilts along the axis.
class TiltSpace : public Space {
 public:
  TiltSpace(const Problem& problem, Kernels kernels) : problem_(problem), kernels_(kernels) {
    for (const bool are_columns : {false, true}) {
      for (int first = 0; first < side; ++first) {
        for (int second = first; second < side; ++second) {
          pairs_.push_back({are_columns, first, second, items_});
          items_ += 1 << (first == second ? side : 2 * side);
        }
      }
    }
  }

  [[nodiscard]] Facts facts() const override {
    return {"tilt situations", items_, 64, names_of(kernels_)};
  }

  [[nodiscard]] Tally check(Block block, const std::atomic<bool>&) const override {
    Tally tally;
    for (std::uint64_t item = block.first; item < block.last && !tally.finding; ++item)
      check_item(item, tally);
    return tally;
  }

 private:
  using Spot = engine::Spot;
  using SpotSet = std::uint64_t;
  static constexpr int side = engine::inner_side;

  struct LinePair {
    // Those of the first line, and then those of the second.
    [[nodiscard]] Spot spot(int number) const {
      const int line = number < side ? first : second;
      return are_columns ? number % side * side + line : line * side + number % side;
    }

    bool are_columns;
    int first;
    int second;  // May be the first again.
    std::uint64_t first_item;
  };

  static SpotSet only(Spot spot) { return SpotSet{1} << spot; }

  static std::vector<engine::Marbles> placings(const LinePair& lines, SpotSet walls) {
    std::vector<engine::Marbles> all;
    for (int i = 0; i < side; ++i) {
      for (int j = side; j < 2 * side; ++j) {
        const Spot one = lines.spot(i);
        const Spot other = lines.spot(j);
        if (one == other || (walls & (only(one) | only(other))) != 0) continue;
        all.push_back({one, other});
        if (lines.first != lines.second) all.push_back({other, one});
      }
    }
    return all;
  }

  static Board largest_board(SpotSet walls, Spot hole, engine::Marbles marbles) {
    Board board{.rows = max_side,
                .cols = max_side,
                .hole = engine::cell_of(hole),
                .red = engine::cell_of(marbles.red),
                .blue = engine::cell_of(marbles.blue)};
    board.walls.fill((1 << max_side) - 1);
    for (int row = 0; row < side; ++row) board.walls[row + 1] ^= (~walls >> row * side & 0xFF) << 1;
    return board;
  }

  void check_item(std::uint64_t item, Tally& tally) const {
    const LinePair& lines = *--std::ranges::upper_bound(pairs_, item, {}, &LinePair::first_item);
    SpotSet on_lines = 0;
    SpotSet walls = 0;
    for (int i = 0; i < 2 * side; ++i) {
      on_lines |= only(lines.spot(i));
      if (((item - lines.first_item) >> i & 1) != 0) walls |= only(lines.spot(i));
    }
    const std::vector<engine::Marbles> anywhere = placings(lines, walls);
    std::vector<engine::Marbles> from;
    Random random(item);
    for (Spot hole = 0; hole < engine::spot_count; ++hole) {
      if ((walls & only(hole)) != 0) continue;
      from = anywhere;
      std::erase_if(from, [=](engine::Marbles at) { return at.red == hole || at.blue == hole; });
      if (from.empty()) continue;
      // A tilt that reads a cell off the lines should not go unseen.
      const SpotSet noisy = walls | (random.bits() & ~on_lines & ~only(hole));
      const Board board = largest_board(noisy, hole, from.front());
      for (const Tilt tilt : std::span(all_tilts).subspan(lines.are_columns ? 2 : 0, 2)) {
        if (const auto mismatch = compare_searches_tilt(board, tilt, from, kernels_)) {
          tally.checked += mismatch->index + 1;
          tally.finding = shrunk(largest_board(noisy, hole, from[mismatch->index]), *mismatch);
          return;
        }
        tally.checked += from.size();
      }
    }
  }

  [[nodiscard]] SweepFinding shrunk(const Board& board, const Mismatch& mismatch) const {
    return shrunk_finding(problem_, print_board(board), mismatch.difference,
                          [this](std::string_view input) {
                            Scanner in(input);
                            return compare_searches_tilts(read_board(in), kernels_);
                          });
  }

  const Problem& problem_;
  Kernels kernels_;
  std::vector<LinePair> pairs_;
  std::uint64_t items_ = 0;
};

}  // namespace

std::unique_ptr<Space> tilt_space(const Problem& problem, Kernels kernels) {
  return std::make_unique<TiltSpace>(problem, kernels);
}

}  // namespace crosscheck::marble
