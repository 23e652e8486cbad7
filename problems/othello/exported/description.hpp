// As much of Othello as the programs of its package need.
#pragma once

#include "crosscheck/judge/description.hpp"
#include "crosscheck/problems/othello/exported/answers.hpp"
#include "crosscheck/problems/othello/exported/mistakes.hpp"

namespace crosscheck::othello {

struct Exported {
  Rules rules = Rules::judge;
  static constexpr std::size_t max_case_bytes = 1 << 20;
  static constexpr auto read = read_log;

  void validate(const Log& log) const { othello::validate(log, rules); }
  [[nodiscard]] std::string reference(const Log& log) const { return reference_answer(log, rules); }

  // They are mistakes in the judge's problem, so they know nothing of passes.
  [[nodiscard]] std::vector<Mistake<Log>> mistakes() const {
    std::vector<Mistake<Log>> all;
    if (rules == Rules::full) return all;
    for (const KnownMistake& known : known_mistakes()) {
      all.push_back({std::string(known.name), std::string(known.explanation),
                     [id = known.id](const Log& log) { return mistaken_answer(log, id); }});
    }
    return all;
  }
};

}  // namespace crosscheck::othello
