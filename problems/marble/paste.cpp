// Finds boards among pasted words. It lays the rows out; the strict reader judges their cells.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/marble.hpp"
#include "crosscheck/problems/marble/description.hpp"
#include "crosscheck/problems/paste/words.hpp"

namespace crosscheck::marble {
namespace {

constexpr std::string_view any_cell = "#.ORBorb0";

char tidy_cell(char cell) {
  if (cell == 'o' || cell == '0') return 'O';
  if (cell == 'r') return 'R';
  return cell == 'b' ? 'B' : cell;
}

std::size_t count_ground(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char c) { return c == '#' || c == '.'; });
}

// Whether the word starts something that is, or was meant to be, a row.
bool starts_row(Words& words, std::size_t ahead) {
  if (words.peek(ahead) == nullptr || words.is_integer(ahead) || words.role(ahead) != Role::data) {
    return false;
  }
  constexpr std::size_t longest_row = max_side;
  std::size_t ground = 0;
  std::size_t length = 0;
  for (std::size_t i = 0; i < words.left_on_line(ahead) && length < longest_row; ++i) {
    const std::string& text = words.peek(ahead + i)->text;
    ground += count_ground(text);
    length += text.size();
    // Walls on both sides. A Markdown heading has them only on the left.
    const bool walled = words.peek(ahead)->text.front() == '#' && text.back() == '#';
    if (walled && length >= min_side && (i > 0 || ground < length || words.ends_line(ahead))) {
      return true;
    }
  }
  return length >= min_side && 2 * ground >= length;
}

// Whether one more row comes, no farther down than the rows of this board are apart.
bool row_follows(Words& words, std::size_t spacing) {
  return starts_row(words, 0) && words.lines_to_next() <= spacing;
}

// One row's cells as they were typed: one word, or several if there are blanks between the cells.
struct Row {
  void add(Word word) {
    std::transform(word.text.begin(), word.text.end(), word.text.begin(), tidy_cell);
    cells += word.text;
    words.push_back(std::move(word));
  }
  [[nodiscard]] Place place() const { return words.front().place; }

  std::vector<Word> words;
  std::string cells;
};

// How many words, from the next one on, hold cells. Only a lone 0 between cells is no number.
std::size_t run_of_cells(Words& words, std::size_t most) {
  const std::size_t length = std::min(most, words.left_on_line());
  std::size_t count = 1;
  for (; count < length; ++count) {
    const bool is_hole =
        words.peek(count)->text == "0" && !words.ends_line(count) && !words.is_integer(count + 1);
    if (words.is_integer(count) && !is_hole) break;
  }
  return count;
}

// A word that is long enough is a row by itself. `cols` is 0 where no header gives it.
Row take_row(Words& words, std::size_t cols) {
  Row row;
  std::size_t count = 1;
  if (words.peek()->text.size() < min_side) {
    // Several rows share a line only if the whole board does.
    const std::size_t least_board = min_side * cols;
    count = run_of_cells(words, cols == 0 ? std::string::npos : least_board);
    if (cols > 0 && (count == least_board || words.lines_to_next() == 0))
      count = std::min(count, cols);
  }
  for (std::size_t i = 0; i < count; ++i) row.add(words.take());
  return row;
}

void check_cells(const Row& row) {
  for (const Word& word : row.words) {
    const std::size_t bad = word.text.find_first_not_of("#.ORB");
    if (bad == std::string::npos) continue;
    throw InputError({word.place.line, word.place.column + bad},
                     "expected a cell (one of # . O R B), found " + excerpt(word.text.substr(bad)));
  }
}

void append_row(CaseBuilder& pasted, const Row& row, std::size_t cols, std::string_view authority) {
  check_cells(row);
  if (row.cells.size() != cols) {
    throw InputError(row.place(), fmt::format("this row has {} cells, but {} {}", row.cells.size(),
                                              authority, cols));
  }
  for (const Word& word : row.words) pasted.append(word.text, word.place);
  pasted.append('\n');
}

std::size_t take_side(Words& words, CaseBuilder& pasted, std::string_view what) {
  const Word side = words.take_integer(min_side, max_side, what);
  pasted.append(side.text, side.place);
  return std::stoul(side.text);
}

// For a board that lost its line ends altogether.
void append_joined_rows(CaseBuilder& pasted, const Word& word, std::size_t cols) {
  for (std::size_t start = 0; start < word.text.size(); start += cols) {
    Row row;
    row.add({word.text.substr(start, cols), {word.place.line, word.place.column + start}});
    append_row(pasted, row, cols, "the header says");
  }
}

PastedCase read_with_header(Words& words) {
  CaseBuilder pasted;
  const std::size_t rows = take_side(words, pasted, "the number of rows");
  pasted.append(' ');
  const std::size_t cols = take_side(words, pasted, "the number of columns");
  pasted.append('\n');

  std::size_t spacing = 1;
  words.skip_remarks();
  if (words.peek() != nullptr && words.peek()->text.size() == rows * cols) {
    append_joined_rows(pasted, words.take(), cols);
  } else {
    for (std::size_t row = 0; row < rows; ++row) {
      words.skip_remarks();
      if (words.peek() == nullptr || words.is_integer(0)) {
        throw InputError(words.place(),
                         fmt::format("the header says {} rows, but the board has {}", rows, row));
      }
      spacing = std::max<std::size_t>(1, words.lines_to_next());
      append_row(pasted, take_row(words, cols), cols, "the header says");
    }
  }
  if (row_follows(words, spacing)) {
    throw InputError(words.place(),
                     fmt::format("the header says {} rows, but the board has more", rows));
  }
  return std::move(pasted).build();
}

bool is_complete(const std::vector<Row>& rows) {
  const auto holds_piece = [](const Row& row) {
    return row.cells.find_first_of("ORB") != std::string::npos;
  };
  return rows.back().cells.find_first_not_of('#') == std::string::npos &&
         std::any_of(rows.begin(), rows.end(), holds_piece);
}

// Until the bottom wall has come, whatever follows is taken for a row: a mistyped one is then an
// error, and not the end of a smaller board.
PastedCase read_without_header(Words& words) {
  if (!starts_row(words, 0)) {
    throw InputError(words.place(),
                     "expected `N M` or a row of the board, found " + words.name_of_next());
  }
  std::vector<Row> rows = {take_row(words, 0)};
  const std::size_t spacing = std::max<std::size_t>(1, words.lines_to_next());
  while (words.peek() != nullptr && rows.size() <= max_side) {
    if (is_complete(rows) && !row_follows(words, spacing)) break;
    words.skip_remarks();
    if (words.peek() != nullptr) rows.push_back(take_row(words, 0));
  }
  if (rows.size() > max_side) {
    throw InputError(rows.back().place(), fmt::format("the board has more than {} rows", max_side));
  }

  const std::size_t cols = rows.front().cells.size();
  CaseBuilder pasted;
  pasted.append(std::to_string(rows.size()), rows.front().place());
  pasted.append(' ');
  pasted.append(std::to_string(cols), rows.front().place());
  pasted.append('\n');
  for (const Row& row : rows) append_row(pasted, row, cols, "the first row has");
  words.check_header(rows.front().place(), {rows.size(), cols}, min_side, max_side);
  return std::move(pasted).build();
}

// Cells between two walls, with or without blanks and punctuation between them.
bool holds_row(Tokens text) {
  std::size_t length = 0;
  for (const Token& token : text) {
    if (token.kind == Token::Kind::separator || token.kind == Token::Kind::quote) continue;
    for (const char cell : token.text) {
      if (cell == '#' && length + 1 >= min_side) return true;
      const bool goes_on = cell == '#' || (length > 0 && any_cell.find(cell) != std::string::npos);
      length = goes_on ? length + 1 : 0;
    }
  }
  return false;
}

bool is_mistyped_row(std::string_view word) {
  if (word.size() < min_side || word.find('#') == std::string::npos) return false;
  return (word.front() == '#' && word.back() == '#') || 2 * count_ground(word) >= word.size();
}

class BoardGrammar : public PasteGrammar {
 public:
  [[nodiscard]] bool is_data(const Word& word) const override {
    const bool is_english = word.text.size() > 1 &&
                            word.text.find_first_of("#.O0") == std::string::npos &&
                            word.text.find_first_of("orb") != std::string::npos;
    return word.is_integer() ||
           (word.text.find_first_not_of(any_cell) == std::string::npos && !is_english);
  }

  [[nodiscard]] bool may_hold_case(Tokens text) const override {
    return holds_row(text) || (!text.empty() && is_mistyped_row(text.front().text));
  }

  // A header is two integers before a row; a count makes that three, or one.
  bool starts_with_count(Words& words) const override {
    if (words.is_integer(1))
      return words.is_integer(2) && (words.ends_line(0) || starts_row(words, 3));
    return words.ends_line(0) && (starts_row(words, 1) || words.role(1) != Role::data);
  }

  PastedCase read_case(Words& words) const override {
    return words.is_integer(0) ? read_with_header(words) : read_without_header(words);
  }

  std::size_t answer_length(Words& words) const override {
    const auto is_path = [&](std::size_t ahead) {
      const Word* word = words.peek(ahead);
      return word != nullptr && word->text.find_first_not_of("LRUDlrud") == std::string::npos;
    };
    if (is_path(0) && words.ends_line(0)) return 1;
    if (!words.is_integer(0)) return 0;
    if (words.is_integer(1) && starts_row(words, 2)) return 0;
    if (is_path(1)) return 2;
    if (!words.ends_line(0)) return words.is_integer(1) && words.is_integer(2) ? 1 : 0;
    // Right above a row it may be half a header.
    const bool above_row =
        starts_row(words, 1) && words.peek(1)->place.line == words.place().line + 1;
    return above_row && words.peek()->integer_in(min_side, max_side) ? 0 : 1;
  }
};

}  // namespace

std::shared_ptr<const PasteReader> paste_reader() { return std::make_shared<BoardGrammar>(); }

}  // namespace crosscheck::marble
