// Formats that between them use every part of the language, and ways to draw their cases.
#pragma once

#include <map>
#include <set>
#include <string>

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/folders/folder_domain.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/tests/support/shrinking.hpp"

namespace crosscheck::test {

inline const std::map<std::string, std::string> formats = {
    {"graph", R"(n m
repeat m:
  u v w
where
2 <= n <= 300
n - 1 <= m <= 600
1 <= u, v <= n
u != v
1 <= w <= 10^9
connected(n, u, v))"},
    {"queries", R"(t
repeat t:
  n q
  a[n]
  repeat q:
    one of:
      1 i x
      2 l r
where
1 <= t <= 100
1 <= n, q <= 500
sum(n) <= 500
sum(q) <= 500
-10^9 <= a, x <= 10^9
1 <= i <= n
1 <= l <= r <= n)"},
    {"maze", R"(h w
repeat h:
  row
where
1 <= h, w <= 100
h * w <= 500
row in [.#SG]{w}
count(row, "S") = 1
count(row, "G") = 1)"},
    {"tree", R"(n
repeat n - 1:
  u v
where
1 <= n <= 400
tree(n, u, v))"},
    {"orders", R"(n
p[n]
x[n]
where
1 <= n <= 400
permutation(p)
-500 <= x <= 500
sorted(x)
distinct(x))"},
    {"dense", R"(n m
repeat m:
  u v
where
1 <= n <= 20
0 <= m <= n(n - 1) / 2
1 <= u, v <= n
simple(u, v)
acyclic(u, v))"},
    {"points", R"(repeat until 0:
  n
  repeat n:
    x y
where
1 <= n <= 20
-1 <= x, y <= 1
decimals(x, y) <= 2
distinct(x, y))"},
    {"budget", R"(n k
a[n]
where
1 <= n <= 400
1 <= k <= 10^12
0 <= a
sum(a) <= k)"},
    {"commands", R"(repeat until end:
  one of:
    "add" s
    "pick" k b[k]
    "stop"
where
s in [a-c]{1,30}
0 <= k <= 5
b in {2, 3, 5})"},
    {"parents", R"(n
p[n - 1]
where
2 <= n <= 400
1 <= p <= index(p))"},
};

inline Problem problem_of_format(const std::string& text) {
  return {
      .name = "format",
      .domain = std::make_shared<ReaderDomain>(reader_of(format::Format(text)), nullptr, 1 << 20)};
}

inline ReaderDomain domain_of_format(const std::string& text) {
  return {reader_of(format::Format(text)), nullptr, 1 << 20};
}

inline std::vector<Case> corners_of(const Domain& domain, std::size_t most = SIZE_MAX) {
  std::vector<Case> all;
  for (std::size_t number = 0; number < std::min(most, domain.corner_count()); ++number) {
    Random random(1, number);
    if (auto corner = domain.corner(number, random, largest_size)) all.push_back(*corner);
  }
  for (const Case& corner : all) domain.validate(corner.text);
  return all;
}

inline int hits_among(int cases, const Domain& domain, const Constants& constants,
                      const std::function<bool(const Case&)>& is_wanted) {
  int hits = 0;
  for (int number = 0; number < cases; ++number) {
    Random random(1, number);
    hits += is_wanted(domain.generate_with(constants, random, 3)) ? 1 : 0;
  }
  return hits;
}

// Holds the first cases and all that is made from them to the format. Tells how many differ.
inline std::size_t check_cases(const std::string& text, int cases, bool (*is_shrunk)(int number)) {
  SCOPED_TRACE(text);
  const Problem problem = problem_of_format(text);
  const Domain& domain = *problem.domain;
  std::set<std::string> seen;
  for (int number = 0; number < cases; ++number) {
    Random random(1, number);
    const Case input = domain.generate_nth(random, number);
    const auto check = [&](const std::string& each) {
      EXPECT_TRUE(is_valid(problem, each)) << each;
      return each.size() * 2 > input.text.size();
    };
    check(input.text);
    check(domain.mutate(input, random).text);
    check(domain.corner(number % domain.corner_count(), random, largest_size).value_or(input).text);
    EXPECT_EQ(domain.decode(domain.encode(input.text)).text, input.text);
    if (is_shrunk(number) && input.text.size() < 200) shrunk_by(problem, input, check, 0.2);
    seen.insert(input.text);
  }
  return seen.size();
}

}  // namespace crosscheck::test
