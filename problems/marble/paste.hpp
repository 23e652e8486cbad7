#pragma once

#include <memory>

#include "crosscheck/harness/io/text/finder.hpp"

namespace crosscheck::marble {

std::shared_ptr<const PasteReader> paste_reader();

}  // namespace crosscheck::marble
