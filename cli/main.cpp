#include "crosscheck/cli/run.hpp"
#include "crosscheck/problems/problems.hpp"

int main(int argc, char** argv) {
  return crosscheck::cli::run(crosscheck::builtin_problems(), argc, argv);
}
