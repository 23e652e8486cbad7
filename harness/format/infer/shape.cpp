#include "crosscheck/harness/format/infer/shape.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace crosscheck::format {
namespace {

long long as_count(std::string_view word) {
  int value = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  const bool is_plain = error == std::errc{} && stop == end && (word[0] != '0' || word.size() == 1);
  return is_plain && value >= 0 ? value : -1;
}

}  // namespace

Example::Example(std::string_view text) : starts_{0} {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \n", at), text.size() - 1);
    if (end > at) words_.push_back(text.substr(at, end - at));
    if (text[end] == '\n') starts_.push_back(words_.size());
    at = end + 1;
  }
}

long long Count::value(const SlotValues& values) const {
  if (kind == Kind::constant) return offset;
  const long long own = values[slot];
  if (own < 0 || (kind >= Kind::sum && values[other] < 0)) return -1;
  switch (kind) {
    case Kind::twice:
      return 2 * own + offset;
    case Kind::power_of_two:
      return own < 31 ? (1LL << own) + offset : -1;
    case Kind::sum:
      return own + values[other];
    case Kind::product:
      return own * values[other];
    default:
      return own + offset;
  }
}

std::string Count::text(const std::function<std::string(Slot)>& name) const {
  if (kind == Kind::constant) return std::to_string(offset);
  if (kind >= Kind::sum) return name(slot) + (kind == Kind::sum ? " + " : " * ") + name(other);
  std::string text = name(slot);
  if (kind != Kind::plus) text.insert(0, kind == Kind::twice ? "2 * " : "2^");
  if (offset != 0) text += fmt::format(" {} {}", offset < 0 ? '-' : '+', std::abs(offset));
  return text;
}

bool Matcher::pass(const Shape& shape, Cursor& cursor) {
  if (shape.kind == Shape::Kind::repeat) return pass_repeat(shape, cursor);
  if (cursor.lines_left() == 0) return false;
  ++lines_read_;
  const Words words = cursor.example->line(cursor.line++);
  return shape.kind == Shape::Kind::line ? pass_line(shape, words, cursor)
                                         : pass_tagged(shape, words, cursor);
}

bool Matcher::pass_line(const Shape& shape, Words words, Cursor& cursor) {
  if (words.size() < shape.singles) return false;
  for (std::size_t at = 0; at < shape.singles; ++at) {
    cursor.values[shape.first + at] = as_count(words[at]);
  }
  const long long listed = shape.count ? shape.count->value(cursor.values) : 0;
  if (std::cmp_not_equal(words.size() - shape.singles, listed)) return false;
  for (std::size_t at = 0; listener_ && at < words.size(); ++at) {
    listener_(shape.first + std::min(at, shape.singles), "", words[at], cursor);
  }
  return true;
}

bool Matcher::pass_tagged(const Shape& shape, Words words, const Cursor& cursor) {
  constexpr std::size_t most_tags = 12;
  if (words.empty() || words.size() > most_line_slots) return false;
  Tags& known = tags_[shape.first];
  const std::size_t follow = known.try_emplace(words[0], words.size() - 1).first->second;
  if (follow != words.size() - 1 || known.size() > most_tags) return false;
  for (std::size_t at = 1; listener_ && at < words.size(); ++at) {
    listener_(shape.first + at, words[0], words[at], cursor);
  }
  return true;
}

bool Matcher::pass_repeat(const Shape& shape, Cursor& cursor) {
  const auto pass_body = [&] {
    return std::ranges::all_of(shape.body, [&](const Shape& part) { return pass(part, cursor); });
  };
  if (shape.count) {
    long long turns = shape.count->value(cursor.values);
    for (std::size_t line = cursor.line; turns > 0 && pass_body(); line = cursor.line) {
      // After a turn that reads no line, all the others would be the same.
      turns = cursor.line == line ? 0 : turns - 1;
    }
    return turns == 0;
  }
  const std::size_t spare = shape.last_line ? 1 : 0;
  while (cursor.lines_left() > spare) {
    const std::size_t line = cursor.line;
    if (!pass_body() || cursor.line == line) return false;
  }
  if (cursor.lines_left() != spare) return false;
  cursor.line += spare;
  return true;
}

}  // namespace crosscheck::format
