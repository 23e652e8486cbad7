// How the tool calls libFuzzer. driver.cpp and libFuzzer become a shared library on the user's
// machine, so the tool itself may have been built by any compiler.
#pragma once

#include <cstddef>
#include <cstdint>

namespace crosscheck::fuzzing {

inline constexpr std::size_t counter_slots = 1 << 15;

struct Callbacks {
  // The counters start at 0. libFuzzer keeps an input that brings one into a new range.
  void (*test)(const std::uint8_t* data, std::size_t size, std::uint8_t* counters);
  std::size_t (*mutate)(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed);
};

// Takes libFuzzer's command line.
extern "C" int crosscheck_drive(int argc, char** argv, Callbacks callbacks);

}  // namespace crosscheck::fuzzing
