// The program BUG of bugs.hpp, which takes a LAYOUT, in the form that each fuzzer needs:
//
//   WRONG=0 or 1   a judge's program: the reference or the solution
//   PLAIN          a libFuzzer harness, which copies the bytes into the fields
//   neither        for AFL++: it aborts if its standard input is valid and the two answers differ
#include <cstdio>
#include <cstdlib>

#include "bugs.hpp"

// It reads as a contestant's program does.
// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion)

#ifndef BUG
#define BUG tombstone
#define LAYOUT Numbers
#endif

namespace {

using Input = LAYOUT;

[[maybe_unused]] bool read(long long& x) {
  return std::scanf("%lld", &x) == 1 && x >= -1'000'000'000 && x <= 1'000'000'000;
}

[[maybe_unused]] bool read(Operation& each) {
  return std::scanf(" %c %lld", &each.kind, &each.key) == 2 && each.key >= 0 &&
         each.key >> 32 == 0 && (each.kind == '+' || each.kind == '-' || each.kind == '?');
}

[[maybe_unused]] bool read(std::string& word) {
  char letters[14];
  if (std::scanf(" %13[a-z]", letters) != 1) return false;
  word = letters;
  return word.size() <= 12;
}

// Each gives the number of bytes that it has used, of at least 13.
[[maybe_unused]] std::size_t take(const std::uint8_t* bytes, long long& x) {
  std::int32_t raw = 0;
  std::memcpy(&raw, bytes, 4);
  x = raw % 1'000'000'001;
  return 4;
}

[[maybe_unused]] std::size_t take(const std::uint8_t* bytes, Operation& each) {
  std::uint32_t raw = 0;
  std::memcpy(&raw, bytes + 1, 4);
  each = {"+-?"[bytes[0] % 3], raw};
  return 5;
}

[[maybe_unused]] std::size_t take(const std::uint8_t* bytes, std::string& word) {
  while (word.size() < 12 && bytes[word.size()] >= 'a' && bytes[word.size()] <= 'z') {
    word += static_cast<char>(bytes[word.size()]);
  }
  const std::size_t used = word.size() + 1;
  if (word.empty()) word = "a";
  return used;
}

[[maybe_unused]] void compare(const Input& input) {
  if (BUG(input, true) != BUG(input, false)) std::abort();
}

}  // namespace

#ifdef PLAIN
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::uint8_t> bytes(data, data + size);
  bytes.resize(size + 13);
  Input input;
  for (std::size_t at = 0; at < size && input.size() < 1000;) {
    at += take(&bytes[at], input.emplace_back());
  }
  if (!input.empty()) compare(input);
  return 0;
}
#else
// The validator forgives spacing, which spares AFL++ many wasted runs.
int main() {
  int count = 0;
  if (std::scanf("%d", &count) != 1 || count < 1 || count > 1000) return 3;
  Input input(count);
  for (auto& each : input) {
    if (!read(each)) return 3;
  }
#ifdef WRONG
  std::printf("%lld\n", BUG(input, WRONG));
#else
  compare(input);
#endif
}
#endif

// NOLINTEND(bugprone-unchecked-string-to-number-conversion)
