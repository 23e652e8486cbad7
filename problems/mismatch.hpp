// How the games tell that a kernel and the reference differ.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace crosscheck {

// What differs, with both results. It has no value if they agree.
using Difference = std::optional<std::string>;

// The case of a batch on which they differ.
struct Mismatch {
  std::size_t index;
  std::string difference;
};

template <class Kernel>
std::vector<std::string> names_of(std::span<const Kernel> kernels) {
  std::vector<std::string> names;
  for (const Kernel& kernel : kernels) names.emplace_back(kernel.name);
  return names;
}

}  // namespace crosscheck
