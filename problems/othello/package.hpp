// The statement and programs that `export` writes for Othello.
#pragma once

#include <memory>

#include "crosscheck/harness/export/package.hpp"

namespace crosscheck::othello {

// Under the judge's rules.
std::shared_ptr<const Package> package();

}  // namespace crosscheck::othello
