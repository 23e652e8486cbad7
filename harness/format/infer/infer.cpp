#include "crosscheck/harness/format/infer/infer.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/format/format.hpp"
#include "crosscheck/harness/format/infer/draft.hpp"

namespace crosscheck::format {
namespace {

// Proposes rules, and keeps those that every example obeys. The format's own reader is the judge
// of that, so what is kept means just what it says.
class RuleFinder {
 public:
  RuleFinder(const Draft& draft, std::span<const std::string> examples)
      : draft_(draft), examples_(examples.begin(), examples.end()) {
    std::ranges::sort(examples_, {}, &std::string_view::size);
    found_ = {draft.layout() + "\nwhere\n", draft.bounds(false), draft.bounds(true)};
    found_.loose_bounds = draft.loose_bounds();
    found_.lengths = draft.lengths();
  }

  std::optional<Inferred> run() && {
    if (!holds("")) return std::nullopt;
    for (const Draft::Line& line : draft_.lines()) {
      for (const Column* column : line.columns) relate(*column, line);
    }
    for (const Draft::Line& line : draft_.lines()) {
      for (const Column* column : line.columns) count_letters(*column);
      if (line.has_list) find_order(*line.columns.back());
      if (line.is_repeated && !line.has_list) find_structure(line);
    }
    found_.seen_bounds = draft_.bounds(false, falling_);
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool holds(const std::string& rule) const {
    try {
      const Format format(found_.layout + found_.seen_bounds + found_.relations + found_.promises +
                          rule);
      for (const std::string_view example : examples_) {
        Scanner in(example);
        format.read(in);
        in.end();
      }
      return true;
    } catch (const InputError&) {
      return false;
    }
  }

  template <class... Names>
  bool keep(std::string& rules, fmt::format_string<const Names&...> pattern,
            const Names&... names) {
    const std::string rule = fmt::format(pattern, names...) + '\n';
    if (!holds(rule)) return false;
    rules += rule;
    return true;
  }

  void relate(const Column& column, const Draft::Line& line) {
    if (!column.is_whole()) return;
    for (const Column* earlier : draft_.before(column, line)) {
      if (earlier->is_whole())
        relate(column, *earlier, std::ranges::count(line.columns, earlier) != 0);
    }
  }

  // Of two columns whose values lie far apart, one is always the smaller, and that means nothing.
  void relate(const Column& column, const Column& earlier, bool is_beside) {
    const std::string& own = column.name;
    const std::string& other = earlier.name;
    const bool is_size = draft_.is_count(earlier);
    const bool overlap = column.most >= earlier.least && earlier.most >= column.least;
    const bool is_tested = column.seen >= 8;
    std::string& rules = found_.relations;
    const bool is_near = overlap || 2 * column.most > earlier.least;
    if (is_near || is_size) {
      const bool may_be_below = (is_tested && overlap) || (column.least == 0 && is_size);
      if ((may_be_below && keep(rules, "{} < {}", own, other)) ||
          keep(rules, "{} <= {}", own, other)) {
        if (is_size && is_near) falling_.insert(&column);
        return;
      }
    }
    if (!overlap || !(is_beside || draft_.is_count(column))) return;
    if (is_tested && keep(rules, "{} > {}", own, other)) return;
    if (keep(rules, "{} >= {}", own, other)) return;
    if (is_tested && is_beside) keep(found_.promises, "{} != {}", other, own);
  }

  void count_letters(const Column& column) {
    constexpr std::size_t most_letters = 12;
    if (!column.is_word() || column.letters.count() > most_letters || column.longest < 2) return;
    for (char letter = '!'; letter <= '~'; ++letter) {
      if (!column.letters[letter] || letter == '"') continue;
      const std::string count = fmt::format("count({}, \"{}\")", column.name, letter);
      if (keep(found_.promises, "{} = 1", count) || keep(found_.promises, "{} = 2", count) ||
          keep(found_.promises, "{} <= 1", count)) {
        continue;
      }
      // Of two letters, each is bound to turn up in any long word.
      if (column.letters.count() > 3) keep(found_.promises, "{} >= 1", count);
    }
  }

  bool find_order(const Column& column) {
    if (column.seen < 3 * examples_.size() / 2) return false;
    std::string& rules = found_.promises;
    keep(rules, "sorted({})", column.name);
    if (keep(rules, "permutation({})", column.name)) return true;
    // In a list of parents, each vertex hangs from an earlier one.
    if (column.most > 2) keep(rules, "{0} <= index({0})", column.name);
    return keep(rules, "distinct({})", column.name);
  }

  void find_structure(const Draft::Line& line) {
    const std::vector<const Column*>& columns = line.columns;
    if (columns.empty() || columns[0]->seen < 3 * examples_.size() / 2) return;
    std::string& rules = found_.promises;
    if (columns.size() > 1 && is_graph(*columns[0], *columns[1])) return;
    bool is_distinct = false;
    for (const Column* column : columns) is_distinct = find_order(*column) || is_distinct;
    if (is_distinct || columns.size() < 2) return;
    keep(rules, "distinct({}, {})", columns[0]->name, columns[1]->name);
  }

  bool is_graph(const Column& from, const Column& to) {
    if (!from.is_whole() || !to.is_whole()) return false;
    std::string& rules = found_.promises;
    const std::string ends = from.name + ", " + to.name;
    bool is_bounded = false;
    for (const Slot slot : from.scope) {
      const std::string vertices = draft_.name_of(slot);
      if (!holds(fmt::format("{} <= {}\n", ends, vertices))) continue;
      is_bounded = true;
      if (keep(rules, "tree({}, {})", vertices, ends)) return true;
      if (keep(rules, "connected({}, {})", vertices, ends)) break;
    }
    if (!is_bounded) return false;
    if (!keep(rules, "simple({})", ends)) keep(rules, "distinct({})", ends);
    keep(rules, "acyclic({})", ends);
    return true;
  }

  const Draft& draft_;
  std::vector<std::string_view> examples_;
  std::set<const Column*> falling_;  // Those that a count bounds, such as vertices.
  Inferred found_;
};

}  // namespace

std::optional<Inferred> infer(std::span<const std::string> examples) {
  std::vector<Example> split(examples.begin(), examples.end());
  // A wrong guess fails soonest on a short one.
  std::ranges::sort(split, {}, &Example::lines);
  if (split.empty() || split.front().lines() == 0) return std::nullopt;
  std::optional<std::vector<Shape>> layout = find_layout(split);
  if (!layout) return std::nullopt;
  const Draft draft(std::move(*layout), split);
  return RuleFinder(draft, examples).run();
}

}  // namespace crosscheck::format
