// Finds the cheapest layout that fits the examples, by iterative deepening on its cost. A name
// costs 1, and so does a line, while what would fit almost any text costs much more.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/format/infer/shape.hpp"

namespace crosscheck::format {
namespace {

constexpr int most_cost = 48;
constexpr int tagged_cost = 7;
constexpr int last_line_cost = 4;
constexpr int until_end_cost = 8;
constexpr int deepest_repeat = 3;
constexpr std::size_t most_work = 30'000'000;  // In lines read.
constexpr std::size_t work_of_a_try = 20;

// What has been laid out so far, up to a place in each example.
struct Progress {
  std::vector<Cursor> cursors;
  std::vector<Shape> shapes;  // Of the innermost open block.
  std::vector<Slot> scope;    // The single values that a count may use.
  Slot next_slot = 0;
  int budget = 0;
  int depth = 0;
};

struct CountWithCost {
  Count count;
  int cost;
};

std::vector<CountWithCost> counts_from(const std::vector<Slot>& scope) {
  using enum Count::Kind;
  std::vector<CountWithCost> counts;
  for (const Slot slot : scope) {
    counts.insert(counts.end(), {{{plus, 0, slot}, 0},
                                 {{plus, -1, slot}, 1},
                                 {{plus, 1, slot}, 2},
                                 {{twice, 0, slot}, 2},
                                 {{twice, -1, slot}, 3},
                                 {{power_of_two, 0, slot}, 3},
                                 {{power_of_two, -1, slot}, 3}});
    for (const Slot other : scope) {
      if (other > slot) counts.push_back({{sum, 0, slot, other}, 3});
      if (other >= slot) counts.push_back({{product, 0, slot, other}, 3});
    }
  }
  return counts;
}

class LayoutSearch {
 public:
  // Tells whether the search is over.
  using Offer = std::function<bool(const Progress&)>;

  // Offers each way to go on by one or more shapes.
  bool extend(const Progress& from, const Offer& offer) {
    if (from.budget <= 0 || from.next_slot + most_line_slots >= most_slots) return false;
    if (std::ranges::all_of(from.cursors, [](auto& each) { return each.lines_left() == 0; })) {
      return false;
    }
    const Offer go_on = [&](const Progress& next) { return offer(next) || extend(next, offer); };
    return try_lines(from, go_on) || try_repeats(from, go_on) || is_out_of_work();
  }

  [[nodiscard]] bool is_out_of_work() const { return work_ > most_work; }

 private:
  // `from` with the shape, if that fits every example.
  std::optional<Progress> with(const Progress& from, const Shape& shape, int cost) {
    if (cost > from.budget) return std::nullopt;
    Matcher matcher;
    std::vector<Cursor> cursors;
    const bool fits = std::ranges::all_of(from.cursors, [&](const Cursor& cursor) {
      return matcher.pass(shape, cursors.emplace_back(cursor));
    });
    work_ += matcher.lines_read() + work_of_a_try * cursors.size();
    if (!fits) return std::nullopt;
    Progress next = {std::move(cursors), from.shapes,        from.scope,
                     from.next_slot,     from.budget - cost, from.depth};
    next.shapes.push_back(shape);
    return next;
  }

  bool try_lines(const Progress& from, const Offer& offer) {
    const Cursor& first = from.cursors.front();
    if (first.lines_left() == 0) return false;
    const std::size_t words = first.example->line(first.line).size();
    const auto try_line = [&](std::size_t singles, std::optional<Count> count, int cost) {
      const std::size_t slots = singles + (count ? 1 : 0);
      std::optional<Progress> next = with(from, {Shape::Kind::line, from.next_slot, singles, count},
                                          1 + static_cast<int>(slots) + cost);
      if (!next) return false;
      for (Slot slot = from.next_slot; slot < from.next_slot + singles; ++slot) {
        const auto counts = [&](const Cursor& each) { return each.values[slot] >= 0; };
        if (std::ranges::all_of(next->cursors, counts)) next->scope.push_back(slot);
      }
      next->next_slot += slots;
      return offer(*next);
    };
    if (words <= most_line_slots && try_line(words, std::nullopt, 0)) return true;
    std::vector<Slot> scope = from.scope;
    for (std::size_t singles = 0; singles <= std::min<std::size_t>(words, 3); ++singles) {
      if (singles > 0) scope.push_back(from.next_slot + singles - 1);
      for (const auto& [count, cost] : counts_from(scope)) {
        if (try_line(singles, count, cost)) return true;
      }
    }
    return words > 4 && try_line(0, Count{.offset = static_cast<long long>(words)}, 4);
  }

  bool try_repeats(const Progress& from, const Offer& offer) {
    if (from.depth == deepest_repeat) return false;
    const auto try_count = [&](const Count& count, int cost) {
      return try_repeat(from, {.kind = Shape::Kind::repeat, .count = count}, cost + 1, offer);
    };
    for (const auto& [count, cost] : counts_from(from.scope)) {
      if (try_count(count, cost)) return true;
    }
    const Cursor& first = from.cursors.front();
    const auto rest = static_cast<long long>(first.lines_left());
    if (rest > 2 && try_count(Count{.offset = rest}, 4)) return true;
    if (from.depth > 0 || rest == 0) return false;

    Shape open = {Shape::Kind::repeat};
    const Words last = first.example->line(first.example->lines() - 1);
    const bool is_sentinel =
        std::ranges::all_of(last, [&](auto word) { return word == last[0]; }) &&
        std::ranges::all_of(from.cursors, [&](const Cursor& each) {
          return std::ranges::equal(each.example->line(each.example->lines() - 1), last);
        });
    if (is_sentinel && !last.empty()) open.last_line = fmt::to_string(fmt::join(last, " "));
    return (open.last_line && try_repeat(from, open, last_line_cost, offer)) ||
           try_repeat(from, {Shape::Kind::repeat}, until_end_cost, offer);
  }

  // The first turns suggest a body, and all the turns must then fit it.
  bool try_repeat(const Progress& from, Shape repeat, int cost, const Offer& offer) {
    Progress inside = {{}, {}, from.scope, from.next_slot, from.budget - cost, from.depth + 1};
    if (inside.budget <= 0) return false;
    for (const Cursor& cursor : from.cursors) {
      const auto left = static_cast<long long>(cursor.lines_left());
      const long long turns =
          repeat.count ? repeat.count->value(cursor.values) : left - (repeat.last_line ? 1 : 0);
      if (turns < 0 || turns > left) return false;
      if (turns > 0) inside.cursors.push_back(cursor);
    }
    if (inside.cursors.empty()) return false;
    const Offer close = [&](const Progress& body) {
      repeat.body = body.shapes;
      std::optional<Progress> next = with(from, repeat, from.budget - body.budget);
      if (next) next->next_slot = body.next_slot;
      return next && offer(*next);
    };
    if (extend(inside, close)) return true;
    inside.shapes = {{Shape::Kind::tagged, inside.next_slot}};
    inside.next_slot += most_line_slots;
    inside.budget -= tagged_cost;
    return inside.budget >= 0 && close(inside);
  }

  std::size_t work_ = 0;
};

}  // namespace

std::optional<std::vector<Shape>> find_layout(std::span<const Example> examples) {
  Progress start;
  for (const Example& example : examples) start.cursors.push_back({&example});
  std::optional<std::vector<Shape>> found;
  LayoutSearch search;
  for (start.budget = 2; start.budget <= most_cost && !found && !search.is_out_of_work();
       ++start.budget) {
    search.extend(start, [&](const Progress& end) {
      const auto is_done = [](const Cursor& each) { return each.lines_left() == 0; };
      if (std::ranges::all_of(end.cursors, is_done)) found = end.shapes;
      return found.has_value();
    });
  }
  return found;
}

}  // namespace crosscheck::format
