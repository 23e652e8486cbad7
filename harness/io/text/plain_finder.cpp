#include <algorithm>
#include <utility>

#include "crosscheck/harness/io/text/finder.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck {
namespace {

// Takes a line, with its line feed, off the text.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n') + 1);
  text.remove_prefix(line.size());
  return line;
}

// With single spaces; a blank line is left out.
void append_tidied(std::string& text, std::string_view line) {
  const std::size_t before = text.size();
  for_each_word(line, [&](std::string_view word, std::size_t) { text.append(word) += ' '; });
  if (text.size() > before) text.back() = '\n';
}

// From a place in the tidied text to the same in `written`. Working it out only for an error
// spares a large case a record of each word.
Place place_as_written(std::string_view written, std::size_t first_line, Place tidied) {
  Place found{first_line, 1};
  std::size_t lines_left = tidied.line;
  for (std::size_t number = first_line; lines_left > 0 && !written.empty(); ++number) {
    const std::string_view line = take_line(written);
    if (is_blank(line)) continue;
    const std::size_t wanted = --lines_left == 0 ? tidied.column : std::string::npos;
    std::size_t start = 1;
    for_each_word(line, [&](std::string_view word, std::size_t column) {
      if (start <= wanted) found = {number, column + std::min(wanted - start, word.size() + 1)};
      start += word.size() + 1;
    });
  }
  return found;
}

// Only the problem's strict reader knows where a case ends, so this offers it more and more lines.
class PlainFinder : public Finder {
 public:
  PlainFinder(const Problem& problem, Lines& lines) : problem_(problem), lines_(lines) {}

  std::optional<PastedCase> next() override {
    if (!has_more_words()) return std::nullopt;
    if (problem_.reading.takes_whole_file) return take_all();
    // Blanks may matter to the problem, so the text as it stands comes first.
    try {
      return take_as_written();
    } catch (const InputError&) {
      return take_tidied();
    }
  }

  void pass(std::size_t /*cases*/) override { text_.resize(taken_); }

 private:
  [[nodiscard]] std::string_view ahead() const { return std::string_view(text_).substr(taken_); }

  // The line that starts so far ahead, with its line feed; empty at the end.
  std::string_view line_at(std::size_t offset) {
    if (offset == ahead().size()) {
      const std::optional<Line> line = lines_.next();
      if (!line) return {};
      if (offset == 0) first_line_ = line->number;
      text_.append(line->text) += '\n';
    }
    std::string_view rest = ahead().substr(offset);
    return take_line(rest);
  }

  bool has_more_words() {
    for (std::size_t bytes = 0; !line_at(bytes).empty(); bytes += line_at(bytes).size()) {
      check_size(bytes);
      if (!is_blank(line_at(bytes))) return true;
    }
    return false;
  }

  void check_size(std::size_t bytes) const {
    if (bytes > problem_.reading.max_case_bytes)
      throw too_large({first_line_, 1}, problem_.reading.max_case_bytes);
  }

  // The length of the case in the offer, which `extend` makes a line longer and gives.
  std::size_t case_length(const auto& extend) {
    std::string_view offer;
    std::size_t bytes = 0;
    // Doubling the offer keeps the work linear in the size of the case.
    for (std::size_t wanted = 1;;
         wanted = std::min(2 * bytes, problem_.reading.max_case_bytes + 1)) {
      do {
        const std::string_view line = line_at(bytes);
        if (line.empty()) break;
        bytes += line.size();
        offer = extend(line, bytes);
      } while (bytes < wanted);
      try {
        return problem_.reading.case_length(offer);
      } catch (const InputError& error) {
        const std::size_t offered = std::ranges::count(offer, '\n');
        if (error.place().line <= offered || line_at(bytes).empty()) {
          throw InputError(place_as_written(ahead(), first_line_, error.place()), error.what());
        }
        check_size(bytes);
      }
    }
  }

  // Without a strict reader, only the problem's validator can tell whether blanks matter.
  PastedCase take_all() {
    for (std::size_t bytes = 0; !line_at(bytes).empty(); bytes += line_at(bytes).size()) {
      check_size(bytes);
    }
    const std::size_t first = first_line_;
    std::string text = take(ahead().size());
    std::string tidied = single_spaced(text);
    const bool stays = text == tidied || is_valid(problem_, text);
    return {std::move(stays ? text : tidied),
            [=](Place place) { return Place{first - 1 + place.line, place.column}; }};
  }

  PastedCase take_as_written() {
    const std::size_t length =
        case_length([&](std::string_view, std::size_t bytes) { return ahead().substr(0, bytes); });
    const std::size_t lines_above = first_line_ - 1;
    return {take(ahead().find('\n', std::max<std::size_t>(length, 1) - 1) + 1),
            [=](Place place) { return Place{lines_above + place.line, place.column}; }};
  }

  PastedCase take_tidied() {
    std::string tidied;
    const std::size_t length = case_length([&](std::string_view line, std::size_t) {
      append_tidied(tidied, line);
      return std::string_view(tidied);
    });
    tidied.resize(tidied.find('\n', std::max<std::size_t>(length, 1) - 1) + 1);
    std::string_view rest = ahead();
    for (auto lines = std::max<std::ptrdiff_t>(1, std::ranges::count(tidied, '\n')); lines > 0;) {
      if (!is_blank(take_line(rest))) --lines;
    }
    const std::size_t first = first_line_;
    return {std::move(tidied), [written = take(ahead().size() - rest.size()), first](Place place) {
              return place_as_written(written, first, place);
            }};
  }

  std::string take(std::size_t bytes) {
    first_line_ += std::ranges::count(ahead().substr(0, bytes), '\n');
    if (taken_ == 0 && bytes >= text_.size() / 2) {
      std::string taken = std::exchange(text_, text_.substr(bytes));
      taken.resize(bytes);
      return taken;
    }
    std::string taken(ahead().substr(0, bytes));
    taken_ += bytes;
    if (taken_ >= text_.size() / 2) text_.erase(0, std::exchange(taken_, 0));
    return taken;
  }

  const Problem& problem_;
  Lines& lines_;
  std::string text_;  // Whole lines, of which the first `taken_` bytes are used up.
  std::size_t taken_ = 0;
  std::size_t first_line_ = 1;  // The number of the first line ahead.
};

}  // namespace

std::unique_ptr<Finder> plain_finder(const Problem& problem, Lines& lines) {
  return std::make_unique<PlainFinder>(problem, lines);
}

}  // namespace crosscheck
