#include "crosscheck/problems/othello/features/families.hpp"
#include "crosscheck/problems/othello/traits.hpp"

namespace crosscheck::othello {

std::vector<std::uint32_t> fine_features(const Log& log, Rules rules) {
  const History history(log, rules);
  List list;
  add_moves(list, history);
  add_moments(list, history);
  add_shapes(list, history);
  add_outcome(list, history);
  return std::move(list).finish();
}

}  // namespace crosscheck::othello
