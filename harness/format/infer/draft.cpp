#include "crosscheck/harness/format/infer/draft.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace crosscheck::format {
namespace {

std::string as_literal(std::string_view word) {
  if (word.find_first_not_of("0123456789") == std::string::npos) return std::string(word);
  return fmt::format("{0}{1}{0}", word.find('"') == std::string::npos ? '"' : '\'', word);
}

}  // namespace

Draft::Draft(std::vector<Shape> layout, std::span<const Example> examples)
    : shapes_(std::move(layout)) {
  gather(examples);
  if (find_tags(shapes_, false)) gather(examples);
  for (const auto& [key, column] : columns_) {
    if (column.is_word() && column.length()) counts_.insert(*column.length());
  }
  write(shapes_, "");
}

void Draft::gather(std::span<const Example> examples) {
  note_scopes(shapes_, {});
  columns_.clear();
  Matcher matcher([&](Slot slot, std::string_view tag, std::string_view word, const Cursor& at) {
    const auto [entry, is_new] = columns_.try_emplace({slot, tag});
    if (is_new) entry->second.scope = scopes_[slot];
    if (is_new) entry->second.is_alone = alone_.contains(slot);
    entry->second.add(word, at.values);
  });
  for (const Example& example : examples) {
    Cursor cursor = {&example};
    for (const Shape& shape : shapes_) matcher.pass(shape, cursor);
  }
  tags_ = matcher.tags();
}

void Draft::note_scopes(const std::vector<Shape>& block, std::vector<Slot> scope) {
  for (const Shape& shape : block) {
    if (shape.count && shape.count->kind != Count::Kind::constant) {
      counts_.insert(shape.count->slot);
      if (shape.count->kind >= Count::Kind::sum) counts_.insert(shape.count->other);
    }
    if (shape.kind == Shape::Kind::repeat) {
      note_scopes(shape.body, scope);
      continue;
    }
    if (shape.singles == 1 && !shape.count) alone_.insert(shape.first);
    for (std::size_t at = 0; at < most_line_slots; ++at) {
      const bool is_single = shape.kind == Shape::Kind::line && at < shape.singles;
      scopes_[shape.first + at] = scope;
      if (is_single) scope.push_back(shape.first + at);
      if (!is_single && shape.kind == Shape::Kind::line) break;
    }
  }
}

// Lines of one length may still be of several kinds, each with rules of its own: "1 i x", "2 l r".
bool Draft::find_tags(std::vector<Shape>& block, bool is_repeated) const {
  bool found = false;
  for (Shape& shape : block) found = find_tags(shape.body, true) || found;
  if (!is_repeated || block.size() != 1) return found;
  Shape& line = block.front();
  if (line.kind != Shape::Kind::line || line.count || line.singles == 0) return found;
  const Column& first = columns_.at({line.first, ""});
  const Column& second = line.singles > 1 ? columns_.at({line.first + 1, ""}) : first;
  const bool is_few = first.few.size() > 1 && first.few.size() <= 4 && first.longest == 1 &&
                      first.seen >= 16 && second.few.size() > first.few.size() + 1;
  if (!is_few && !first.has_keywords()) return false;
  line.kind = Shape::Kind::tagged;
  return true;
}

void Draft::write(const std::vector<Shape>& block, const std::string& indent) {
  const auto names = [this](Slot slot) { return name_of(slot); };
  for (const Shape& shape : block) {
    if (shape.kind == Shape::Kind::line) {
      write_line(shape, "", indent);
    } else if (shape.kind == Shape::Kind::tagged) {
      text_ += indent + "one of:\n";
      for (const auto& [tag, follow] : tags_.at(shape.first)) {
        write_line({Shape::Kind::tagged, shape.first + 1, follow}, tag, indent + "  ");
      }
    } else {
      const std::string until = shape.last_line ? '"' + *shape.last_line + '"' : "end";
      text_ += fmt::format("{}repeat {}:\n", indent,
                           shape.count ? shape.count->text(names) : "until " + until);
      write(shape.body, indent + "  ");
    }
  }
}

void Draft::write_line(const Shape& shape, std::string_view tag, const std::string& indent) {
  Line line = {{}, shape.count.has_value(), !indent.empty() && tag.empty()};
  std::vector<std::string> words;
  if (!tag.empty()) words.push_back(as_literal(tag));
  for (std::size_t at = 0; at < shape.singles + (shape.count ? 1 : 0); ++at) {
    line.columns.push_back(&named(shape.first + at, tag));
    words.push_back(line.columns.back()->name);
  }
  if (shape.count) {
    words.back() += '[' + shape.count->text([this](Slot slot) { return name_of(slot); }) + ']';
  }
  if (words.empty()) words = {"\"\""};
  text_ += fmt::format("{}{}\n", indent, fmt::join(words, " "));
  lines_.push_back(std::move(line));
}

const Column& Draft::named(Slot slot, std::string_view tag) {
  const bool counts = tag.empty() && counts_.contains(slot);
  const std::string_view pool = counts ? "nmkqt" : "abcduvwxyz";
  const std::size_t number = counts ? counts_named_++ : others_named_++;
  Column& column = columns_[{slot, tag}];
  column.name = pool[number % pool.size()];
  if (number >= pool.size()) column.name += std::to_string(number / pool.size() + 1);
  return column;
}

std::string Draft::bounds(bool wide, const std::set<const Column*>& falling) const {
  std::string text;
  for (const Line& line : lines_) {
    for (const Column* column : line.columns) {
      const bool may_fall = is_count(*column) || falling.contains(column);
      text += column->bounds(wide, may_fall, [this](Slot slot) { return name_of(slot); });
    }
  }
  return text;
}

std::string Draft::loose_bounds() const {
  std::string text;
  for (const Line& line : lines_) {
    for (const Column* column : line.columns) text += column->loose_bounds();
  }
  return text;
}

std::string Draft::lengths() const {
  std::string text;
  for (const auto& [key, column] : columns_) {
    const std::optional<Slot> length = column.length();
    if (!column.is_word() || !length || column.name.empty()) continue;
    text += fmt::format("len({}) = {}\n", column.name, name_of(*length));
  }
  return text;
}

bool Draft::is_count(const Column& column) const {
  return std::ranges::any_of(counts_, [&](Slot slot) { return name_of(slot) == column.name; });
}

std::vector<const Column*> Draft::before(const Column& column, const Line& line) const {
  std::vector<const Column*> found;
  found.reserve(column.scope.size() + line.columns.size());
  for (const Slot slot : column.scope) found.push_back(&columns_.at({slot, ""}));
  for (const Column* beside : line.columns) {
    if (beside == &column) break;
    if (std::ranges::count(found, beside) == 0) found.push_back(beside);
  }
  return found;
}

}  // namespace crosscheck::format
