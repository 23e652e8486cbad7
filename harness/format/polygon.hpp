// Makes strictly convex polygons of whole points.
#pragma once

#include <array>
#include <vector>

#include "crosscheck/judge/chooser.hpp"

namespace crosscheck::format {

using Point = std::array<long long, 2>;

// How many points polygon() can place in a square with this side, or `wanted` if that is fewer.
long long most_points(long long side, long long wanted);

// The points go anticlockwise, and lie within the two ranges. None if they do not fit.
std::vector<Point> polygon(long long points, const std::array<Range, 2>& box, Chooser& random);

}  // namespace crosscheck::format
