#include "crosscheck/problems/paste/hash_lines.hpp"

#include <utility>

namespace crosscheck {
namespace {

// What follows the '#' that starts the line.
std::optional<std::string_view> behind_hash(std::string_view line) {
  const std::size_t start = line.find_first_not_of(" \t");
  if (start == std::string_view::npos || line[start] != '#') return std::nullopt;
  return line.substr(start + 1, line.find_last_not_of(" \t") - start);
}

// Such as " 3" and "3,2", but not the " 0" of a row.
bool is_numbers(std::optional<std::string_view> text) {
  return text && text->find_first_not_of("0123456789, \t") == std::string_view::npos &&
         text->find_first_of("123456789") != std::string_view::npos;
}

}  // namespace

std::optional<HashLines::Next> HashLines::next() {
  std::optional<Line> line = below_ ? std::exchange(below_, {}) : lines_.next();
  if (!line) return std::nullopt;
  const std::optional<std::string_view> text = behind_hash(line->text);
  const bool in_block = std::exchange(after_comment_, text && (glued_ || text->starts_with(' ')));
  glued_ = glued_ && text;
  if (!glued_ && !is_numbers(text)) return Next{std::move(*line)};

  const std::size_t hash = line->text.find('#');
  if (!glued_) {
    const std::size_t number = text->find_first_not_of(" \t");
    if (!in_block && text->find_first_of(", \t", number) == std::string_view::npos) {
      below_ = lines_.next();
      const auto below = below_ ? behind_hash(below_->text) : std::nullopt;
      const bool above_commented_row = number > 0 && below && below->starts_with(" #");
      if (!is_numbers(below) && !above_commented_row) {
        after_comment_ = false;
        std::swap(line->text[hash], line->text[hash + number]);
        return Next{std::move(*line)};
      }
    }
    glued_ = number == 0;
  }
  after_comment_ = true;
  line->text[hash] = ' ';
  return Next{std::move(*line), true};
}

}  // namespace crosscheck
