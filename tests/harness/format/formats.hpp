// Formats that between them use every part of the language.
#pragma once

#include <map>
#include <string>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/folders/folder_domain.hpp"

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

}  // namespace crosscheck::test
