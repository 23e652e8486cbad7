#include "crosscheck/problems/marble/features/families.hpp"
#include "crosscheck/problems/marble/traits.hpp"

namespace crosscheck::marble {

std::vector<std::uint32_t> fine_features(const Board& board, Question question) {
  const Survey survey(board, question);
  List list;
  add_extremes(list, survey);
  add_shortcuts(list, survey);
  add_degeneracies(list, survey, question);
  add_rivals(list, survey, question);
  add_geometry(list, survey);
  add_sequences(list, survey);
  add_overlong_win(list, survey, question);
  add_confusions(list, survey);
  add_lures(list, survey, question);
  return std::move(list).finish();
}

}  // namespace crosscheck::marble
