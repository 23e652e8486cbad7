// A layout with names, and what the examples have at each place of it.
#pragma once

#include "crosscheck/harness/format/infer/column.hpp"

namespace crosscheck::format {

class Draft {
 public:
  struct Line {
    std::vector<const Column*> columns;
    bool has_list;     // As its last column.
    bool is_repeated;  // In each turn of a repeat.
  };

  // The layout fits the examples, which must outlive this.
  Draft(std::vector<Shape> layout, std::span<const Example> examples);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  // As the lines of a format.
  [[nodiscard]] const std::string& layout() const { return text_; }
  // Counts may fall below what was seen, and so may the columns that fall with them.
  [[nodiscard]] std::string bounds(bool wide, const std::set<const Column*>& falling = {}) const;

  // The wide bounds with no length tied to another value, and the rules that would tie them.
  [[nodiscard]] std::string loose_bounds() const;
  [[nodiscard]] std::string lengths() const;
  [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
  [[nodiscard]] std::string name_of(Slot slot) const { return columns_.at({slot, ""}).name; }
  [[nodiscard]] bool is_count(const Column& column) const;
  // The single values that are known when one of this column is read.
  [[nodiscard]] std::vector<const Column*> before(const Column& column, const Line& line) const;

 private:
  void gather(std::span<const Example> examples);
  void note_scopes(const std::vector<Shape>& block, std::vector<Slot> scope);
  bool find_tags(std::vector<Shape>& block, bool is_repeated) const;
  void write(const std::vector<Shape>& block, const std::string& indent);
  void write_line(const Shape& shape, std::string_view tag, const std::string& indent);
  const Column& named(Slot slot, std::string_view tag);

  std::vector<Shape> shapes_;
  std::map<Slot, std::vector<Slot>> scopes_;
  std::set<Slot> counts_;
  std::set<Slot> alone_;
  std::map<std::pair<Slot, std::string_view>, Column> columns_;
  std::map<Slot, Matcher::Tags> tags_;

  std::string text_;
  std::vector<Line> lines_;
  std::size_t counts_named_ = 0;
  std::size_t others_named_ = 0;
};

}  // namespace crosscheck::format
