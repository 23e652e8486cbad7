// The problem, and those of its parts that nothing else uses.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"
#include "crosscheck/judge/othello.hpp"

namespace crosscheck::othello {

Problem problem();

// Valid logs that are simpler, the boldest step first. A log is simpler if it is shorter, or else
// comes first in reading order.
std::vector<Log> shrink_steps(const Log& log, Rules rules);

// What a log tests, in named classes for people. Moves that are illegal when their turn comes are
// left out.
std::vector<CaseClass> classes(Rules rules);
std::vector<std::string> classify(const Log& log, Rules rules);

// The catalogue's mistakes with another order of directions, another direction or reach.
std::vector<Mistake<Log>> relatives();

std::shared_ptr<const PasteReader> paste_reader();

// Draws the board after each move.
std::shared_ptr<const Illustrator> illustrator();

}  // namespace crosscheck::othello
