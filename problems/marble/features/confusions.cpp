// Wins that are lost if the set of visited positions takes a needed one for an earlier one.
#include <algorithm>

#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/motion.hpp"

namespace crosscheck::marble {
namespace {

// A small set of keys. It forgets a key when another takes its slot, but never makes one up.
class Marks {
 public:
  void add(int key) { slots_[slot(key)] = key; }
  [[nodiscard]] bool has(int key) const { return slots_[slot(key)] == key && key != 0; }

 private:
  static constexpr int slot_bits = 9;
  static std::size_t slot(int key) {
    return static_cast<std::uint32_t>(key) * 0x9E3779B1 >> (32 - slot_bits);
  }

  std::array<int, 1 << slot_bits> slots_{};
};

constexpr int exact_key(Cell red, Cell blue) {
  return ((red.row * max_side + red.col) * max_side + blue.row) * max_side + blue.col;
}

// Keys that leave a coordinate out, give one too little room, or mix the marbles.
auto lossy_keys(const Board& board, const Position& position) {
  const auto [a, b] = position.red;
  const auto [c, d] = position.blue;
  const int red = a * board.cols + b;
  const int blue = c * board.cols + d;
  const int exact = exact_key(position.red, position.blue);
  constexpr int cells = max_side * max_side;
  // Cells may be complex numbers, which are easily multiplied.
  const int real = a * c - b * d;
  const int imaginary = a * d + b * c;
  constexpr int plenty = 1 << 13;
  return std::array{exact - a * cells * max_side,
                    exact - b * cells,
                    exact - c * max_side,
                    exact - d,
                    red,
                    blue,
                    std::min(red, blue) * cells + std::max(red, blue),
                    red + blue,
                    red - blue + cells,
                    red ^ blue,
                    red * blue,
                    real * plenty + imaginary,
                    (real * c - imaginary * d) * plenty + real * d + imaginary * c,
                    red * board.cols + blue,
                    red * 31 + blue,
                    red * 64 + blue,
                    blue * 64 + red,
                    red % 64 * cells + blue,
                    red * cells + blue % 64,
                    exact % 1024,
                    (a * board.rows + b) * cells + c * board.rows + d,
                    (b * board.cols + a) * cells + d * board.cols + c,
                    (a + b) * cells + blue,
                    red * cells + c + d};
}

// What a search may mark besides the position that a tilt leads to.
auto stray_marks(const Position& from, const Position& to, Tilt tilt) {
  const auto transposed = [](Cell cell) { return Cell(cell.col, cell.row); };
  const Tilt back = opposite(tilt);
  return std::array{exact_key(to.red, from.blue),
                    exact_key(from.red, to.blue),
                    exact_key(to.blue, to.red),
                    exact_key(transposed(to.red), to.blue),
                    exact_key(to.red, transposed(to.blue)),
                    exact_key(transposed(to.red), transposed(to.blue)),
                    exact_key({to.red.row, to.blue.row}, {to.red.col, to.blue.col}),
                    exact_key(ahead(to.red, back), to.blue),
                    exact_key(to.red, ahead(to.blue, back))};
}

// The marks of each faulty set, made level by level.
class FaultySets {
 public:
  explicit FaultySets(const Survey& survey) : survey_(survey) {}

  // Whatever its order, a breadth-first search has marked the levels above by now.
  void mark_above(int depth) {
    for (; survey_.positions[marked_].depth < depth; ++marked_) {
      const auto keys = lossy_keys(survey_.board, survey_.positions[marked_]);
      for (std::size_t i = 0; i < keys.size(); ++i) lossy_[i].add(keys[i]);
    }
    for (; survey_.positions[tilted_].depth < depth - 1; ++tilted_) {
      const Position& from = survey_.positions[tilted_];
      for (const Tilt tilt : all_tilts) {
        const Target to = from.after(tilt);
        if (to < 0 || survey_.positions[to].depth <= from.depth) continue;
        const auto marks = stray_marks(from, survey_.positions[to], tilt);
        for (std::size_t i = 0; i < marks.size(); ++i) stray_[i].add(marks[i]);
      }
    }
  }

  void add_those_that_lose(List& list, const Position& position) const {
    const auto keys = lossy_keys(survey_.board, position);
    for (int i = 0; i < std::ssize(lossy_); ++i) {
      if (!lossy_[i].has(keys[i])) continue;
      list.add(Family::shared_key, i);
      list.add(Family::shared_key_depth, i, position.depth % 2);
    }
    for (int i = 0; i < std::ssize(stray_); ++i) {
      if (stray_[i].has(exact_key(position.red, position.blue))) {
        list.add(Family::stray_mark, i, position.depth % 2);
      }
    }
  }

  [[nodiscard]] int marked() const { return marked_; }

 private:
  const Survey& survey_;
  int marked_ = 0;
  int tilted_ = 0;
  std::array<Marks, decltype(lossy_keys({}, {}))().size()> lossy_;
  std::array<Marks, decltype(stray_marks({}, {}, {}))().size()> stray_;
};

}  // namespace

void add_confusions(List& list, const Survey& survey) {
  if (survey.needed.empty()) return;
  FaultySets sets(survey);
  int pairs = 0;
  for (const Step step : survey.needed) {
    const Position& position = survey.positions[step.from];
    sets.mark_above(position.depth);
    sets.add_those_that_lose(list, position);
    pairs += sets.marked();
  }
  // For the faults that no list foresees: each pair of a needed position and an earlier one is one
  // more chance of a clash. The ends of the win tell such boards apart, so that a set gets many.
  constexpr int pairs_a_step = 120;
  const int ends = 4 * number(survey.path.front().tilt) + number(survey.path.back().tilt);
  list.add_ladder(Family::exposure, pairs / pairs_a_step, ends);
}

}  // namespace crosscheck::marble
