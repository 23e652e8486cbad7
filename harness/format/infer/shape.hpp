// A guess at the layout of an input, and how to hold it against an example.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck::format {

using Words = std::span<const std::string_view>;

// Keeps views of the text.
class Example {
 public:
  explicit Example(std::string_view text);

  [[nodiscard]] std::size_t lines() const { return starts_.size() - 1; }
  [[nodiscard]] Words line(std::size_t at) const {
    return Words(words_).subspan(starts_[at], starts_[at + 1] - starts_[at]);
  }

 private:
  std::vector<std::string_view> words_;
  std::vector<std::size_t> starts_;
};

// Each single value and each list of a layout has a slot of its own.
using Slot = std::size_t;
inline constexpr std::size_t most_slots = 64;
inline constexpr std::size_t most_line_slots = 8;
using SlotValues = std::array<long long, most_slots>;  // -1 for what cannot be a count.

struct Count {
  enum class Kind { constant, plus, twice, power_of_two, sum, product };

  // -1 if it has none.
  [[nodiscard]] long long value(const SlotValues& values) const;
  [[nodiscard]] std::string text(const std::function<std::string(Slot)>& name) const;

  Kind kind = Kind::constant;
  long long offset = 0;
  Slot slot = 0;
  Slot other = 0;
};

struct Shape {
  enum class Kind {
    line,    // Of single values, and then a list if it has a count.
    tagged,  // A line whose first word tells how many follow.
    repeat,  // With no count: until the example's last line, or else its end.
  };

  Kind kind = Kind::line;
  Slot first = 0;
  std::size_t singles = 0;
  std::optional<Count> count;
  std::vector<Shape> body;
  std::optional<std::string> last_line;
};

// A place in an example, and the values that were read on the way there.
struct Cursor {
  const Example* example;
  std::size_t line = 0;
  SlotValues values = {};

  [[nodiscard]] std::size_t lines_left() const { return example->lines() - line; }
};

class Matcher {
 public:
  // Is called with each value. The tag is empty except in a tagged line.
  using Listener =
      std::function<void(Slot, std::string_view tag, std::string_view word, const Cursor&)>;
  using Tags = std::map<std::string_view, std::size_t>;  // And the words that follow each.

  explicit Matcher(Listener listener = {}) : listener_(std::move(listener)) {}

  // Moves the cursor past the shape, if that is what comes.
  bool pass(const Shape& shape, Cursor& cursor);

  [[nodiscard]] const std::map<Slot, Tags>& tags() const { return tags_; }
  [[nodiscard]] std::size_t lines_read() const { return lines_read_; }

 private:
  bool pass_line(const Shape& shape, Words words, Cursor& cursor);
  bool pass_tagged(const Shape& shape, Words words, const Cursor& cursor);
  bool pass_repeat(const Shape& shape, Cursor& cursor);

  Listener listener_;
  std::map<Slot, Tags> tags_;
  std::size_t lines_read_ = 0;
};

// The plainest layout that fits all the examples. In find_layout.cpp.
std::optional<std::vector<Shape>> find_layout(std::span<const Example> examples);

}  // namespace crosscheck::format
