#include "crosscheck/cli/run.hpp"

crosscheck::Problem crosscheck_problem();

int main(int argc, char** argv) {
  const crosscheck::Problem problem = crosscheck_problem();
  return crosscheck::cli::run({&problem, 1}, argc, argv);
}
