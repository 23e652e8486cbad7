// libFuzzer's entry points. Only a program that is linked with libFuzzer pulls this file in.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "crosscheck/fuzz/runner.hpp"
#include "crosscheck/harness/fuzzing/leads.hpp"
#include "crosscheck/harness/support/error.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

// It is there only if the program is linked with the hooks, as FuzzTargets.cmake has it.
namespace crosscheck::fuzzing {
// NOLINTNEXTLINE(readability-redundant-declaration)
extern "C" [[gnu::weak]] void crosscheck_trace_into(Trace* into);
}  // namespace crosscheck::fuzzing

namespace crosscheck::fuzz {
namespace {

// libFuzzer clears this section before each run, and keeps an input that sets a new byte in it.
#ifdef __linux__
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]]
#endif
alignas(64) std::array<std::uint8_t, 1 << 14> counters;

std::optional<Runner> runner;

// Has the operands of the problem's own comparisons lead to new inputs.
class Guide {
 public:
  explicit Guide(const Domain& domain) : editor_(domain) {}

  bool passes(Data data) {
    fuzzing::crosscheck_trace_into(&trace_);
    const bool passed = runner->passes(data);
    fuzzing::crosscheck_trace_into(nullptr);
    if (!passed) return false;
    fuzzing::Observation seen;
    seen.add(trace_, 0);
    const fuzzing::Novelty novelty = coverage_.add(seen, false, counters);
    leads_.learn([&] { return runner->case_of(data); }, std::move(seen), novelty);
    return true;
  }

  std::optional<Bytes> next(Random& random, std::size_t most_bytes) {
    constexpr int percent_leads = 25;
    const std::optional<Case> lead =
        random.percent(percent_leads) ? leads_.next(random) : std::nullopt;
    std::optional<Bytes> bytes = lead ? runner->bytes_of(*lead) : std::nullopt;
    if (bytes && bytes->size() <= most_bytes) return bytes;
    leads_.drop();
    return std::nullopt;
  }

 private:
  fuzzing::Trace trace_ = {};
  fuzzing::Coverage coverage_;
  fuzzing::Editor editor_;
  // The bytes of a longer case would not fit in an input.
  fuzzing::Leads leads_ = fuzzing::Leads(editor_, coverage_, fuzzing::short_case_bytes);
};

std::optional<Guide> guide;

}  // namespace

// ASan sweeps its whole fake stack after every exception, which makes refusing an input very
// slow. The replay programs of the asan preset still look for use after return. A run frees far
// less than this quarantine holds, and a small one stays in the cache. Code without ASan does not
// mark how much of a container is in use.
extern "C" const char* __asan_default_options() {
  return "detect_stack_use_after_return=0:quarantine_size_mb=1:"
         "thread_local_quarantine_size_kb=64:malloc_context_size=8:detect_container_overflow=0";
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  try {
    runner.emplace(target(), Settings::from_environment(), stderr);
    const Domain* const domain = runner->steered_domain();
    if (domain != nullptr && &fuzzing::crosscheck_trace_into != nullptr) guide.emplace(*domain);
  } catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    std::exit(2);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (!(guide ? guide->passes({data, size}) : runner->passes({data, size}))) std::abort();
  for (const std::uint32_t feature : runner->features({data, size})) {
    counters[feature % counters.size()] = 1;
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  max_size = std::min(max_size, runner->max_bytes());
  Random random(seed);
  std::optional<Bytes> changed = guide ? guide->next(random, max_size) : std::nullopt;
  if (!changed) changed = runner->mutate({data, size}, random);
  if (!changed || changed->size() > max_size) {
    return LLVMFuzzerMutate(data, std::min(size, max_size), max_size);
  }
  std::ranges::copy(*changed, data);
  return changed->size();
}

}  // namespace crosscheck::fuzz
