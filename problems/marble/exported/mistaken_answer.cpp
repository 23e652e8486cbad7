// The two searches that solutions use. A mistake picks one, and the limit that it believes in.
#include <algorithm>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "crosscheck/problems/marble/exported/mistaken_tilt.hpp"

namespace crosscheck::marble {
namespace mistaken {
namespace {

constexpr std::size_t position_count = cell_count * cell_count;

std::size_t key_of(Position position) { return position.red * cell_count + position.blue; }

class Visited {
 public:
  explicit Visited(MistakeId mistake) : mistake_(mistake) {}

  // Marks the position, and tells whether it seemed new.
  bool add(Position position) {
    const auto [red, blue] = position;
    if (mistake_ == MistakeId::visited_by_red) return mark(red);
    if (mistake_ == MistakeId::visited_per_marble) {
      const bool red_is_new = mark(red);
      return mark(cell_count + blue) || red_is_new;
    }
    if (mistake_ == MistakeId::visited_ignores_colour) {
      return mark(key_of({std::min(red, blue), std::max(red, blue)}));
    }
    return mark(key_of(position));
  }

 private:
  bool mark(std::size_t key) {
    if (marks_[key]) return false;
    marks_[key] = true;
    return true;
  }

  MistakeId mistake_;
  std::bitset<position_count> marks_;
};

class BreadthFirst {
 public:
  BreadthFirst(const Maze& maze, int limit, MistakeId mistake)
      : maze_(maze), limit_(limit), mistake_(mistake), visited_(mistake) {
    if (mistake == MistakeId::eleventh_tilt_other_order) std::reverse(order_.begin(), order_.end());
    queue_.reserve(maze.parameters().queue_size);
    queue_.push_back({maze.start(), 0, 0, maze.parameters().before_first});
    visited_.add(maze.start());
  }

  std::optional<Path> run() {
    const bool checks_late = mistake_ == MistakeId::eleventh_tilt_first_in_queue ||
                             mistake_ == MistakeId::eleventh_tilt_other_order;
    for (std::size_t head = 0; head < queue_.size() && !ended_; ++head) {
      const bool at_limit = queue_[head].tilts >= limit_;
      if (!at_limit || checks_late) expand(head);
      if (at_limit) break;
    }
    return win_;
  }

 private:
  struct Node {
    Position position;
    int tilts = 0;
    std::size_t parent = 0;
    Tilt last = Tilt::left;
  };

  void expand(std::size_t head) {
    const Node from = queue_[head];
    for (const Tilt direction : order_) {
      const auto [outcome, position] = maze_.tilt(from.position, direction);
      const Node to{position, from.tilts + 1, head, direction};
      if (skips(from, to)) continue;
      if (outcome == Outcome::won) {
        win_ = path_to(to);
        ended_ = true;
      } else if (outcome == Outcome::lost) {
        if (mistake_ == MistakeId::blue_drop_skips_tilts) return;
        ended_ = mistake_ == MistakeId::blue_drop_ends_search;
      } else if (visited_.add(position)) {
        push(to);
      }
      if (ended_) return;
    }
  }

  [[nodiscard]] bool skips(const Node& from, const Node& to) const {
    if (mistake_ == MistakeId::skip_when_red_stays) return to.position.red == from.position.red;
    if (mistake_ != MistakeId::first_tilt_vertical) return false;
    const auto is_level = [](Tilt tilt) { return tilt == Tilt::left || tilt == Tilt::right; };
    return is_level(from.last) == is_level(to.last);
  }

  void push(const Node& node) {
    const bool is_full = static_cast<int>(queue_.size()) == maze_.parameters().queue_size;
    if (mistake_ == MistakeId::small_queue && is_full) return;
    queue_.push_back(node);
    ended_ = mistake_ == MistakeId::tenth_tilt_cut_short && node.tilts == limit_;
  }

  [[nodiscard]] Path path_to(Node node) const {
    Path path(node.tilts);
    for (; node.tilts > 0; node = queue_[node.parent]) path[node.tilts - 1] = node.last;
    return path;
  }

  Maze maze_;
  int limit_;
  MistakeId mistake_;
  std::array<Tilt, 4> order_ = maze_.parameters().order;
  Visited visited_;
  std::vector<Node> queue_;
  std::optional<Path> win_;
  bool ended_ = false;
};

// Without a mistake it returns to a position whenever it finds a shorter way there, and keeps the
// shortest win.
class DepthFirst {
 public:
  DepthFirst(const Maze& maze, int limit, MistakeId mistake)
      : maze_(maze), limit_(limit), mistake_(mistake) {}

  std::optional<Path> run() {
    visit(maze_.start());
    return win_;
  }

 private:
  void visit(Position from) {
    const int next_tilt = static_cast<int>(path_.size()) + 1;
    if (next_tilt > limit_ || !enter(from, next_tilt)) return;
    for (const Tilt direction : maze_.parameters().order) {
      const auto [outcome, position] = maze_.tilt(from, direction);
      path_.push_back(direction);
      if (outcome == Outcome::goes_on) {
        visit(position);
      } else {
        note_drop(outcome);
      }
      path_.pop_back();
      if (ended_) return;
    }
  }

  bool enter(Position position, int next_tilt) {
    std::int16_t& earliest = earliest_tilt_from_[key_of(position)];
    const bool returns = next_tilt < earliest && mistake_ != MistakeId::depth_first_visited_set;
    if (earliest != 0 && !returns) return false;
    earliest = static_cast<std::int16_t>(next_tilt);
    return true;
  }

  void note_drop(Outcome outcome) {
    const bool won = outcome == Outcome::won;
    if (won && (!win_ || path_.size() < win_->size())) win_ = path_;
    // With the hole gone, the rest of the search can find nothing.
    ended_ =
        mistake_ == MistakeId::hole_erased || (won && mistake_ == MistakeId::first_depth_first_win);
  }

  Maze maze_;
  int limit_;
  MistakeId mistake_;
  std::array<std::int16_t, position_count> earliest_tilt_from_{};  // 0 until visited.
  Path path_;
  std::optional<Path> win_;
  bool ended_ = false;
};

int believed_limit(Question question, MistakeId mistake) {
  switch (mistake) {
    case MistakeId::nine_tilts:
      return 9;
    case MistakeId::depth_cap_10:
      return 10;
    case MistakeId::eleventh_tilt:
      return 11;
    case MistakeId::depth_cap_20:
      return 20;
    case MistakeId::depth_cap_30:
      return 30;
    case MistakeId::depth_cap_50:
      return 50;
    case MistakeId::limit_ignored:
      return no_tilt_limit;
    default:
      return question.tilt_limit;
  }
}

bool searches_depth_first(MistakeId mistake) {
  return mistake == MistakeId::depth_first_visited_set ||
         mistake == MistakeId::first_depth_first_win || mistake == MistakeId::hole_erased;
}

Tilt upside_down(Tilt tilt) {
  if (tilt == Tilt::up) return Tilt::down;
  return tilt == Tilt::down ? Tilt::up : tilt;
}

}  // namespace
}  // namespace mistaken

std::string mistaken_answer(const Board& board, Question question, MistakeId mistake,
                            const Parameters& parameters) {
  using namespace mistaken;
  const Maze maze(board, mistake, parameters);
  const int limit = parameters.tilt_limit.value_or(believed_limit(question, mistake));
  std::optional<Path> path = searches_depth_first(mistake)
                                 ? DepthFirst(maze, limit, mistake).run()
                                 : BreadthFirst(maze, limit, mistake).run();
  if (!path) {
    return mistake == MistakeId::zero_for_no_win ? "0\n" : print_answer(question.format, path);
  }

  std::string count =
      print_count(mistake == MistakeId::count_for_yes ? Question::Format::count : question.format,
                  static_cast<int>(path->size()));
  if (question.format != Question::Format::count_and_path) return count;

  if (mistake == MistakeId::path_reversed) {
    std::reverse(path->begin(), path->end());
  } else if (mistake == MistakeId::path_letters_swapped) {
    std::transform(path->begin(), path->end(), path->begin(), upside_down);
  } else if (mistake == MistakeId::path_not_shortest) {
    path = DepthFirst(maze, limit, MistakeId::first_depth_first_win).run();
  }
  return count + print_path(path.value()) + '\n';
}

}  // namespace crosscheck::marble
