// An input is a series of bounded choices. A Chooser hears them, and may make them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace crosscheck {

// Names the place in a description at which choices are made: all values of one list share it.
using Field = std::uint32_t;

// Digits are left out, so that "a[1]" and "a[2]" are one field.
constexpr Field field_of(std::string_view name, std::uint32_t line) {
  Field hash = 0x811C9DC5 ^ line * 0x9E3779B9;
  for (const char letter : name) {
    if (letter < '0' || letter > '9') hash = (hash ^ static_cast<std::uint8_t>(letter)) * 0x1000193;
  }
  return hash;
}

// What may be chosen at one place. Only a generator looks beyond the bounds and the field.
struct Range {
  enum class Kind : std::uint8_t { number, letter, edge_start, edge_end };

  // For the first letter of a word.
  static constexpr Range of_letters(std::string_view letters, Field field, long long length = 1) {
    const long long last = static_cast<long long>(letters.size()) - 1;
    return {0, last, field, Kind::letter, length, 0, length, letters};
  }
  // The value nearest to 0.
  [[nodiscard]] constexpr long long simplest() const { return std::clamp(0LL, least, most); }

  long long least = 0;
  long long most = 0;
  Field field = 0;
  Kind kind = Kind::number;
  // For a number, how many values must share the range from here on, as sorted ones do.
  // For a letter, the length of its word.
  long long group_size = 1;
  // Its place in its list or word, from 0, and the length of that. The length is 0 if not known.
  long long place = 0;
  long long length = 0;
  std::string_view letters = {};  // For a letter: the value is an index into these.
};

// Where one list lies among the choices of a case, which are numbered from 0. A list whose length
// depends on several choices, as a[n * m] does, has one span for each of them.
struct ListSpan {
  static constexpr std::size_t no_count = SIZE_MAX;

  std::size_t count_at;             // The choice that decides the length.
  std::vector<std::size_t> starts;  // The first choice of each element, and then the list's end.
};

class Chooser {
 public:
  virtual ~Chooser() = default;

  // A value in the range. `unsteered` is the one that the caller would take by itself.
  virtual long long suggest(const Range& /*range*/, long long unsteered) { return unsteered; }
  // Is told the value that counts, which is another if the suggestion broke a promise.
  virtual void take(const Range& /*range*/, long long /*value*/) {}
  // Is told of a list that has just ended. A format declares all its lists, other readers none.
  virtual void take_list(const ListSpan& /*list*/) {}
  // Randomness that is not recorded as a choice. Only a chooser that makes new cases has any.
  virtual std::optional<std::uint64_t> random_bits() { return std::nullopt; }
};

}  // namespace crosscheck
