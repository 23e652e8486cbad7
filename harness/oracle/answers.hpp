// What the right answer is. Every command asks here.
//
// 1. A stored answer is the answer of its test, however slow the reference is.
// 2. Otherwise the reference answers. Where it is too slow, a faster witness does.
// 3. Before a solution is convicted or an answer is given out, a second witness is asked. If none
//    can answer, the first has to repeat itself in a fresh process.
// 4. Witnesses that disagree convict nobody and give nothing out: see require_agreement().
// 5. A witness must earn trust: see trust.hpp.
//
// Both functions give nothing if no witness can afford the case. They throw the InputError that the
// witnesses agree on, a Disagreement, or a PartFailure.
#pragma once

#include "crosscheck/harness/oracle/witness.hpp"

namespace crosscheck {

// Good enough to pass a solution by. It may rest on one run of one program.
std::optional<std::string> first_answer(const Problem& problem, std::string_view input,
                                        Patience patience);

enum class Purpose {
  show,
  convict,
  write,  // Others will be judged by it, so every witness is asked, and a checked build too.
};

struct Answer {
  std::string text;
  bool is_verified = false;  // Whether two witnesses agree on it.
};

std::optional<Answer> settled_answer(const Problem& problem, std::string_view input,
                                     Patience patience, Purpose purpose);

}  // namespace crosscheck
