// As much of Othello as the programs of its package need.
#pragma once

#include "crosscheck/judge/description.hpp"
#include "crosscheck/problems/othello/exported/mistakes.hpp"
#include "crosscheck/reference/othello.hpp"

namespace crosscheck::othello {

// Throws an InputError for a log that breaks the rules.
inline std::string reference_answer(const Log& log, Rules rules) {
  return print_answer(log, reference::replay(log, rules));
}

struct Exported {
  Rules rules = Rules::judge;
  static constexpr std::size_t max_case_bytes = 1 << 20;
  static constexpr auto read = read_log;

  // The valid logs are those that have an answer.
  void validate(const Log& log) const { reference_answer(log, rules); }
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
