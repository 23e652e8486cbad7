#include "crosscheck/harness/format/source.hpp"

#include <array>
#include <cstdlib>

#include "crosscheck/harness/format/model.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

// Of two that start alike, the longer comes first. Statements are often copied as LaTeX.
constexpr std::array<Spelling, 42> spellings = {
    {{"<=", "<="},     {"=<", "<="},    {"≤", "<="},     {"≦", "<="},     {"⩽", "<="},
     {"\\leq", "<="},  {"\\le", "<="},  {"\\lt", "<"},   {">=", ">="},    {"≥", ">="},
     {"≧", ">="},      {"⩾", ">="},     {"\\geq", ">="}, {"\\ge", ">="},  {"\\gt", ">"},
     {"!=", "!="},     {"<>", "!="},    {"≠", "!="},     {"\\neq", "!="}, {"\\ne", "!="},
     {"==", "="},      {"**", "^"},     {"×", "*"},      {"·", "*"},      {"⋅", "*"},
     {"\\times", "*"}, {"\\cdot", "*"}, {"−", "-"},      {"–", "-"},      {"∈", "in"},
     {"\\in", "in"},   {"\t", " "},     {"\r", " "},     {"\u00A0", " "}, {"\u3000", " "},
     {"\u2009", " "},  {"$", " "},      {"..", ".."},    {"∨", "or"},     {"∧", "and"},
     {"&&", "and"},    {"\u202F", " "}}};

// What to write in place of the ways in which statements and programs put a rule.
constexpr std::array<Spelling, 5> advice = {
    {{"|", "write `or` between alternatives"},
     {"if", "write a condition as its opposite and `or`, as in i = 1 or a[i] > 0"},
     {"for", "a rule holds for every value, so leave that out"},
     {"is", "write a rule such as distinct(a), prime(p) or x % 2 = 0"},
     {"..", "write a chain as a[i] < a[i+1]"}}};

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
bool is_name_letter(char letter) {
  return is_digit(letter) || letter == '_' || ((letter | ' ') >= 'a' && (letter | ' ') <= 'z');
}

class Lexer {
 public:
  Lexer(std::string_view text, std::size_t line, std::size_t start, bool is_rule)
      : text_(text), line_(line), at_(start), is_rule_(is_rule) {}

  // Passes blanks, and tells them.
  std::string blanks() {
    const std::size_t start = at_;
    for (Spelling found; (found = mark()).second == " ";) at_ += found.first.size();
    return std::string(text_.substr(start, at_ - start));
  }

  Token next(bool follows_in) {
    const bool follows_blank = !blanks().empty();
    if (follows_in || (follows_blank && !in_braces_)) in_pattern_ = follows_in && !starts("{");
    Token token = {Token::Kind::end, "", place(), follows_blank};
    if (at_ >= text_.size() || starts("#") || starts("//") || (is_rule_ && starts(";"))) {
      return token;
    }
    if (in_pattern_ && !in_braces_ && is_plain_letter()) {
      token.kind = Token::Kind::quoted;
      token.text = listed_letter();
    } else if (is_digit(at(0))) {
      number(token);
    } else if (is_name_letter(at(0))) {
      token.kind = Token::Kind::name;
      while (is_name_letter(at(0))) token.text += text_[at_++];
    } else if (starts("\"") || starts("'") || starts("“")) {
      quoted(token);
    } else if (in_pattern_ && !in_braces_ && starts("[")) {
      letters(token);
    } else {
      token.kind = Token::Kind::mark;
      token.text = mark().second;
      at_ += mark().first.size();
      if (token.text == "{" || token.text == "}") in_braces_ = token.text == "{";
    }
    return token;
  }

 private:
  [[nodiscard]] Place place() const { return {line_, at_ + 1}; }
  [[nodiscard]] char at(std::size_t ahead) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool starts(std::string_view start) const {
    return text_.substr(at_, start.size()) == start;
  }
  [[nodiscard]] Spelling mark() const {
    for (const Spelling& spelling : spellings) {
      if (starts(spelling.first)) return spelling;
    }
    std::size_t length = 1;
    while ((at(length) & 0xC0) == 0x80) ++length;
    return {text_.substr(at_, length), text_.substr(at_, length)};
  }

  // Whether what comes in a pattern, as the colon of [0-9]:[0-9] does, stands for itself.
  [[nodiscard]] bool is_plain_letter() const {
    const bool ends_rule = (at(0) == '.' || at(0) == ',') && (at(1) <= ' ' || at(1) == '$');
    return !ends_rule && !starts("“") &&
           std::string_view("[{}+*?()|\"'").find(at(0)) == std::string_view::npos;
  }

  // The length of a blank that groups the digits of a rule's number, as in 200 000, or else 0.
  [[nodiscard]] std::size_t grouping_blank() const {
    const bool is_blank = at_ < text_.size() && mark().second == " " && at(0) != '$';
    const std::size_t length = is_blank ? mark().first.size() : 2;
    const bool groups = is_rule_ && (is_blank || starts("\\,")) && is_digit(at(length)) &&
                        is_digit(at(length + 1)) && is_digit(at(length + 2)) &&
                        !is_digit(at(length + 3));
    return groups && (!in_braces_ || at(length) == '0') ? length : 0;
  }

  // Between braces a comma also parts two numbers, as in {1,100}, so only a zero tells.
  [[nodiscard]] bool groups_digits(std::size_t start) const {
    if (at(0) != ',' && at(0) != '_' && at(0) != '\'') return false;
    if (!is_digit(at(1)) || !is_digit(at(2)) || !is_digit(at(3)) || is_digit(at(4))) return false;
    if (at(0) != ',' || !in_braces_) return true;
    if (at(1) == '0' && at_ - start == 3 && start > 1 && text_[start - 1] == ',' &&
        is_digit(text_[start - 2])) {
      throw InputError({line_, start},
                       "this may be one number or two: put a space after the "
                       "comma that parts them, or write 200000 for 200,000");
    }
    return at(1) == '0';
  }

  void number(Token& token) {
    const std::size_t start = at_;
    std::string digits;
    const auto take_digits = [&](std::size_t marks) {
      while (marks-- > 0) digits += text_[at_++];
      while (is_digit(at(0))) digits += text_[at_++];
    };
    for (take_digits(0); grouping_blank() > 0 || groups_digits(start); take_digits(0)) {
      at_ += std::max<std::size_t>(1, grouping_blank());
    }
    if (at(0) == '.' && is_digit(at(1))) take_digits(1);
    const std::size_t sign = at(1) == '-' || at(1) == '+' ? 1 : 0;
    if ((at(0) | ' ') == 'e' && is_digit(at(1 + sign))) take_digits(1 + sign);
    token.kind = Token::Kind::number;
    token.text = text_.substr(start, at_ - start);
    token.number = std::min(std::strtold(digits.c_str(), nullptr), unbounded);
  }

  void quoted(Token& token) {
    const std::string_view opening = mark().first;
    const std::string_view closing = opening == "“" ? "”" : opening;
    at_ += opening.size();
    const std::size_t end = text_.find(closing, at_);
    if (end == std::string_view::npos) throw InputError(token.place, "the quote is not closed");
    token.kind = Token::Kind::quoted;
    token.text = text_.substr(at_, end - at_);
    at_ = end + closing.size();
  }

  char listed_letter() {
    if (at(0) == '\\') ++at_;
    if (at_ >= text_.size()) throw InputError(place(), "the list of letters lacks its ]");
    if (at(0) < ' ' || at(0) > '~') {
      throw InputError(place(), "only printable ASCII characters can be the letters of a word");
    }
    return text_[at_++];
  }

  void letters(Token& token) {
    token.kind = Token::Kind::letters;
    for (++at_; !starts("]");) {
      const char first = listed_letter();
      char last = first;
      if (at(0) == '-' && is_name_letter(first) && is_name_letter(at(1))) {
        ++at_;
        last = listed_letter();
      }
      if (last < first) throw InputError(token.place, "a range of letters runs backwards");
      for (char letter = first; letter <= last; ++letter) add_once(token.text, letter);
    }
    if (token.text.empty()) throw InputError(token.place, "the list of letters is empty");
    ++at_;
  }

  std::string_view text_;
  std::size_t line_;
  std::size_t at_;
  bool is_rule_;
  bool in_braces_ = false;
  bool in_pattern_ = false;
};

}  // namespace

SourceLine::SourceLine(std::string_view text, std::size_t number, std::size_t& at, bool is_rule) {
  Lexer lexer(text, number, at, is_rule);
  indent_ = lexer.blanks();
  do {
    const bool after_in = tokens_.size() > 1 && is_rule && tokens_.back().text == "in" &&
                          tokens_.back().kind != Token::Kind::quoted;
    tokens_.push_back(lexer.next(after_in));
    if (tokens_.size() > most_line_tokens) {
      throw InputError(tokens_.back().place,
                       "a line may have at most " + std::to_string(most_line_tokens) + " parts");
    }
  } while (tokens_.back().kind != Token::Kind::end);
  const std::size_t start = at + indent_.size();
  const std::size_t end = tokens_.back().place.column - 1;
  at = text.substr(end, 1) == ";" ? end + 1 : text.size();
  text = text.substr(start, end - start);
  text_ = text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

const Token& SourceLine::peek(std::size_t ahead) const {
  return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
}

bool SourceLine::is(std::string_view text, std::size_t ahead) const {
  const Token& token = peek(ahead);
  return (token.kind == Token::Kind::mark || token.kind == Token::Kind::name) && token.text == text;
}

bool SourceLine::has(std::string_view text) const {
  for (std::size_t ahead = 0; peek(ahead).kind != Token::Kind::end; ++ahead) {
    if (is(text, ahead)) return true;
  }
  return false;
}

bool SourceLine::has(Token::Kind kind) const {
  const auto rest = tokens_.begin() + std::min(next_, tokens_.size());
  return std::any_of(rest, tokens_.end(), [&](const Token& each) { return each.kind == kind; });
}

Token SourceLine::next() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool SourceLine::take(std::string_view text) {
  if (!is(text)) return false;
  ++next_;
  return true;
}

void SourceLine::expect(std::string_view text) {
  if (!take(text)) expected(excerpt(text));
}

Token SourceLine::expect(Token::Kind kind, std::string_view what) {
  if (peek().kind != kind) expected(what);
  return next();
}

void SourceLine::expect_end() const {
  if (!at_end()) expected("the end of the line");
}

void SourceLine::expected(std::string_view what) const {
  std::string message = "expected " + std::string(what) + ", found " +
                        (at_end() ? "the end of the line" : excerpt(peek().text));
  for (const auto& [word, instead] : advice) {
    if (is(word)) message += "; " + std::string(instead);
  }
  refuse(message);
}

Source source_of(std::string_view text) {
  if (text.size() > most_format_bytes) {
    throw InputError({},
                     "a format may have at most " + std::to_string(most_format_bytes) + " bytes");
  }
  Source source;
  std::vector<SourceLine>* section = &source.layout;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    for (std::size_t at = 0; at < end;) {
      SourceLine line(text.substr(0, end), number, at, section != &source.layout);
      const bool is_heading = line.peek(line.is(":", 1) ? 2 : 1).kind == Token::Kind::end;
      // A layout may have a value that is called `laws`, if rules come after it.
      const bool has_rules_ahead =
          section == &source.layout && text.find("where") != std::string_view::npos;
      if (is_heading && line.is("where") && section == &source.layout) {
        section = &source.rules;
      } else if (is_heading && line.is("laws") && !has_rules_ahead) {
        section = &source.laws;
      } else if (!line.at_end()) {
        section->push_back(std::move(line));
      }
    }
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
  }
  return source;
}

}  // namespace crosscheck::format
