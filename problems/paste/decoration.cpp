#include "crosscheck/problems/paste/decoration.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace crosscheck {
namespace {

using Kind = Token::Kind;

constexpr std::string_view decimal_digits = "0123456789";

bool only_of(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

bool is_punctuation(const Token& token) {
  return token.kind == Kind::separator || token.kind == Kind::bracket || token.text == "/";
}

// A word, a ruler, or the statement's name for a number.
bool is_wording(const Token& token) {
  return token.kind == Kind::ruler ||
         (token.kind == Kind::word && (token.is_prose() || only_of(token.text, "NMnm")));
}

bool is_answer_label(const Token& token) {
  // The Korean ones mean "right answer", "answer" and "output".
  static constexpr std::array<std::string_view, 7> labels = {"ans",  "answer", "output", "expected",
                                                             "정답", "답",     "출력"};
  std::string name = token.text.substr(0, token.text.find_first_of("-0123456789"));
  for (char& letter : name) letter = static_cast<char>(std::tolower(letter & 0xFF));
  return std::ranges::count(labels, name) != 0;
}

bool starts_aside(const Token& token) {
  return token.kind == Kind::comment || token.kind == Kind::arrow || is_answer_label(token);
}

bool is_fence(Tokens line) {
  if (line.empty() || (line[0].text != "```" && line[0].text != "~~~")) return false;
  return line.size() == 1 || (line.size() == 2 && std::isalpha(line[1].text[0] & 0xFF) != 0);
}

// How many tokens come before the first that passes the test.
std::size_t count_until(Tokens text, const auto& test) {
  return std::ranges::find_if(text, test) - text.begin();
}

// Takes the first tokens off the text.
Tokens take_tokens(Tokens& text, std::size_t count) {
  const Tokens taken = text.first(std::min(count, text.size()));
  text = text.subspan(taken.size());
  return taken;
}

class Splitter {
 public:
  explicit Splitter(const PasteGrammar& grammar) : grammar_(grammar) {}

  std::vector<LinePart> split(std::vector<Token> line) && {
    strip_marks(line);
    if (is_fence(line)) {
      add(Role::fence, line);
    } else {
      split_literals(line);
    }
    return std::move(parts_);
  }

 private:
  void add(Role role, Tokens text) {
    if (!text.empty()) parts_.push_back({role, {text.begin(), text.end()}});
  }

  [[nodiscard]] bool is_data(const Token& token) const {
    return token.kind == Kind::word && grammar_.is_data(token);
  }

  // Only so many go, or a mistyped row of stars would vanish.
  void strip_marks(std::vector<Token>& line) {
    constexpr int deepest = 3;
    for (int depth = 0; depth < deepest && !line.empty(); ++depth) {
      Token& first = line.front();
      const std::size_t length = mark_length(line);
      if (length == 0) return;
      parts_.push_back({Role::marks, {{{first.text.substr(0, length), first.place}}}});
      marked_ = true;
      first.text.erase(0, length);
      first.place.column += length;
      if (first.text.empty()) line.erase(line.begin());
    }
  }

  [[nodiscard]] std::size_t mark_length(Tokens line) const {
    const std::string& text = line[0].text;
    if (text == "#") return is_spaced_row(line) ? 0 : 1;
    if (line[0].kind == Kind::comment || text == "-" || text == "%" || text == "•") {
      return text.size();
    }
    if (line[0].kind != Kind::word) return 0;
    return text.starts_with('*') ? 1 : std::min(text.find_first_not_of('>'), text.size());
  }

  // As in "# R . B #".
  [[nodiscard]] bool is_spaced_row(Tokens line) const {
    if (line.size() < 3) return false;
    const Token& second = line[line[1].kind == Kind::separator ? 2 : 1];
    const bool is_cell = second.text.size() == 1 && !second.integer_in(1, 9);
    return is_data(second) && (is_cell || line.back().text == "#");
  }

  // What is in quotes is text like any other, and what is around them is code.
  void split_literals(Tokens line) {
    const auto is_quote = [](const Token& token) { return token.kind == Kind::quote; };
    const auto quotes = std::ranges::count_if(line, is_quote);
    const bool paired = quotes % 2 == 0;
    if (quotes == 0 || (paired && quotes_in_passing(line))) {
      split_lines(line);
      return;
    }
    std::vector<Token> letters;  // As in ['#', 'R', '#'], where a literal is less than a line.
    for (bool inside = false; !line.empty(); inside = !inside) {
      const Tokens piece = take_tokens(line, count_until(line, is_quote));
      add(Role::code, take_tokens(line, 1));
      if (piece.size() == 1 && piece[0].kind == Kind::separator) continue;
      if (paired && inside && piece.size() == 1 && piece[0].text.size() == 1) {
        letters.push_back(piece[0]);
        continue;
      }
      add(Role::data, std::exchange(letters, {}));
      if (paired ? inside : !looks_like_code(piece)) {
        split_lines(piece);
      } else {
        add(Role::code, piece);
      }
    }
    add(Role::data, letters);
  }

  // Whether the quotes are those of a title, or of a comment after data.
  [[nodiscard]] bool quotes_in_passing(Tokens line) const {
    const std::size_t run = data_length(line);
    if (is_data(line[0]) && (starts_with_case(line) || ends_data(line.subspan(run)))) return true;
    const auto is_code = [](const Token& token) {
      return token.kind == Kind::bracket || token.kind == Kind::line_end || token.text == "=";
    };
    return is_wording(line[0]) && std::ranges::none_of(line, is_code) &&
           !grammar_.may_hold_case(line);
  }

  // For a literal of several lines, where one line does not show which side is inside.
  [[nodiscard]] bool looks_like_code(Tokens piece) const {
    // The bracket is that of R"(...)".
    if (piece.empty() || (piece.size() > 1 && piece[0].text == "(" && is_data(piece[1])))
      return false;
    const bool is_prefix = piece.size() == 1 && only_of(piece[0].text, "Rrbf");
    if (is_prefix || piece.back().kind == Kind::binder) return true;
    return !is_data(piece.front()) &&
           (is_punctuation(piece.front()) || is_punctuation(piece.back()) ||
            piece.back().text.size() == 1);
  }

  void split_lines(Tokens text) {
    while (!text.empty()) {
      split_line(take_tokens(text, count_until(text, [](const Token& token) {
                               return token.kind == Kind::line_end;
                             })));
      take_tokens(text, 1);
    }
  }

  void split_line(Tokens line) {
    const std::size_t numbering = numbering_length(line);
    if (numbering == line.size() || is_heading(line)) {
      add(Role::title, take_tokens(line, line.size()));
    } else if (numbering > 0 && starts_with_case(line.subspan(numbering))) {
      add(Role::remark, take_tokens(line, numbering));
    }
    for (bool after_data = false; !line.empty();) {
      const std::size_t run = data_length(line);
      const Tokens rest = line.subspan(run);
      if (run > 0 && (starts_with_case(line) || ends_data(rest))) {
        add_data(take_tokens(line, run));
        after_data = true;
      } else {
        const auto [role, length] = other_part(line, after_data);
        add(role, take_tokens(line, length));
      }
    }
  }

  // As in "### Input ###". It keeps its marks, since within a board they are a row.
  [[nodiscard]] bool is_heading(Tokens line) const {
    if (line.size() < 2 || !only_of(line[0].text, "#")) return false;
    Tokens text = line.subspan(1);
    if (text.size() > 1 && only_of(text.back().text, "#")) text = text.first(text.size() - 1);
    if (text.size() == 1 && text[0].integer_in(1, 999) && line.size() == 2) return true;
    const bool worded = is_wording(text[0]) || numbering_length(text) > 0 ||
                        (text.size() > 1 && text[0].text == "[" && is_wording(text[1]));
    return worded && !is_data(text[0]) && !grammar_.may_hold_case(text);
  }

  // How many tokens at the start are data and its punctuation.
  [[nodiscard]] std::size_t data_length(Tokens text) const {
    const std::size_t length = count_until(
        text, [&](const Token& token) { return !is_data(token) && !is_punctuation(token); });
    const Tokens run = text.first(length);
    // One '#' alone is no row of spaced cells: it starts a comment. So does "(" before words.
    const auto is_hash = [](const Token& token) { return token.text == "#"; };
    const bool spaced = std::ranges::count_if(run, is_hash) > 1;
    if (const std::size_t hash = count_until(run, is_hash); !spaced && hash < length) return hash;
    return length > 0 && length < text.size() && run.back().text == "(" ? length - 1 : length;
  }

  static bool ends_data(Tokens rest) {
    return rest.empty() || starts_aside(rest[0]) || rest[0].text == "(" || rest[0].text == "#";
  }

  // Whether the text starts with more data than a title would have.
  [[nodiscard]] bool starts_with_case(Tokens text) const {
    const Tokens run = text.first(data_length(text));
    const auto words = std::ranges::count(run, Kind::word, &Token::kind);
    return grammar_.may_hold_case(run) || (words >= 2 && ends_data(text.subspan(run.size())));
  }

  // Brackets end a line, and so does a comma in "3 2, 2 2" and a blank in "3,2 2,2".
  void add_data(Tokens run) {
    std::vector<Token> line;
    const auto end_line = [&] { add(Role::data, std::exchange(line, {})); };
    const auto is_separator = [&](std::size_t at) {
      return at < run.size() && run[at].kind == Kind::separator;
    };
    for (std::size_t at = 0; at < run.size(); ++at) {
      if (!is_punctuation(run[at])) {
        const bool after_pair = line.size() >= 2 && is_separator(at - 2) && run[at - 1].glued;
        if (after_pair && !is_separator(at - 1)) end_line();
        line.push_back(run[at]);
      } else if (!is_separator(at) || (line.size() >= 2 && !is_separator(at - 2))) {
        end_line();
      }
    }
    end_line();
  }

  struct Span {
    Role role;
    std::size_t length;
  };

  // The comment, answer, label or title that the line starts with.
  [[nodiscard]] Span other_part(Tokens line, bool after_data) const {
    const auto closes = [](const Token& token) { return token.text == "*/"; };
    if (closes(line[0])) return {Role::marks, 1};
    if (line[0].kind == Kind::comment || (after_data && line[0].text == "#")) {
      return {Role::comment, count_until(line, closes)};
    }
    // Cases that share a line may have their answers between them.
    constexpr std::size_t longest_answer = 5;
    const bool goes_on = after_data && line.size() > longest_answer;
    if (starts_answer(line) && (!goes_on || !grammar_.may_hold_case(line))) {
      return {Role::answer, line.size()};
    }
    return wording(line, after_data);
  }

  // As in "=> 2", "Sample output 1" and "(ans: 2)".
  static bool starts_answer(Tokens line) {
    return starts_aside(line[0]) || (line.size() > 1 && is_answer_label(line[1]) &&
                                     (is_wording(line[0]) || is_punctuation(line[0])));
  }

  // What has no words, or may be a mistyped part of a case, is left for the reader to refuse.
  [[nodiscard]] Span wording(Tokens line, bool after_data) const {
    std::size_t length = 1;
    for (; length < line.size() && line[length].kind != Kind::comment; ++length) {
      const Kind before = line[length - 1].kind;
      if ((before == Kind::binder || before == Kind::arrow) &&
          starts_with_case(line.subspan(length))) {
        return {grammar_.may_hold_case(line.first(length)) ? Role::data : Role::remark, length};
      }
      if (is_answer_label(line[length])) break;
    }
    const Tokens text = line.first(length);
    const bool worded = numbering_length(text) > 0 || std::ranges::any_of(text, is_wording);
    if (!worded || grammar_.may_hold_case(text)) return {Role::data, length};
    if (after_data) return {Role::comment, length};
    return {marked_ || text.back().kind == Kind::binder ? Role::remark : Role::title, length};
  }

  const PasteGrammar& grammar_;
  std::vector<LinePart> parts_;
  bool marked_ = false;
};

}  // namespace

std::vector<LinePart> split_parts(std::vector<Token> line, const PasteGrammar& grammar) {
  return Splitter(grammar).split(std::move(line));
}

std::size_t numbering_length(Tokens text) {
  const auto at = [&](std::size_t index) {
    return index < text.size() ? std::string_view(text[index].text) : "";
  };
  if ((at(0) == "(" && at(2) == ")") || (at(0) == "[" && at(2) == "]")) {
    return only_of(at(1), decimal_digits) ? 3 : 0;
  }
  const std::size_t first = at(0).find_first_not_of("#<");
  const std::size_t last = at(0).find_last_not_of(".>");
  if (first > 1 || last < first) return 0;
  const std::string_view number = at(0).substr(first, last + 1 - first);
  if (!only_of(number, decimal_digits) || number.starts_with('0')) return 0;
  if (at(1) == ")" || at(1) == ":") return 2;
  return number == at(0) ? 0 : 1;
}

}  // namespace crosscheck
