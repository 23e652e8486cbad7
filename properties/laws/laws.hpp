// Laws of the games themselves. Most need no second implementation, so they also catch a misreading
// of the statement that both share.
#pragma once

#include <vector>

#include "crosscheck/properties/library/suite.hpp"

namespace crosscheck {

namespace marble {
std::vector<properties::Law> laws();
}

namespace othello {
std::vector<properties::Law> laws();
}

}  // namespace crosscheck
