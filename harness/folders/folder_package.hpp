// What `export` writes for a problem that is made of programs.
#pragma once

#include <memory>

#include "crosscheck/harness/export/package.hpp"
#include "crosscheck/harness/folders/parts.hpp"

namespace crosscheck {

// A solution that gets the opposite of the verdict that its place promised is left out, with a
// note.
std::shared_ptr<const Package> folder_package(Parts parts);

}  // namespace crosscheck
