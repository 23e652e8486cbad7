#pragma once

#include <cstddef>
#include <string>

namespace crosscheck {

// The case of a batch on which a kernel and the reference differ.
struct Mismatch {
  std::size_t index;
  std::string difference;  // With both results.
};

}  // namespace crosscheck
