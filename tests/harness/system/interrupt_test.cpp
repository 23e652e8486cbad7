#include "crosscheck/harness/system/interrupt.hpp"

#include <gtest/gtest.h>

#include "crosscheck/harness/guard/guard.hpp"

namespace crosscheck {
namespace {

// The guarded child ends at once. Its parent goes on until the outer scope ends.
void interrupt_a_guard_in_two_scopes() {
  std::signal(SIGTERM, SIG_DFL);
  const DeferredInterrupts outer;
  {
    const DeferredInterrupts inner;
    Guard guard({}, [](const std::string&) { return std::to_string(raise(SIGTERM)); });
    if (!std::holds_alternative<Breakdown>(guard.call(""))) _exit(1);
  }
  if (DeferredInterrupts::has_come()) std::fputs("cleared up", stderr);
}

TEST(DeferredInterrupts, NestAndDoNotPassToAGuardedChild) {
  EXPECT_EXIT(interrupt_a_guard_in_two_scopes(), testing::KilledBySignal(SIGTERM), "cleared up");
}

}  // namespace
}  // namespace crosscheck
