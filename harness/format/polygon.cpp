// Edges that all differ in direction, laid end to end in the order of their angles, make a convex
// chain. Four quarter turns of one chain close, and each edge (a, b) adds a + b to the width and to
// the height. So the shortest edges give the most points. Any of those points are convex too.
#include "crosscheck/harness/format/polygon.hpp"

#include <climits>
#include <numeric>

#include "crosscheck/harness/format/interval.hpp"
#include "crosscheck/harness/format/ranges.hpp"
#include "crosscheck/judge/promises.hpp"

namespace crosscheck::format {
namespace {

// At most `count` edges with a > 0 and b >= 0, as many as fit.
std::vector<Point> shortest_edges(long long count, long long side) {
  std::vector<Point> edges;
  for (long long length = 1;; ++length) {
    for (long long a = length; a > 0; --a) {
      if (length_of(edges) >= count || length > side) return edges;
      if (std::gcd(a, length) != 1) continue;
      edges.push_back({a, length - a});
      side -= length;
    }
  }
}

long long below(long long bound, Chooser& random) { return *random.random_bits() % bound; }

// `longest` leaves plenty of directions.
std::vector<Point> random_edges(long long count, long long longest, Chooser& random) {
  std::vector<Point> edges;
  TupleTable directions(2);
  while (length_of(edges) < count) {
    const long long length = 1 + below(longest, random);
    const long long a = 1 + below(length, random);
    const long long divisor = std::gcd(a, length);
    const Point direction = {a / divisor, length / divisor};
    if (directions.insert(direction.data()) == edges.size()) edges.push_back({a, length - a});
  }
  return edges;
}

std::vector<Point> some_edges(long long points, long long side, Chooser& random) {
  const long long needed = (points + 3) / 4;
  const long long count = needed + below(2, random) * below(needed + 2, random);
  const auto roomy = static_cast<long long>(4 * std::sqrt(count));
  if (side / count < roomy || below(4, random) == 0) return shortest_edges(count, side);
  const long long spare = (side / count - roomy) >> (below(2, random) * below(62, random));
  return random_edges(count, roomy + spare, random);
}

// Moves the points into the range, and may stretch them over it.
void fit(std::vector<Point>& points, std::size_t axis, const Range& range, bool stretches,
         Chooser& random) {
  const auto is_lower = [&](const Point& a, const Point& b) { return a[axis] < b[axis]; };
  const long long least = (*std::min_element(points.begin(), points.end(), is_lower))[axis];
  const long long width = (*std::max_element(points.begin(), points.end(), is_lower))[axis] - least;
  const long long scale = stretches ? (range.most - range.least) / width : 1;
  const long long last = range.most - width * scale;
  const long long middle = std::clamp(-width / 2, range.least, last);
  const long long start = std::array{range.least, last, middle, middle}[below(4, random)];
  for (Point& point : points) point[axis] = start + (point[axis] - least) * scale;
}

}  // namespace

long long most_points(long long side, long long wanted) {
  constexpr long long most_worth_making = 4'000'000;
  wanted = std::min(wanted, most_worth_making);
  if (std::pow(wanted, 1.5) < static_cast<double>(side)) return wanted;
  return std::min<long long>(wanted, 4 * shortest_edges((wanted + 3) / 4, side).size());
}

std::vector<Point> polygon(long long points, const std::array<Range, 2>& box, Chooser& random) {
  const auto span = [](const Range& range) { return Wide{range.most} - range.least; };
  const long long side = narrowed(std::min(span(box[0]), span(box[1])));
  if (points < 3 || side < 1 || std::max(span(box[0]), span(box[1])) > LLONG_MAX) return {};
  std::vector<Point> edges = some_edges(points, side, random);
  auto left = 4 * length_of(edges);
  if (left < points) return {};
  std::sort(edges.begin(), edges.end(),
            [](const Point& a, const Point& b) { return Wide{a[0]} * b[1] > Wide{a[1]} * b[0]; });
  std::vector<Point> found;
  for (Point at = {}; left > 0;) {
    for (Point& edge : edges) {
      if (below(left--, random) < points - length_of(found)) found.push_back(at);
      at = {at[0] + edge[0], at[1] + edge[1]};
      edge = {-edge[1], edge[0]};
    }
  }
  const bool stretches = below(2, random) == 0;
  for (std::size_t axis = 0; axis < 2; ++axis) fit(found, axis, box[axis], stretches, random);
  std::rotate(found.begin(), found.begin() + below(points, random), found.end());
  return found;
}

}  // namespace crosscheck::format
