// What one run of instrumented code leaves for the fuzzer. runtime/hooks.cpp writes it, often in
// another process, so it holds no pointer and needs no library.
#pragma once

#include <cstdint>

namespace crosscheck::fuzzing {

// A comparison in the code, and some of what it has compared.
struct Site {
  static constexpr unsigned pair_slots = 8;
  static constexpr unsigned word_slots = 2;
  static constexpr unsigned word_bytes = 32;

  struct Pair {
    [[nodiscard]] std::uint64_t distance() const {
      const std::uint64_t difference = static_cast<std::uint64_t>(left) - right;
      return left < right ? 0 - difference : difference;
    }

    std::int64_t left;
    std::int64_t right;
  };
  struct Words {
    char left[word_bytes];
    char right[word_bytes];
  };

  std::uint32_t id;
  std::uint32_t hits;
  std::uint8_t less, equal, greater;  // How often each was the outcome, up to 255.
  std::uint8_t bits;                  // Of the operands. 0 for words.
  std::uint8_t is_constant;           // Whether the right one is.
  union {
    Pair pairs[pair_slots];   // The nearest miss, the first three, and the last four.
    Words words[word_slots];  // The first and the last.
  };
};

struct Trace {
  static constexpr unsigned edge_slots = 1 << 13;
  static constexpr unsigned most_sites = 1 << 10;

  std::uint32_t has_begun;
  std::uint32_t site_count;
  std::uint8_t edges[edge_slots];        // How often each was taken, by its hash.
  std::uint16_t places[2 * most_sites];  // A hash table of the sites' numbers, from 1.
  Site sites[most_sites];
};

// Empties the trace, and has this process's own hooks write to it. Null stops them.
extern "C" void crosscheck_trace_into(Trace* into);

}  // namespace crosscheck::fuzzing
