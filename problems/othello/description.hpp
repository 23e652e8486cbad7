#pragma once

#include "crosscheck/harness/problem.hpp"

namespace crosscheck::othello {

Problem problem();

}  // namespace crosscheck::othello
