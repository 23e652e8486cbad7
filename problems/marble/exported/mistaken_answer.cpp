// Picks the limit and the search that a mistake calls for, and prints what they find.
#include <algorithm>

#include "crosscheck/problems/marble/exported/mistaken_search.hpp"
#include "crosscheck/problems/marble/exported/mistakes.hpp"

namespace crosscheck::marble {
namespace {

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

std::string mistaken_answer(const Board& board, Question question, MistakeId mistake,
                            const Parameters& parameters) {
  const mistaken::Maze maze(board, mistake, parameters);
  const int limit = parameters.tilt_limit.value_or(believed_limit(question, mistake));
  std::optional<Path> path = searches_depth_first(mistake)
                                 ? mistaken::depth_first(maze, limit, mistake)
                                 : mistaken::breadth_first(maze, limit, mistake);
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
    path = mistaken::depth_first(maze, limit, MistakeId::first_depth_first_win);
  }
  return count + print_path(path.value()) + '\n';
}

}  // namespace crosscheck::marble
