#include "crosscheck/problems/othello/sweeps.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/reference/othello.hpp"

namespace crosscheck::othello {
namespace {

// A sequence of plies, and where it leads.
struct Node {
  PairedPosition paired{reference::start(), Disc::black};
  Log log;
  int plies = 0;
};

// By the reference alone. A pass is a ply, and a finished game has no children.
std::vector<Node> children_of(const Node& node) {
  std::vector<Node> children;
  const PairedPosition passed = node.paired.after_pass();
  for (const Square square : all_squares) {
    if (const auto after = reference::play(node.paired.grid, node.paired.player, square)) {
      children.push_back({{*after, passed.player}, node.log, node.plies + 1});
      children.back().log.push_back(square);
    }
  }
  if (children.empty() && reference::can_move(passed.grid, passed.player)) {
    children.push_back({passed, node.log, node.plies + 1});
  }
  return children;
}

// An item is a sequence of at most `opening_plies`; the longest stand for all that follows them.
class Sequences : public Space {
 public:
  // Depth 13 has fewer than 2^33 sequences, and each further ply fewer than 2^5 choices.
  static constexpr std::uint64_t max_depth = 13 + (63 - 33) / 5;

  Sequences(const Problem& problem, Kernels kernels, int depth)
      : problem_(problem), kernels_(kernels), depth_(depth), openings_(1) {
    for (std::size_t i = 0; openings_[i].plies < std::min(depth, opening_plies); ++i) {
      const std::vector<Node> children = children_of(openings_[i]);
      openings_.insert(openings_.end(), children.begin(), children.end());
    }
  }

  // Where the items are light, several go together so that the kernels get many games at once.
  [[nodiscard]] Facts facts() const override {
    const std::uint64_t per_block = depth_ <= opening_plies + 1 ? 1 + openings_.size() / 1000 : 1;
    return {"sequences", openings_.size(), per_block, names_of(kernels_)};
  }

  [[nodiscard]] Tally check(Block block, const std::atomic<bool>& stop) const override {
    Tally tally;
    std::vector<Node> pending(openings_.rend() - block.last, openings_.rend() - block.first);
    std::vector<Log> logs;
    while (!pending.empty() && !tally.finding && !stop) {
      const Node node = pending.back();
      pending.pop_back();
      logs.push_back(node.log);
      if (node.plies == depth_) {
        ++tally.checked;
      } else if (const auto difference = compare_all_moves(node.paired, kernels_)) {
        tally.finding = shrunk(node.log, *difference);
      } else if (node.plies >= opening_plies) {
        const std::vector<Node> children = children_of(node);
        pending.insert(pending.end(), children.rbegin(), children.rend());
      }
      if (!tally.finding && (pending.empty() || logs.size() == logs_per_call)) {
        tally.finding = check_games(logs);
        logs.clear();
      }
    }
    return tally;
  }

 private:
  static constexpr int opening_plies = 7;
  static constexpr std::size_t logs_per_call = 1024;

  [[nodiscard]] std::optional<SweepFinding> check_games(std::span<const Log> logs) const {
    for (const Rules rules : {Rules::judge, Rules::full}) {
      if (const auto mismatch = compare_answers(logs, rules, kernels_)) {
        return shrunk(logs[mismatch->index], mismatch->difference);
      }
    }
    return std::nullopt;
  }

  // A sequence may hold a pass or end in a tie, so it is a case of the full rules.
  [[nodiscard]] SweepFinding shrunk(const Log& log, const std::string& difference) const {
    if (log.size == 0) return {print_grid(reference::start()), difference};
    const Problem& full = problem_.full_rules ? *problem_.full_rules : problem_;
    return shrunk_finding(full, print_log(log), difference, [this](std::string_view input) {
      Scanner in(input);
      const Log smaller = read_log(in);
      const auto judged = compare_steps(smaller, Rules::judge, kernels_);
      return judged ? judged : compare_steps(smaller, Rules::full, kernels_);
    });
  }

  const Problem& problem_;
  Kernels kernels_;
  int depth_;
  std::vector<Node> openings_;
};

// An item fixes a square and all but a few of the squares on its lines.
class Flips : public Space {
 public:
  explicit Flips(Kernels kernels) : kernels_(kernels) {
    for (const Square square : all_squares) {
      squares_.push_back({square, lines_through(square), items_});
      std::uint64_t items = 1;
      for (std::size_t i = open_squares; i < squares_.back().lines.size(); ++i)
        items *= discs.size();
      items_ += items;
    }
  }

  [[nodiscard]] Facts facts() const override {
    return {"flip situations", items_, 100, names_of(kernels_)};
  }

  [[nodiscard]] Tally check(Block block, const std::atomic<bool>&) const override {
    Tally tally;
    for (std::uint64_t item = block.first; item < block.last && !tally.finding; ++item) {
      const SquareLines& through =
          *--std::ranges::upper_bound(squares_, item, {}, &SquareLines::first_item);
      PairedPosition paired = first_position(through, item);
      check_fillings(paired, through, open_squares, tally);
    }
    return tally;
  }

 private:
  static constexpr std::array discs = {Disc::none, Disc::black, Disc::white};
  static constexpr std::size_t open_squares = 6;

  struct SquareLines {
    Square centre;
    std::vector<Square> lines;
    std::uint64_t first_item;
  };

  // The squares off the lines hold noise, so a flip that reads one of them does not go unseen.
  static PairedPosition first_position(const SquareLines& through, std::uint64_t item) {
    PairedPosition paired(reference::start(), Disc::black);
    Random random(item);
    for (const Square square : all_squares) paired.put(square, random.pick(discs));
    paired.put(through.centre, Disc::none);
    std::uint64_t digits = item - through.first_item;
    for (const Square square : std::span(through.lines).subspan(open_squares)) {
      paired.put(square, discs[digits % discs.size()]);
      digits /= discs.size();
    }
    return paired;
  }

  // Every filling of the first `open` squares of the lines.
  void check_fillings(PairedPosition& paired, const SquareLines& through, std::size_t open,
                      Tally& tally) const {
    for (const Disc disc : discs) {
      paired.put(through.lines[open - 1], disc);
      if (open > 1) {
        check_fillings(paired, through, open - 1, tally);
      } else {
        ++tally.checked;
        if (compare_flips(paired, through.centre, kernels_))
          tally.finding = shrunk(paired, through.centre);
      }
      if (tally.finding) return;
    }
  }

  // Takes discs away until each one that is left is needed.
  [[nodiscard]] SweepFinding shrunk(PairedPosition paired, Square centre) const {
    for (Grid before{}; before != paired.grid;) {
      before = paired.grid;
      for (const Square square : all_squares) {
        PairedPosition emptier = paired;
        emptier.put(square, Disc::none);
        if (compare_flips(emptier, centre, kernels_)) paired = emptier;
      }
    }
    return {fmt::format("{}B plays {}\n", print_grid(paired.grid), print_square(centre)),
            compare_flips(paired, centre, kernels_).value_or("It did not show a second time.")};
  }

  Kernels kernels_;
  std::vector<SquareLines> squares_;
  std::uint64_t items_ = 0;
};

}  // namespace

std::vector<Square> lines_through(Square square) {
  std::vector<Square> lines;
  for (const Square other : all_squares) {
    const int down = std::abs(other.row - square.row);
    const int across = std::abs(other.col - square.col);
    if (other != square && (down == 0 || across == 0 || down == across)) lines.push_back(other);
  }
  return lines;
}

std::shared_ptr<const Sweeps> sweeps(Kernels kernels) {
  const auto depth = [=](const Problem& problem, std::uint64_t size) {
    if (size == 0) throw Error("--depth needs at least 1");
    if (size > Sequences::max_depth) {
      throw Error(fmt::format(
          "the space is too large to count: beyond depth {} there may be over 2^63 sequences",
          Sequences::max_depth));
    }
    return std::make_unique<Sequences>(problem, kernels, static_cast<int>(size));
  };
  const auto flips = [=](const Problem&, auto) { return std::make_unique<Flips>(kernels); };
  return std::make_shared<Sweeps>(std::vector<SpaceOption>{
      {"depth", "Othello: every sequence of up to N moves and passes", 8, depth},
      {"flips", "Othello: for each square, every filling of the lines through it", {}, flips}});
}

}  // namespace crosscheck::othello
