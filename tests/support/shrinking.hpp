#pragma once

#include "crosscheck/harness/choices/shrink.hpp"

namespace crosscheck::test {

// shrink(), for a failure that lies in the text alone.
inline Shrunk shrunk_by(const Problem& problem, Case start,
                        const std::function<bool(const std::string&)>& fails, double seconds = 20) {
  return shrink(*problem.domain, std::move(start),
                {[&](const Case& each) { return fails(each.text); }, seconds});
}

}  // namespace crosscheck::test
