// A case's right play, drawn step by step.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace crosscheck {

// How one cell of a frame looks.
struct Tile {
  char letter;              // In a terminal.
  std::string_view style;   // Its ANSI colour parameters there, if any.
  std::string_view ground;  // The square's colour in SVG.
  std::string_view piece;   // The colour of the round piece on it, if any.
  std::string_view mark;    // The colour of the dot that points out a change, if any.
};

struct Frame {
  std::string caption;
  std::vector<std::vector<Tile>> rows;
};

// Its frames have one size, and there is at least one.
struct Picture {
  std::vector<Frame> frames;
  std::string conclusion;
};

class Illustrator {
 public:
  // The input is one that has an answer.
  std::function<Picture(std::string_view input)> draw;
};

// The frames side by side, in as many bands as 80 columns need.
std::string to_text(const Picture& picture, bool colour);

std::string to_svg(const Picture& picture, std::string_view title);

}  // namespace crosscheck
