#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/problems/class_list.hpp"
#include "crosscheck/problems/othello/description.hpp"
#include "crosscheck/problems/othello/playthrough.hpp"

namespace crosscheck::othello {
namespace {

constexpr int short_log = 4;
constexpr int many_flips = 10;

struct Facts {
  Facts(const Log& log, Rules rules) : end(rules) {
    for (const Square square : log) {
      const Placement move = end.look(square);
      const Disc mover = end.player();
      const int passes_so_far = end.passes();
      if (!end.play(square)) continue;
      moves.push_back(move);
      last_mover = mover;
      passes = passes_so_far;
    }
  }

  template <class Test>
  [[nodiscard]] bool any_move(Test test) const {
    return std::ranges::any_of(moves, test);
  }
  [[nodiscard]] bool any_unclosed_line(Line::End ending) const {
    return any_move([ending](const Placement& move) {
      return std::ranges::any_of(
          move.lines, [ending](Line line) { return line.length > 0 && line.end == ending; });
    });
  }

  Playthrough end;
  std::vector<Placement> moves;
  Disc last_mover = Disc::none;
  int passes = 0;  // Before the last move.
};

using Definitions = ClassList<Facts>;

void define_rare_results(Definitions& all) {
  all.add("wipe-out-by-black", "leaves no white disc",
          [](const Facts& f) { return f.end.discs(Disc::white) == 0; });
  all.add("wipe-out-by-white", "leaves no black disc",
          [](const Facts& f) { return f.end.discs(Disc::black) == 0; });
  all.add("one-move", "has a single move", [](const Facts& f) { return f.moves.size() == 1; });
  all.add("short", "has two to four moves",
          [](const Facts& f) { return f.moves.size() > 1 && f.moves.size() <= short_log; });
  all.add("black-by-one", "ends with Black one disc ahead",
          [](const Facts& f) { return f.end.black_lead() == 1; });
  all.add("white-by-one", "ends with White one disc ahead",
          [](const Facts& f) { return f.end.black_lead() == -1; });
}

void define_flips(Definitions& all) {
  all.add("five-directions", "has a move that flips in five directions, the most possible",
          [](const Facts& f) {
            return f.any_move([](const Placement& m) { return m.directions() == most_directions; });
          });
  all.add("many-flips", fmt::format("has a move that flips {} discs or more", many_flips),
          [](const Facts& f) {
            return f.any_move([](const Placement& m) { return m.flips() >= many_flips; });
          });
  // The diagonals are the rarer ones, so they come first.
  for (const int direction : {1, 3, 5, 7, 0, 2, 4, 6}) {
    const char* way = std::array{"up",   "up-right",  "right", "down-right",
                                 "down", "down-left", "left",  "up-left"}[direction];
    all.add(fmt::format("longest-flip-{}", way),
            fmt::format("has a move that flips four discs {}", way), [direction](const Facts& f) {
              return f.any_move([direction](const Placement& m) {
                return m.lines[direction].flips() == longest_flip;
              });
            });
  }
}

void define_common_results(Definitions& all) {
  all.add("full-board", "fills the board",
          [](const Facts& f) { return f.moves.size() == max_moves; });
  all.add("early-end", "ends with empty squares that nobody can take",
          [](const Facts& f) { return f.moves.size() < max_moves && f.end.over(); });
  all.add("last-mover-loses", "is lost by the player who moved last", [](const Facts& f) {
    return f.end.discs(f.last_mover) < f.end.discs(rival(f.last_mover));
  });
  all.add("unfinished", "stops before the game is over",
          [](const Facts& f) { return !f.end.over(); });
  all.add("line-to-edge", "has a move next to a line that runs to the edge",
          [](const Facts& f) { return f.any_unclosed_line(Line::End::edge); });
  all.add("line-to-gap", "has a move next to a line that ends at an empty square",
          [](const Facts& f) { return f.any_unclosed_line(Line::End::gap); });
}

Definitions define(Rules rules) {
  Definitions all;
  if (rules == Rules::full) {
    all.add("draw", "ends in a tie", [](const Facts& f) { return f.end.black_lead() == 0; });
    all.add("pass", "goes on after a pass", [](const Facts& f) { return f.passes > 0; });
  }
  define_rare_results(all);
  define_flips(all);
  define_common_results(all);
  return all;
}

const Definitions& definitions(Rules rules) {
  static const Definitions judge = define(Rules::judge);
  static const Definitions full = define(Rules::full);
  return rules == Rules::judge ? judge : full;
}

}  // namespace

std::vector<CaseClass> classes(Rules rules) { return definitions(rules).classes(); }

std::vector<std::string> classify(const Log& log, Rules rules) {
  return definitions(rules).classify({log, rules});
}

}  // namespace crosscheck::othello
