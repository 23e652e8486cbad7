#pragma once

#include <functional>
#include <optional>
#include <string>

namespace crosscheck::judging {

// A valid case and its answer. A set may be larger than memory, so they are fetched when needed.
struct Test {
  std::string name;
  std::function<std::string()> input;
  std::function<std::string()> answer;  // Empty if the problem lacks a reference.
  bool is_sample = false;
  bool is_verified = false;          // Whether the answer is known to be the problem's own.
  std::optional<std::size_t> group;  // See StoredTest.
};

}  // namespace crosscheck::judging
