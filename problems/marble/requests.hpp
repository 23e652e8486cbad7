#pragma once

#include <memory>

#include "crosscheck/harness/testset/requests.hpp"
#include "crosscheck/judge/marble.hpp"

namespace crosscheck::marble {

// --tilts and --size.
std::shared_ptr<const Requests> requests(Question question);

}  // namespace crosscheck::marble
