// The functions that -fsanitize-coverage calls, and wrappers (ld --wrap) of those that compare
// words. They fill a Trace.
//
// `crosscheck fuzz` compiles this file when it runs, and links it into C and C++ programs. With
// CROSSCHECK_BESIDE_LIBFUZZER it is a part of a description's fuzzers, and wraps libFuzzer's hooks.
#include <cstddef>
#include <initializer_list>

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "crosscheck/harness/fuzzing/trace.hpp"

// The linker puts the program's constants between these two.
extern "C" const char __executable_start[], _edata[];

namespace crosscheck::fuzzing {
namespace {

Trace* trace = nullptr;

std::uint32_t number_of(const void* address) {
  return static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(address));
}

std::uint32_t slot_of(std::uint32_t id, unsigned slots) { return (id * 0x9E3779B1 >> 16) % slots; }

void count(std::uint8_t& counter) { counter += counter != UINT8_MAX ? 1 : 0; }

// Counts one outcome. Null if there is no room for another site.
Site* hit(std::uint32_t id, int order) {
  constexpr unsigned slots = 2 * Trace::most_sites;
  unsigned at = slot_of(id, slots);
  while (trace->places[at] != 0 && trace->sites[trace->places[at] - 1].id != id) {
    at = (at + 1) % slots;
  }
  if (trace->places[at] == 0) {
    const unsigned number = trace->site_count;
    if (number >= Trace::most_sites) return nullptr;
    trace->sites[number] = {.id = id};
    trace->places[at] = trace->site_count = number + 1;
  }
  Site& site = trace->sites[trace->places[at] - 1];
  if (order == 0) count(site.equal);
  if (order != 0) count(order < 0 ? site.less : site.greater);
  ++site.hits;
  return &site;
}

void note_numbers(std::uint32_t id, Site::Pair pair, unsigned bits, bool is_constant) {
  if (trace == nullptr) return;
  for (std::int64_t* value : {&pair.left, &pair.right}) {
    *value = static_cast<std::int64_t>(static_cast<std::uint64_t>(*value) << (64 - bits));
    *value >>= 64 - bits;
  }
  Site* const site = hit(id, pair.left < pair.right ? -1 : pair.left > pair.right);
  if (site == nullptr) return;
  site->bits = bits;
  site->is_constant = is_constant;
  constexpr unsigned half = Site::pair_slots / 2;
  site->pairs[site->hits < half ? site->hits : half + site->hits % half] = pair;
  // Less 1, so that a distance of 0, which is no miss, counts as the greatest.
  if (pair.distance() - 1 < site->pairs[0].distance() - 1) site->pairs[0] = pair;
}

bool is_constant(const char* text) { return text >= __executable_start && text < _edata; }

// std::string compares only as many bytes as the shorter one has, so a constant is read to its end.
void copy_word(char* word, const char* text, std::size_t size) {
  if (is_constant(text) && size < Site::word_bytes) size = _edata - text;
  unsigned at = 0;
  for (; at < size && at + 1 < Site::word_bytes && text[at] != '\0'; ++at) word[at] = text[at];
  word[at] = '\0';
}

void note_words(std::uint32_t id, const char* left, const char* right, std::size_t size,
                int order) {
  if (trace == nullptr || size == 0 || (is_constant(left) && is_constant(right))) return;
  if (is_constant(left)) {
    note_words(id, right, left, size, -order);
    return;
  }
  // All callers share the sites in a library, and are told apart by what they compare with.
  const std::uint32_t length = size < Site::word_bytes ? size : 0;
  Site* const site = hit(id * 31 + (is_constant(right) ? number_of(right) : length), order);
  if (site == nullptr) return;
  site->is_constant = is_constant(right);
  Site::Words& words = site->words[site->hits > 1 ? 1 : 0];
  copy_word(words.left, left, size);
  copy_word(words.right, right, size);
}

}  // namespace

#define CALLER number_of(__builtin_return_address(0))

#ifdef CROSSCHECK_BESIDE_LIBFUZZER
#define HOOK(name, First, Second)                          \
  void __real___sanitizer_cov_trace_##name(First, Second); \
  void __wrap___sanitizer_cov_trace_##name(First one, Second other)
#define PASS_ON(name) __real___sanitizer_cov_trace_##name(one, other)
#else
#define HOOK(name, First, Second) void __sanitizer_cov_trace_##name(First one, Second other)
#define PASS_ON(name)
#endif

#define NUMBER_HOOKS(bytes, Number)                                                     \
  HOOK(cmp##bytes, Number, Number) {                                                    \
    note_numbers(CALLER, {std::int64_t(one), std::int64_t(other)}, 8 * (bytes), false); \
    PASS_ON(cmp##bytes);                                                                \
  }                                                                                     \
  HOOK(const_cmp##bytes, Number, Number) {                                              \
    note_numbers(CALLER, {std::int64_t(other), std::int64_t(one)}, 8 * (bytes), true);  \
    PASS_ON(const_cmp##bytes);                                                          \
  }

// A function that takes no size ignores the third argument.
#define WORD_HOOK(name, size)                                               \
  int __real_##name(const char*, const char*, std::size_t);                 \
  int __wrap_##name(const char* one, const char* other, std::size_t most) { \
    const int order = __real_##name(one, other, most);                      \
    note_words(CALLER, one, other, size, order);                            \
    return order;                                                           \
  }

extern "C" {

void crosscheck_trace_into(Trace* into) {
  trace = nullptr;
  if (into == nullptr) return;
  __builtin_memset(static_cast<void*>(into), 0, offsetof(Trace, sites));
  into->has_begun = 1;
  trace = into;
}

NUMBER_HOOKS(1, std::uint8_t)
NUMBER_HOOKS(2, std::uint16_t)
NUMBER_HOOKS(4, std::uint32_t)
NUMBER_HOOKS(8, std::uint64_t)

// `other` holds the number of cases, their bits, and then each case.
HOOK(switch, std::uint64_t, std::uint64_t*) {
  constexpr unsigned most_cases = 64;
  for (unsigned i = 0; i < other[0] && i < most_cases; ++i) {
    note_numbers(CALLER * 67 + i, {std::int64_t(one), std::int64_t(other[2 + i])},
                 other[1] < 64 ? other[1] : 64, true);
  }
  PASS_ON(switch);
}

WORD_HOOK(bcmp, most)
WORD_HOOK(memcmp, most)
WORD_HOOK(strncmp, most)
WORD_HOOK(strcmp, SIZE_MAX)
WORD_HOOK(strcasecmp, SIZE_MAX)

char* __real_strstr(const char*, const char*);
char* __wrap_strstr(const char* text, const char* part) {
  char* const found = __real_strstr(text, part);
  note_words(CALLER, text, part, SIZE_MAX, found == nullptr ? 1 : 0);
  return found;
}

#ifndef CROSSCHECK_BESIDE_LIBFUZZER
void __sanitizer_cov_trace_pc() {
  static std::uint32_t last = 0;
  if (trace == nullptr) return;
  count(trace->edges[slot_of(CALLER + last * 3, Trace::edge_slots)]);
  last = CALLER;
}

// Only GCC traces real numbers. They are noted in billionths, if those fit.
void __sanitizer_cov_trace_cmpd(double one, double other) {
  const double size = __builtin_fabs(one) + __builtin_fabs(other);
  const double scale = size < 9e9 ? 1e9 : 1;
  if (size < 9e18) {
    note_numbers(CALLER, {std::int64_t(one * scale), std::int64_t(other * scale)}, 64, false);
  }
}
void __sanitizer_cov_trace_cmpf(float one, float other) { __sanitizer_cov_trace_cmpd(one, other); }

// This runs in each case's own process, just after the fork in programs/drivers/forks.c. Like that
// file, it avoids the names that a program may have taken for itself.
[[gnu::constructor(102)]] static void open_trace() {
  constexpr long inherited = 200;  // For a confined program: see programs/process.cpp.
  const char* const path = getenv("CROSSCHECK_TRACE");
  const long own = path == nullptr ? -1 : syscall(SYS_openat, AT_FDCWD, path, O_RDWR);
  void* const shared = mmap(nullptr, sizeof(Trace), PROT_READ | PROT_WRITE, MAP_SHARED,
                            static_cast<int>(own < 0 ? inherited : own), 0);
  if (own >= 0) syscall(SYS_close, own);
  if (shared != MAP_FAILED) crosscheck_trace_into(static_cast<Trace*>(shared));
}
#endif

}  // extern "C"

}  // namespace crosscheck::fuzzing
