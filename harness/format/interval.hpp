// Arithmetic on values that are known only to lie between two bounds.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace crosscheck::format {

// It holds every 64-bit integer exactly, and what goes beyond that still compares rightly.
using Number = long double;
static_assert(std::numeric_limits<Number>::digits >= 64);

// For the product of two 64-bit integers.
__extension__ using Wide = __int128;

// Unlike infinity, it never makes a NaN.
inline constexpr Number unbounded = 1e60L;

inline long long clamped(Number number) {
  using Limits = std::numeric_limits<long long>;
  return static_cast<long long>(std::clamp<Number>(number, Limits::min(), Limits::max()));
}

inline long long narrowed(Wide number) {
  using Limits = std::numeric_limits<long long>;
  return static_cast<long long>(std::clamp<Wide>(number, Limits::min(), Limits::max()));
}

// Several times as fast as std::ceil and std::floor of a long double.
inline long long whole_above(Number number) {
  const long long whole = clamped(number);
  return narrowed(Wide{whole} + (whole < number ? 1 : 0));
}

inline long long whole_below(Number number) {
  const long long whole = clamped(number);
  return narrowed(Wide{whole} - (whole > number ? 1 : 0));
}

struct Interval {
  static Interval at(Number value) { return {value, value}; }
  static Interval around(std::initializer_list<Number> values) {
    const auto [low, high] = std::minmax(values);
    return {std::clamp(low, -unbounded, unbounded), std::clamp(high, -unbounded, unbounded)};
  }

  [[nodiscard]] bool is_empty() const { return least > most; }
  [[nodiscard]] bool is_point() const { return least == most; }
  [[nodiscard]] bool has(Number value) const { return least <= value && value <= most; }

  Number least = -unbounded;
  Number most = unbounded;
};

inline Interval operator&(Interval a, Interval b) {
  return {std::max(a.least, b.least), std::min(a.most, b.most)};
}
inline Interval operator|(Interval a, Interval b) {
  return {std::min(a.least, b.least), std::max(a.most, b.most)};
}

Interval operator+(Interval a, Interval b);
Interval operator-(Interval a, Interval b);
Interval operator*(Interval a, Interval b);
// Anything, if the divisor may be 0.
Interval operator/(Interval a, Interval b);

Interval rounded_down(Interval a);
// Never negative, as in mathematics.
Interval remainder(Interval a, Interval b);
Interval power(Interval base, Interval exponent);
Interval absolute(Interval a);
Interval greatest_divisor(Interval a, Interval b);
// 1 for a prime, and 0 for any other number.
Interval primality(Interval a);

}  // namespace crosscheck::format
