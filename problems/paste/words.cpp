#include "crosscheck/problems/paste/words.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

std::string_view name_of(Role role) {
  using enum Role;
  static const std::map<Role, std::string_view> names = {
      {title, "a title"}, {marks, "comment marks"}, {fence, "a code fence"},
      {code, "code"},     {comment, "a comment"},   {answer, "an answer"}};
  return names.at(role);
}

}  // namespace

const Word* Words::peek(std::size_t ahead) {
  while (ahead_.size() <= ahead) {
    if (!read_line()) return nullptr;
  }
  return &ahead_[ahead].word;
}

bool Words::read_line() {
  const std::optional<HashLines::Next> next = lines_.next();
  if (!next) return false;
  const Line& line = next->line;
  case_bytes_ += line.text.size() + 1;
  if (case_bytes_ > max_case_bytes_) throw too_large({line.number, 1}, max_case_bytes_);
  if (next->commented) skipped_.add(name_of(Role::marks), line.number);

  ++line_;
  bool has_data = false;
  std::vector<LinePart> parts = split_parts(split_tokens(line), grammar_);
  if (parts.empty() && !is_blank(line.text)) skipped_.add("punctuation", line.number);
  for (LinePart& part : parts) {
    if (part.role > Role::remark) {
      pass_over(part);
      continue;
    }
    if (part.role == Role::data && std::exchange(has_data, true)) ++line_;
    std::size_t left = part.tokens.size();
    for (Token& token : part.tokens) ahead_.push_back({std::move(token), part.role, line_, left--});
  }
  return true;
}

void Words::pass_over(const LinePart& part) {
  const Place place = part.tokens.front().place;
  if (part.role > Role::marks && grammar_.may_hold_case(part.tokens)) {
    throw InputError(place,
                     fmt::format("this looks like {}, but may hold part of a case; remove it, "
                                 "or put the case on lines of its own",
                                 name_of(part.role)));
  }
  // Before all data, an arrow points at no answer.
  const bool points_ahead =
      part.tokens.front().kind == Token::Kind::arrow && ahead_.empty() && line_of_last_ == 0;
  stated_.note(points_ahead ? Role::title : part.role, part.tokens);
  skipped_.add(name_of(part.role), place.line);
}

void Words::skip_title() {
  std::vector<Token> title(left_on_line());
  for (std::size_t i = 0; i < title.size(); ++i) title[i] = ahead_[i].word;
  stated_.note(Role::title, title);
  skip(title.size(), name_of(Role::title));
}

void Words::skip_remarks() {
  while (role() == Role::remark || (role() == Role::title && lines_to_next() == 0)) skip_title();
}

void Words::check_header(Place start, const std::vector<std::size_t>& header, int least,
                         int most) const {
  const std::vector<Word> stated = stated_.last_before(start, header.size(), least, most);
  std::vector<std::size_t> values(stated.size());
  for (std::size_t i = 0; i < stated.size(); ++i) values[i] = std::stoul(stated[i].text);
  if (values.empty() || values == header) return;
  throw InputError(stated.front().place,
                   fmt::format("this may be a header that says {}, but the case below has {}",
                               fmt::join(values, " "), fmt::join(header, " ")));
}

void Words::start_case() {
  case_bytes_ = 0;
  stated_.forget_before(behind_last_);
}

Role Words::role(std::size_t ahead) {
  return peek(ahead) == nullptr ? Role::data : ahead_[ahead].role;
}

Word Words::take() {
  peek();
  Word word = std::move(ahead_.front().word);
  line_of_last_ = ahead_.front().line;
  ahead_.pop_front();
  behind_last_ = {word.place.line, word.place.column + word.text.size()};
  return word;
}

Word Words::take_integer(int least, int most, std::string_view what) {
  if (!is_integer(0)) {
    throw InputError(place(), fmt::format("expected {}, found {}", what, name_of_next()));
  }
  const std::optional<int> value = peek()->integer_in(least, most);
  if (!value) {
    throw InputError(place(),
                     fmt::format("{} must be {} to {}, not {}", what, least, most, name_of_next()));
  }
  return {std::to_string(*value), take().place};
}

void Words::skip(std::size_t count, std::string_view what) {
  for (std::size_t i = 0; i < count; ++i) skipped_.add(what, take().place.line);
}

bool Words::is_integer(std::size_t ahead) {
  return peek(ahead) != nullptr && peek(ahead)->is_integer();
}

bool Words::ends_line(std::size_t ahead) { return left_on_line(ahead) == 1; }

std::size_t Words::left_on_line(std::size_t ahead) {
  return peek(ahead) == nullptr ? 0 : ahead_[ahead].left_on_line;
}

Place Words::place() { return peek() == nullptr ? behind_last_ : peek()->place; }

std::string Words::name_of_next() {
  return peek() == nullptr ? "the end of the input" : excerpt(peek()->text);
}

std::size_t Words::lines_to_next() {
  return peek() == nullptr ? 0 : ahead_.front().line - line_of_last_;
}

}  // namespace crosscheck
