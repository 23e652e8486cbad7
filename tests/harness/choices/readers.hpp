// Problems that are nothing but a reader.
#pragma once

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/describe.hpp"

namespace crosscheck::test {

using Values = std::vector<int>;

template <class Case>
struct Reader {
  static constexpr auto name = "reader";
  Case (*read)(Scanner&);
  static std::string reference(const Case& /*each*/) { return "\n"; }
  static std::string fast(const Case& /*each*/) { return "\n"; }
};

template <class Case>
Problem problem_of(Case (*read)(Scanner&)) {
  return describe(Reader<Case>{read});
}

template <class Case>
Case parsed(Case (*read)(Scanner&), std::string_view input) {
  return detail::parse(Reader<Case>{read}, input);
}

template <int longest, int least, int most>
Values read_array(Scanner& in) {
  const int length = in.integer(1, longest, "the length");
  in.newline();
  Values values = in.integers(length, least, most, "a value");
  in.newline();
  return values;
}

struct Network {
  int vertices;
  std::vector<Edge> edges;
  Values weights;
};

inline Network read_network(Scanner& in) {
  Network network;
  const int n = network.vertices = in.integer(2, 300, "n");
  in.space();
  const int m = in.integer(n - 1, std::min(600, n * (n - 1) / 2), "m");
  in.newline();
  network.edges = in.connected_graph(n, m, "a vertex", [&] {
    in.space();
    network.weights.push_back(in.integer(1, 1000, "a weight"));
  });
  return network;
}

inline std::vector<Edge> read_tree(Scanner& in) {
  const int n = in.integer(1, 2000, "n");
  in.newline();
  return in.tree(n, "a vertex");
}

inline std::vector<std::string> read_grid(Scanner& in) {
  std::vector<std::string> rows(in.integer(1, 30, "the height"));
  in.space();
  const int width = in.integer(1, 30, "the width");
  in.newline();
  for (std::string& row : rows) {
    row = in.word(".#", width, width, "a cell");
    in.newline();
  }
  return rows;
}

inline std::size_t largest_degree(const std::vector<Edge>& edges) {
  std::map<int, std::size_t> degrees;
  std::size_t largest = 0;
  for (const auto& [from, to] : edges)
    largest = std::max({largest, ++degrees[from], ++degrees[to]});
  return largest;
}

}  // namespace crosscheck::test
