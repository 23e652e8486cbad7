// Finds logs among pasted words.
#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/judge/othello.hpp"
#include "crosscheck/problems/othello/description.hpp"
#include "crosscheck/problems/paste/words.hpp"

namespace crosscheck::othello {
namespace {

// Two integers that are all that is left of their line.
bool is_move_line(Words& words, std::size_t ahead = 0) {
  return words.left_on_line(ahead) == 2 && words.is_integer(ahead) && words.is_integer(ahead + 1);
}

// How many of the numbers in the text could be a row or a column: two in "r2c1", none in "21".
int count_coordinates(std::string_view text) {
  const auto is_digit = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  int count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] >= '1' && text[at] <= '0' + side && !is_digit(at - 1) && !is_digit(at + 1))
      ++count;
  }
  return count;
}

// Whether the rest of the line may be a move in any wording, as "row 2, column 1" is.
bool may_spell_move(Words& words) {
  int count = 0;
  for (std::size_t i = 0; i < words.left_on_line(); ++i) {
    count += count_coordinates(words.peek(i)->text);
  }
  return count >= 2;
}

// Whether the line, from that word on, parts cases for certain, as "Case 2" and "-----" do.
bool is_divider(Words& words, std::size_t ahead) {
  for (std::size_t i = 0; i < words.left_on_line(ahead); ++i) {
    const std::string& text = words.peek(ahead + i)->text;
    if (text.find_first_of("0123456789") != std::string::npos) return true;
    if (text.size() >= 3 && text.find_first_not_of("-=_*/~+") == std::string::npos) return true;
  }
  return false;
}

// Whether a move follows the title that starts at that word, and may belong to the log above.
bool leads_to_move(Words& words, std::size_t ahead) {
  const std::size_t below = ahead + words.left_on_line(ahead);
  if (words.role(ahead) == Role::data || !is_move_line(words, below)) return false;
  return words.peek(below)->place.line == words.peek(ahead)->place.line ||
         !is_divider(words, ahead);
}

struct Move {
  Word row;
  Word col;
};

Move take_move(Words& words) {
  Word row = words.take_integer(1, side, "a move's row");
  return {std::move(row), words.take_integer(1, side, "a move's column")};
}

PastedCase rewritten(const std::vector<Move>& moves, Place start) {
  CaseBuilder pasted;
  pasted.append(std::to_string(moves.size()), start);
  pasted.append('\n');
  for (const Move& move : moves) {
    pasted.append(move.row.text, move.row.place);
    pasted.append(' ');
    pasted.append(move.col.text, move.col.place);
    pasted.append('\n');
  }
  return std::move(pasted).build();
}

void refuse_half_move(Words& words) {
  if (words.is_integer(0) && !words.is_integer(1) && words.role() == Role::data) {
    throw InputError(words.place(), words.name_of_next() + " after the log may be half a move");
  }
}

std::vector<Move> read_with_header(Words& words) {
  const std::size_t count =
      std::stoul(words.take_integer(1, max_moves, "the number of moves").text);
  // Unless every number has its own line, one that ends a line is not the start of a move.
  const bool one_number_a_line = words.ends_line(0);
  std::vector<Move> moves;
  bool labelled = false;
  while (moves.size() < count) {
    labelled = labelled || words.role() == Role::remark;
    words.skip_remarks();
    if (words.peek() == nullptr || words.role() == Role::title ||
        (words.is_integer(0) && words.ends_line(0) && !one_number_a_line)) {
      throw InputError(words.place(), fmt::format("the header says {} moves, but the log has {}",
                                                  count, moves.size()));
    }
    moves.push_back(take_move(words));
  }
  const bool labelled_alike = labelled && words.role() == Role::remark && leads_to_move(words, 0);
  if (is_move_line(words) || labelled_alike) {
    throw InputError(words.place(),
                     fmt::format("the header says {} moves, but the log has more", count));
  }
  return moves;
}

bool is_answer_row(const Word& word) {
  return word.text.size() == side && word.text.find_first_not_of(".BWbw") == std::string::npos;
}

[[noreturn]] void refuse_unclear_log(Words& words) {
  throw InputError(words.place(), "without a header, this may be the same log or a new one");
}

// With no header, only a gap, a title or the answer can end the log: anything else may be a
// mistyped move.
std::vector<Move> read_without_header(Words& words) {
  std::vector<Move> moves = {take_move(words)};
  const std::size_t spacing = words.lines_to_next();
  while (words.peek() != nullptr && words.lines_to_next() <= spacing &&
         !is_answer_row(*words.peek())) {
    if (words.role() != Role::data) {
      const bool beside_move =
          words.lines_to_next() == 0 && is_move_line(words, words.left_on_line());
      if (beside_move || leads_to_move(words, 0)) refuse_unclear_log(words);
      // "Case 2" has a case below it; without one, "two 2" is more likely.
      const bool mistyped =
          words.left_on_line() == 2 && words.is_integer(1) && words.peek(2) == nullptr;
      if (!mistyped && !may_spell_move(words)) break;
    }
    if (moves.size() == max_moves) {
      throw InputError(words.place(), fmt::format("the log has more than {} moves", max_moves));
    }
    if (words.left_on_line() != 2) {
      throw InputError(words.place(), "expected a move `R C` in a log without a header, found " +
                                          words.name_of_next());
    }
    moves.push_back(take_move(words));
  }
  if (is_move_line(words)) refuse_unclear_log(words);
  words.check_header(moves.front().row.place, {moves.size()}, 0, 3 * max_moves);
  return moves;
}

class LogGrammar : public PasteGrammar {
 public:
  [[nodiscard]] bool is_data(const Word& word) const override {
    return word.is_integer() || is_answer_row(word);
  }

  // Two digits with only punctuation between them or with a name each, or a digit and one word.
  [[nodiscard]] bool may_hold_case(Tokens text) const override {
    const auto is_digit = [](const Token& token) { return token.integer_in(0, 9).has_value(); };
    if (text.size() == 2 && is_digit(text[0]) && text[1].kind == Token::Kind::word) return true;
    int in_a_row = 0;
    int named = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
      if (text[i].kind == Token::Kind::separator || text[i].kind == Token::Kind::quote) continue;
      // Outside ASCII, no blank parts a number from its unit or a sign: "2행 1열", "2、1".
      const bool wide = count_characters(text[i].text) < text[i].text.size();
      const int digits = wide ? count_coordinates(text[i].text) : int{is_digit(text[i])};
      in_a_row = digits > 0 ? in_a_row + digits : 0;
      if (in_a_row >= 2 || (digits > 0 && i > 0 && text[i - 1].text == "=" && ++named == 2))
        return true;
    }
    return false;
  }

  // Below a header come pairs; below a count comes a header, which makes their number odd.
  bool starts_with_count(Words& words) const override {
    if (words.ends_line(0) && words.role(1) != Role::data) {
      return words.role(1) == Role::title || !leads_to_move(words, 1);
    }
    if (!words.ends_line(0) || !words.is_integer(1) || words.left_on_line(1) % 2 == 0) return false;
    if (words.ends_line(1)) return words.left_on_line(2) > 1;
    const int moves = static_cast<int>(words.left_on_line(1) / 2);
    return words.peek(1)->integer_in(moves, moves).has_value();
  }

  PastedCase read_case(Words& words) const override {
    const Place start = words.place();
    const bool has_header = !is_move_line(words);
    PastedCase pasted =
        rewritten(has_header ? read_with_header(words) : read_without_header(words), start);
    refuse_half_move(words);
    return pasted;
  }

  std::size_t answer_length(Words& words) const override {
    const Word& word = *words.peek();
    const bool names_leader = word.text == "Black" || word.text == "White" || word.text == "Draw";
    return is_answer_row(word) || (names_leader && words.ends_line(0)) ? 1 : 0;
  }
};

}  // namespace

std::shared_ptr<const PasteReader> paste_reader() { return std::make_shared<LogGrammar>(); }

}  // namespace crosscheck::othello
