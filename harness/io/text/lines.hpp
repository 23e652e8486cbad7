// From bytes to lines and words, whatever the encoding and the line ends.
#pragma once

#include <optional>
#include <string>

#include "crosscheck/harness/io/stream.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck {

struct Line {
  std::string text;  // Without its end.
  std::size_t number;
};

InputError too_large(Place place, std::size_t limit);

// How many line feeds the text has.
std::size_t count_lines(std::string_view text);

// All of the source, byte for byte, for the strict reader. Throws too_large beyond the limit,
// and an InputError if it is not plain UTF-8.
std::string read_exactly(const Source& source, std::size_t limit);

std::size_t count_characters(std::string_view text);

bool is_blank(std::string_view line);

// Visits each word with its column. Blanks include those that browsers and word processors put in.
void for_each_word(std::string_view line,
                   const std::function<void(std::string_view, std::size_t)>& visit);

// With one space between words, none round them, and a line feed after each line. Blank lines at
// the end go too, but for one after a 0, which may be the count of an empty list.
std::string single_spaced(std::string_view text);

class Lines {
 public:
  Lines(Source source, std::size_t longest_line, std::size_t first_number);

  // A line that is too long throws an InputError before the rest of it is read.
  std::optional<Line> next();

  // Adds a likely cause, if a line that was read from the error's on is not UTF-8.
  [[nodiscard]] InputError with_encoding_advice(const InputError& error) const;

  // Bytes that are at hand without waiting for the source.
  [[nodiscard]] std::size_t buffered() const { return text_.size() - offset_; }

  // All the text at hand from the start of a recent line on, also what has not been read yet. Empty
  // if that line is gone. Only line feeds count as line ends here.
  [[nodiscard]] std::string_view since(std::size_t line) const;
  // Goes back or ahead to `rest`, an end of that text, whose first line has this number.
  void move_to(std::string_view rest, std::size_t line);

 private:
  bool refill();

  Source source_;
  std::size_t longest_line_;
  std::size_t number_;
  std::size_t last_not_utf8_ = 0;
  std::string text_;  // Used up to `offset_`.
  std::size_t offset_ = 0;
  bool after_carriage_return_ = false;
};

}  // namespace crosscheck
