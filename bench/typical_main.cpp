// typical PROBLEM: the baseline as a whole program, which answers every case on standard input.
#include <iostream>
#include <limits>
#include <string_view>

#include "typical_marble.hpp"
#include "typical_othello.hpp"

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const std::string_view problem = argc == 2 ? argv[1] : "";
  if (problem == "15671") {
    for (typical::Game game; std::cin >> game;) std::cout << typical::replay(game);
  } else if (problem == "13460" || problem == "15653") {
    const int limit = problem == "13460" ? 10 : std::numeric_limits<int>::max();
    for (typical::Board board; std::cin >> board;)
      std::cout << typical::fewest_tilts(board, limit) << '\n';
  } else {
    std::cerr << "usage: typical 13460|15653|15671 < CASES\n";
    return 2;
  }
}
