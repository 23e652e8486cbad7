// Collects the numbers that Problem::features gives.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace crosscheck {

// A feature is a family of behaviour and up to three details, each from 0 to 255.
template <class Family>
class FeatureList {
 public:
  FeatureList() { numbers_.reserve(512); }

  void add(Family family, int x = 0, int y = 0, int z = 0) {
    auto number = static_cast<std::uint32_t>(family);
    for (const int detail : {x, y, z}) {
      number = number << 8 | static_cast<std::uint8_t>(detail);
    }
    numbers_.push_back(number);
  }

  // For a size that may overflow something: a case that reaches one rung also stands for all below.
  void add_ladder(Family family, int size, int detail = 0) {
    for (int rung = 0, height = 1; height <= size; ++rung, height += 1 + height / 6) {
      add(family, rung, detail);
    }
  }

  // The same with even rungs, where a size just below the record matters too.
  void add_steps(Family family, int size, int step, int detail = 0) {
    for (int rung = 1; rung * step <= size; ++rung) add(family, rung, detail);
  }

  // Sorted, without repeats.
  std::vector<std::uint32_t> finish() && {
    std::ranges::sort(numbers_);
    numbers_.erase(std::unique(numbers_.begin(), numbers_.end()), numbers_.end());
    return std::move(numbers_);
  }

 private:
  std::vector<std::uint32_t> numbers_;
};

}  // namespace crosscheck
