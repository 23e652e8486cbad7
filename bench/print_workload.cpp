// print_workload boards|games COUNT: the input for the benchmarks of whole processes.
#include <iostream>
#include <string>

#include "workloads.hpp"

int main(int argc, char** argv) {
  using namespace crosscheck::bench;
  const std::string kind = argc == 3 ? argv[1] : "";
  if (kind == "boards") {
    for (const auto& board : shapes[0].boards(std::stoul(argv[2]))) std::cout << print_board(board);
  } else if (kind == "games") {
    for (const auto& log : many<finished_game>(std::stoul(argv[2]))) std::cout << print_log(log);
  } else {
    std::cerr << "usage: print_workload boards|games COUNT\n";
    return 2;
  }
}
