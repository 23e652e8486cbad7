#include "crosscheck/harness/io/picture.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "crosscheck/harness/io/xml.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

std::size_t longest_caption(const Picture& picture) {
  std::size_t longest = 0;
  for (const Frame& frame : picture.frames) longest = std::max(longest, frame.caption.size());
  return longest;
}

std::string text_row(const std::vector<Tile>& row, std::size_t width, bool colour) {
  std::string text;
  for (const Tile& tile : row) {
    text += colour && !tile.style.empty()
                ? fmt::format("\x1B[{}m{}\x1B[0m ", tile.style, tile.letter)
                : std::string{tile.letter, ' '};
  }
  return text.append(width - 2 * row.size(), ' ');
}

std::string text_band(std::span<const Frame> frames, std::size_t width, bool colour) {
  std::vector<std::string> lines(1 + frames.front().rows.size());
  for (const Frame& frame : frames) {
    lines[0] += fmt::format("{:{}}", frame.caption, width);
    for (std::size_t row = 0; row < frame.rows.size(); ++row) {
      lines[row + 1] += text_row(frame.rows[row], width, colour);
    }
  }
  std::string text;
  for (const std::string& line : lines)
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

// In pixels.
constexpr std::size_t tile_size = 22;
constexpr std::size_t margin = 18;
constexpr std::size_t line_height = 22;
constexpr std::size_t letter_width = 8;

void add_text(pugi::xml_node svg, std::size_t x, std::size_t y, std::string_view text,
              std::string_view weight = "normal") {
  add_element(svg, "text", {{"x", x}, {"y", y}, {"font-weight", weight}}, escaped(text));
}

void add_tile(pugi::xml_node svg, const Tile& tile, std::size_t x, std::size_t y) {
  add_element(
      svg, "rect",
      {{"x", x}, {"y", y}, {"width", tile_size}, {"height", tile_size}, {"fill", tile.ground}});
  for (const auto& [colour, radius] :
       {std::pair(tile.piece, tile_size * 2 / 5), {tile.mark, tile_size / 7}}) {
    if (colour.empty()) continue;
    add_element(
        svg, "circle",
        {{"cx", x + tile_size / 2}, {"cy", y + tile_size / 2}, {"r", radius}, {"fill", colour}});
  }
}

void add_frame(pugi::xml_node svg, const Frame& frame, std::size_t x, std::size_t y) {
  add_text(svg, x, y + line_height * 2 / 3, frame.caption);
  const pugi::xml_node tiles =
      add_element(svg, "g", {{"stroke", "black"}, {"stroke-opacity", 0.2}});
  for (std::size_t row = 0; row < frame.rows.size(); ++row) {
    for (std::size_t col = 0; col < frame.rows[row].size(); ++col) {
      add_tile(tiles, frame.rows[row][col], x + col * tile_size, y + line_height + row * tile_size);
    }
  }
}

}  // namespace

std::string to_text(const Picture& picture, bool colour) {
  constexpr std::size_t screen = 80;
  constexpr std::size_t gap = 3;
  const std::size_t width =
      gap + std::max(2 * picture.frames.front().rows.front().size() - 1, longest_caption(picture));
  const std::size_t across = std::max<std::size_t>(1, (screen + gap) / width);

  std::string text;
  for (std::span<const Frame> rest = picture.frames; !rest.empty();) {
    const std::size_t count = std::min(across, rest.size());
    text += text_band(rest.first(count), width, colour) + '\n';
    rest = rest.subspan(count);
  }
  return text + picture.conclusion + '\n';
}

std::string to_svg(const Picture& picture, std::string_view title) {
  const std::vector<Frame>& frames = picture.frames;
  const std::size_t across = std::min<std::size_t>(frames.size(), 6);
  const std::size_t bands = (frames.size() + across - 1) / across;
  const std::size_t step_x = margin + std::max(frames.front().rows.front().size() * tile_size,
                                               longest_caption(picture) * letter_width);
  const std::size_t step_y = margin + line_height + frames.front().rows.size() * tile_size;
  const std::size_t top = margin + 2 * line_height;
  const std::size_t heading = std::max(title.size(), picture.conclusion.size()) * letter_width;

  const std::size_t width = margin + std::max(across * step_x, heading + margin);
  const std::size_t height = top + bands * step_y;

  pugi::xml_document document;
  const pugi::xml_node svg = add_element(document, "svg",
                                         {{"xmlns", "http://www.w3.org/2000/svg"},
                                          {"width", width},
                                          {"height", height},
                                          {"viewBox", fmt::format("0 0 {} {}", width, height)},
                                          {"font-family", "monospace"},
                                          {"font-size", 13}});
  add_element(svg, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
  add_text(svg, margin, margin + line_height / 3, title, "bold");
  add_text(svg, margin, margin + line_height * 4 / 3, picture.conclusion);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    add_frame(svg, frames[i], margin + i % across * step_x, top + i / across * step_y);
  }
  return xml_text(document);
}

}  // namespace crosscheck
