// The problem, and those of its parts that nothing else uses.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

Problem problem(std::string_view name, std::string_view alias, std::string_view title,
                Question question);

// Valid boards that are simpler, the boldest step first. A board is simpler if it has fewer inner
// cells; or else fewer walls; or else fewer rows; or else its things are nearer the top left.
std::vector<Board> shrink_steps(const Board& board);

// What a board tests, in named classes for people.
std::vector<CaseClass> classes();
std::vector<std::string> classify(const Board& board, Question question);

// The catalogue's mistakes with another order of tilts, another cap, width or direction.
std::vector<Mistake<Board>> relatives(Question question);

// --tilts and --size.
std::shared_ptr<const Requests> requests(Question question);

std::shared_ptr<const PasteReader> paste_reader();

// Draws the board after each tilt of the first shortest win.
std::shared_ptr<const Illustrator> illustrator(Question question);

}  // namespace crosscheck::marble
