#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/problems/othello/description.hpp"
#include "crosscheck/problems/othello/exported/mistakes.hpp"

namespace crosscheck::othello {
namespace {

using Order = std::array<int, 8>;

constexpr std::array compass_points = {"N", "NE", "E", "SE", "S", "SW", "W", "NW"};

// Round the compass either way from any point, the two nested loops, and the straight lines first.
std::vector<Order> usual_orders() {
  std::vector<Order> orders = {{7, 0, 1, 6, 2, 5, 4, 3},
                               {7, 6, 5, 0, 4, 1, 2, 3},
                               {0, 4, 6, 2, 7, 1, 5, 3},
                               {2, 6, 4, 0, 3, 5, 1, 7}};
  for (int first = 0; first < 8; ++first) {
    for (const int turn : {1, 7}) {
      Order order{};
      for (int i = 0; i < 8; ++i) order[i] = (first + i * turn) % 8;
      if (order != Parameters().order) orders.push_back(order);
    }
  }
  return orders;
}

}  // namespace

std::vector<Mistake<Log>> relatives() {
  std::vector<Mistake<Log>> all;
  const auto add = [&](std::string name, std::string explanation, MistakeId id,
                       Parameters parameters) {
    all.push_back({std::move(name), "a solution " + std::move(explanation),
                   [=](const Log& log) { return mistaken_answer(log, id, parameters); }});
  };
  for (const Order& order : usual_orders()) {
    std::vector<std::string_view> points;
    for (const int direction : order) points.emplace_back(compass_points[direction]);
    add(fmt::format("first-direction-only-{}", fmt::join(points, "-")),
        fmt::format("that stops after the first direction that flips (order {})",
                    fmt::join(points, ", ")),
        MistakeId::first_direction_only, {.order = order});
  }
  for (int direction = 0; direction < 8; ++direction) {
    if (direction == Parameters().missed) continue;
    add(fmt::format("direction-missed-{}", compass_points[direction]),
        fmt::format("whose table of directions lacks {}, where N is up", compass_points[direction]),
        MistakeId::one_diagonal_missed, {.missed = direction});
  }
  for (const int reach : {2, 3}) {
    add(fmt::format("reach-of-{}", reach),
        fmt::format("that looks {} squares ahead at most", reach), MistakeId::longest_line_missed,
        {.reach = reach});
  }
  const auto add_unseen = [&](const char* name, const char* lines, Square first, Square last) {
    add(fmt::format("{}-unseen", name),
        fmt::format("whose bounds check keeps lines out of {}", lines), MistakeId::last_row_unseen,
        {.first_seen = first, .last_seen = last});
  };
  constexpr int end = side - 1;
  add_unseen("first-row", "the first row", {1, 0}, {end, end});
  add_unseen("first-column", "the first column", {0, 1}, {end, end});
  add_unseen("last-column", "the sixth column", {0, 0}, {end, end - 1});
  add_unseen("first-lines", "the first row and column", {1, 1}, {end, end});
  add_unseen("last-lines", "the sixth row and column", {0, 0}, {end - 1, end - 1});
  return all;
}

}  // namespace crosscheck::othello
