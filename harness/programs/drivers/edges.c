// Linked into a checked build. It counts the jumps between blocks of code, and at the end writes
// one line to standard error, with a digit for each slot: the number of bits in its count.
// edges.cpp reads it.
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __clang__
#define UNWATCHED __attribute__((no_sanitize("coverage", "address", "undefined")))
#else
#define UNWATCHED __attribute__((no_sanitize_coverage, no_sanitize("address", "undefined")))
#endif

enum { slots = 8192, most_bits = 6 };

static unsigned counts[slots];
static uintptr_t last_block;

#ifdef __cplusplus
extern "C"
#endif
    UNWATCHED void
    __sanitizer_cov_trace_pc(void) {
  const uintptr_t block = (uintptr_t)__builtin_return_address(0);
  ++counts[(block ^ last_block) % slots];
  last_block = block >> 1;
}

static UNWATCHED __attribute__((destructor)) void write_counts(void) {
  static const char label[] = "\ncrosscheck-edges:";
  static char digits[slots];
  int slot = 0;
  for (; slot < slots; ++slot) {
    const int bits = counts[slot] ? 32 - __builtin_clz(counts[slot]) : 0;
    digits[slot] = (char)('0' + (bits < most_bits ? bits : most_bits));
  }
  syscall(SYS_write, 2, label, sizeof label - 1);
  syscall(SYS_write, 2, digits, sizeof digits);
}
