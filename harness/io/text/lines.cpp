#include "crosscheck/harness/io/text/lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "crosscheck/harness/io/decode.hpp"
#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view utf8_mark = "\uFEFF";

// The length of the blank at the start of the text, or 0.
std::size_t blank_length(std::string_view text) {
  constexpr char dos_end_of_file = '\x1A';
  const char first = text.front();
  if ((first & 0x80) == 0) {
    return first == ' ' || (first >= '\t' && first <= '\r') || first == dos_end_of_file ? 1 : 0;
  }
  // No-break, en, em, figure, thin, zero-width, narrow, ideographic; a stray byte-order mark.
  static constexpr std::array<std::string_view, 9> utf8 = {
      "\u00A0", "\u2002", "\u2003", "\u2007", "\u2009", "\u200B", "\u202F", "\u3000", "\uFEFF"};
  for (const std::string_view blank : utf8) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

}  // namespace

std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

bool is_blank(std::string_view line) {
  while (!line.empty() && blank_length(line) > 0) line.remove_prefix(blank_length(line));
  return line.empty();
}

void for_each_word(std::string_view line,
                   const std::function<void(std::string_view, std::size_t)>& visit) {
  for (std::size_t column = 1; !line.empty();) {
    std::size_t length = 0;
    while (length < line.size() && blank_length(line.substr(length)) == 0) ++length;
    if (length > 0) visit(line.substr(0, length), column);
    if (length == 0) length = blank_length(line);
    column += count_characters(line.substr(0, length));
    line.remove_prefix(length);
  }
}

std::string single_spaced(std::string_view text) {
  std::string tidy;
  tidy.reserve(text.size() + 1);
  std::size_t needed = 0;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::vector<std::string_view> words = tokens(line);
    for (const std::string_view word : words) tidy.append(word) += ' ';
    if (!words.empty()) tidy.pop_back();
    tidy += '\n';
    if (!words.empty()) needed = tidy.size() + (std::ranges::count(words, "0") > 0 ? 1 : 0);
  }
  tidy.resize(std::min(needed, tidy.size()));
  return tidy;
}

InputError too_large(Place place, std::size_t limit) {
  return {place,
          fmt::format(
              "a case or a line is longer than the limit of {} bytes, the problem's max_case_bytes",
              limit)};
}

// Sums of one byte let the compiler count a whole vector at a time, which std::count does not.
std::size_t count_lines(std::string_view text) {
  constexpr std::size_t block = 192;
  std::size_t lines = 0;
  for (; text.size() >= block; text.remove_prefix(block)) {
    std::uint8_t in_block = 0;
    for (std::size_t i = 0; i < block; ++i) in_block += text[i] == '\n' ? 1 : 0;
    lines += in_block;
  }
  return lines + std::count(text.begin(), text.end(), '\n');
}

std::string read_exactly(const Source& source, std::size_t limit) {
  std::string text = read_all(source, limit + 1);
  if (text.size() > limit) throw too_large({}, limit);
  // The strict reader could only quote the bytes, which look like nothing in an editor.
  if (text.starts_with(utf8_mark) || !is_utf8(text)) {
    throw InputError({},
                     "the file is not plain UTF-8: it has a byte-order mark or another encoding");
  }
  return text;
}

Lines::Lines(Source source, std::size_t longest_line, std::size_t first_number)
    : source_(decoded(std::move(source))), longest_line_(longest_line), number_(first_number) {}

std::optional<Line> Lines::next() {
  Line line{{}, number_};
  bool ended = false;
  while (!ended && (buffered() > 0 || refill())) {
    if (std::exchange(after_carriage_return_, false) && text_[offset_] == '\n') ++offset_;
    const auto start = text_.cbegin() + static_cast<std::ptrdiff_t>(offset_);
    const auto stop =
        std::find_if(start, text_.cend(), [](char byte) { return byte == '\n' || byte == '\r'; });
    line.text.append(start, stop);
    if (line.text.size() > longest_line_) throw too_large({number_, 1}, longest_line_);
    ended = stop != text_.cend();
    after_carriage_return_ = ended && *stop == '\r';
    offset_ += stop - start + (ended ? 1 : 0);
  }
  if (!ended && line.text.empty()) return std::nullopt;
  // Files that were joined with `cat` have a mark on other lines than the first.
  if (line.text.starts_with(utf8_mark)) line.text.erase(0, utf8_mark.size());
  if (!is_utf8(line.text)) {
    last_not_utf8_ = number_;
    // A title in a code page can still be skipped, but in UTF-16 a whole case would pass for one.
    if (line.text.find('\0') != std::string::npos)
      throw InputError({number_, 1}, "found a zero byte");
  }
  ++number_;
  return line;
}

InputError Lines::with_encoding_advice(const InputError& error) const {
  if (last_not_utf8_ < error.place().line) return error;
  return {error.place(), fmt::format("{}; line {} is in another encoding, so {}", error.what(),
                                     last_not_utf8_, encoding_advice)};
}

std::string_view Lines::since(std::size_t line) const {
  std::size_t start = offset_;
  for (std::size_t number = number_; number > line; --number) {
    const std::size_t end_above = start < 2 ? std::string::npos : text_.rfind('\n', start - 2);
    if (end_above == std::string::npos) return {};
    start = end_above + 1;
  }
  return std::string_view(text_).substr(start);
}

void Lines::move_to(std::string_view rest, std::size_t line) {
  offset_ = text_.size() - rest.size();
  number_ = line;
}

bool Lines::refill() {
  constexpr std::size_t recent_bytes = 1024;
  text_.erase(0, text_.size() - std::min(text_.size(), recent_bytes));
  offset_ = text_.size();
  std::array<char, 32768> buffer;
  text_.append(buffer.data(), source_(buffer));
  return buffered() > 0;
}

}  // namespace crosscheck
