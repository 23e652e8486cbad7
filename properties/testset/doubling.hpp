#pragma once

#include "crosscheck/harness/problem.hpp"

namespace crosscheck::test {

// Doubles a number from 1 to 1000. It has only the parts that every problem must have.
Problem doubling();

}  // namespace crosscheck::test
