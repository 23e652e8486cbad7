#include "crosscheck/harness/fuzzing/runtime/driver.hpp"

namespace crosscheck::fuzzing {
namespace {

[[gnu::used, gnu::section("__libfuzzer_extra_counters"),
  gnu::aligned(64)]] std::uint8_t counters[counter_slots];
Callbacks tool;

}  // namespace

extern "C" int LLVMFuzzerRunDriver(int*, char***, int (*)(const std::uint8_t*, std::size_t));

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  return tool.mutate(data, size, most, seed);
}

extern "C" int crosscheck_drive(int argc, char** argv, Callbacks callbacks) {
  tool = callbacks;
  return LLVMFuzzerRunDriver(&argc, &argv, [](const std::uint8_t* data, std::size_t size) {
    tool.test(data, size, counters);
    return 0;
  });
}

}  // namespace crosscheck::fuzzing
