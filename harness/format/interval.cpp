#include "crosscheck/harness/format/interval.hpp"

#include <array>
#include <numeric>

namespace crosscheck::format {
namespace {

// What has come of an unbounded end stays unbounded, however it was divided or subtracted from.
Number kept_unbounded(Number value) {
  constexpr Number vast = 1e38L;
  return std::abs(value) > vast ? std::copysign(unbounded, value) : value;
}

// The Miller-Rabin test, which these bases make exact for 64 bits.
bool is_prime(long long number) {
  constexpr std::array bases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  constexpr long long settled_by_four_bases = 3'215'031'751;
  if (number < 2) return false;
  for (const int base : bases) {
    if (number % base == 0) return number == base;
  }
  const auto times = [&](long long a, long long b) {
    return static_cast<long long>(Wide{a} * b % number);
  };
  const int halvings = __builtin_ctzll(number - 1);
  const auto passes = [&](long long base) {
    long long power = 1;
    for (long long exponent = (number - 1) >> halvings; exponent > 0; exponent /= 2) {
      if (exponent % 2 == 1) power = times(power, base);
      base = times(base, base);
    }
    if (power == 1) return true;
    for (int left = halvings; left > 1 && power != number - 1; --left) power = times(power, power);
    return power == number - 1;
  };
  const std::size_t needed = number < settled_by_four_bases ? 4 : bases.size();
  return std::all_of(bases.begin(), bases.begin() + needed, passes);
}

}  // namespace

Interval operator+(Interval a, Interval b) {
  return {a.least <= -unbounded || b.least <= -unbounded ? -unbounded : a.least + b.least,
          a.most >= unbounded || b.most >= unbounded ? unbounded : a.most + b.most};
}

Interval operator-(Interval a, Interval b) { return a + Interval{-b.most, -b.least}; }

Interval operator*(Interval a, Interval b) {
  return Interval::around({a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most});
}

Interval operator/(Interval a, Interval b) {
  if (b.has(0)) return {};
  const Interval exact =
      Interval::around({a.least / b.least, a.least / b.most, a.most / b.least, a.most / b.most});
  return {kept_unbounded(exact.least), kept_unbounded(exact.most)};
}

Interval rounded_down(Interval a) { return {std::floor(a.least), std::floor(a.most)}; }

Interval remainder(Interval a, Interval b) {
  const Number divisor = absolute(b).most;
  if (!a.is_point() || !b.is_point() || divisor == 0) return {0, divisor};
  const Number rest = std::fmod(a.least, divisor);
  return Interval::at(rest < 0 ? rest + divisor : rest);
}

Interval power(Interval base, Interval exponent) {
  if (base.least >= 0) {
    return Interval::around(
        {std::pow(base.least, exponent.least), std::pow(base.least, exponent.most),
         std::pow(base.most, exponent.least), std::pow(base.most, exponent.most)});
  }
  const Number times = exponent.least;
  if (!exponent.is_point() || times < 0 || times != std::floor(times)) return {};
  if (std::fmod(times, 2) == 0) return power(absolute(base), exponent);
  return Interval::around({std::pow(base.least, times), std::pow(base.most, times)});
}

Interval absolute(Interval a) {
  const Interval ends = Interval::around({std::abs(a.least), std::abs(a.most)});
  return {a.has(0) ? 0 : ends.least, ends.most};
}

Interval greatest_divisor(Interval a, Interval b) {
  const Interval one = absolute(a);
  const Interval other = absolute(b);
  if (!a.is_point() || !b.is_point())
    return {a.has(0) && b.has(0) ? 0.0L : 1.0L, (one | other).most};
  return Interval::at(static_cast<Number>(std::gcd(clamped(one.least), clamped(other.least))));
}

Interval primality(Interval a) {
  return a.is_point() ? Interval::at(is_prime(clamped(a.least)) ? 1 : 0) : Interval{0, 1};
}

}  // namespace crosscheck::format
