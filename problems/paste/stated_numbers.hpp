// Numbers in skipped text that may be meant as a header, as in "Input: 6" or "N=4, M=5".
#pragma once

#include <vector>

#include "crosscheck/problems/paste/decoration.hpp"

namespace crosscheck {

class StatedNumbers {
 public:
  void note(Role role, Tokens text);
  void forget_before(Place place);

  // The last `count` that lie before `place` and are `least` to `most`; none if there are fewer.
  [[nodiscard]] std::vector<Word> last_before(Place place, std::size_t count, int least,
                                              int most) const;

 private:
  struct Number {
    Word word;
    bool half_of_size = false;  // As in "4x5".
  };

  std::vector<Number> numbers_;
};

}  // namespace crosscheck
