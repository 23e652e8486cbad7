// The statements and programs that `export` writes for the marble problems.
#pragma once

#include <memory>

#include "crosscheck/harness/export/package.hpp"
#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

std::shared_ptr<const Package> package(Question question);

}  // namespace crosscheck::marble
