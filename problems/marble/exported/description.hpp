// As much of a marble problem as the programs of its package need.
#pragma once

#include "crosscheck/judge/description.hpp"
#include "crosscheck/problems/marble/exported/answers.hpp"
#include "crosscheck/problems/marble/exported/mistakes.hpp"

namespace crosscheck::marble {

struct Exported {
  Question question;
  static constexpr std::size_t max_case_bytes = 1 << 20;
  static constexpr auto read = read_board;

  [[nodiscard]] std::string reference(const Board& board) const {
    return reference_answer(board, question);
  }

  [[nodiscard]] std::vector<Mistake<Board>> mistakes() const {
    std::vector<Mistake<Board>> all;
    for (const KnownMistake& known : known_mistakes(question)) {
      all.push_back({std::string(known.name), std::string(known.explanation),
                     [asked = question, id = known.id](const Board& board) {
                       return mistaken_answer(board, asked, id);
                     }});
    }
    return all;
  }
};

// For the problem that asks for a path, where any shortest one is accepted.
struct ExportedWithPath : Exported {
  static constexpr auto check = marble::check;
};

}  // namespace crosscheck::marble
