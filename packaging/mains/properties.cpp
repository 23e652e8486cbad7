#include "crosscheck/properties/library/suite.hpp"

crosscheck::Problem crosscheck_problem();

int main(int argc, char** argv) {
  return crosscheck::properties::run(crosscheck_problem(), argc, argv);
}
