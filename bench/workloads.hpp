// The cases that the benchmarks run on. They are the same in every run.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "crosscheck/judge/marble.hpp"
#include "crosscheck/judge/othello.hpp"

namespace crosscheck::bench {

struct Shape {
  std::string_view name;
  std::vector<marble::Board> (*boards)(std::size_t count);
};

// The first is the one that the headline figures use: 10x10, with 25% of the inner cells wall.
extern const std::array<Shape, 5> shapes;

// Random legal moves until the game is over, with no pass and no tie.
std::vector<othello::Log> finished_games(std::size_t count);

}  // namespace crosscheck::bench
