// A '#' before a number starts a title in "#1" and a comment in "#4 5", and elsewhere it may be a
// wall. Only the lines around it tell.
#pragma once

#include <optional>

#include "crosscheck/harness/io/text/lines.hpp"

namespace crosscheck {

// Gives the lines without a '#' that comments out numbers, and with a title's "# 1" as "#1".
class HashLines {
 public:
  explicit HashLines(Lines& lines) : lines_(lines) {}

  struct Next {
    Line line;
    bool commented = false;  // Its '#' is now a blank.
  };
  std::optional<Next> next();

 private:
  Lines& lines_;
  std::optional<Line> below_;
  bool after_comment_ = false;
  bool glued_ = false;  // Within a block whose marks have no blank after them.
};

}  // namespace crosscheck
