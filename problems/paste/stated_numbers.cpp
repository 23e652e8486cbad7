#include "crosscheck/problems/paste/stated_numbers.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

bool precedes(Place a, Place b) {
  return std::pair(a.line, a.column) < std::pair(b.line, b.column);
}

// As in "4 5", "4, 5" and "4 x 5".
bool starts_pair(Tokens text) {
  const bool parted = text.size() > 2 && (text[1].text == "," || text[1].text == "x");
  return text.size() > 1 && text[0].is_integer() && text[parted ? 2 : 1].is_integer();
}

// In "Case 2" and "ans: 2" a number is not stated. One that opens the text or is given to a name
// is.
bool is_stated(Role role, Tokens text, std::size_t at) {
  if (role == Role::answer || role == Role::comment) return false;
  if (role == Role::code) return true;
  if (text[0].is_integer() && numbering_length(text) == 0) return true;
  if (at == 0) return false;
  const Token& before = text[at - 1];
  return before.kind == Token::Kind::binder || before.kind == Token::Kind::arrow ||
         before.kind == Token::Kind::quote || before.text == "N" || before.text == "M" ||
         (at == 1 && before.text == "[");
}

}  // namespace

void StatedNumbers::note(Role role, Tokens text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const Token& token = text[at];
    const std::size_t times = token.text.find_first_of("xX*");
    if (starts_pair(text.subspan(at))) {
      at += text[at + 1].is_integer() ? 1 : 2;
      numbers_.insert(numbers_.end(), {{token, true}, {text[at], true}});
    } else if (token.is_integer()) {
      if (is_stated(role, text, at)) numbers_.push_back({token});
    } else if (times != std::string::npos) {
      const Word rows{token.text.substr(0, times), token.place};
      const Word cols{token.text.substr(times + 1),
                      {token.place.line, token.place.column + times + 1}};
      if (rows.is_integer()) numbers_.insert(numbers_.end(), {{rows, true}, {cols, true}});
    }
  }
}

void StatedNumbers::forget_before(Place place) {
  std::erase_if(numbers_, [&](const Number& each) { return precedes(each.word.place, place); });
}

std::vector<Word> StatedNumbers::last_before(Place place, std::size_t count, int least,
                                             int most) const {
  std::vector<Word> found;
  for (const auto& [word, half_of_size] : numbers_) {
    if (precedes(word.place, place) && word.integer_in(least, most) &&
        (count > 1 || !half_of_size)) {
      found.push_back(word);
    }
  }
  if (found.size() < count) return {};
  std::ranges::sort(found, precedes, &Word::place);
  return {found.end() - static_cast<std::ptrdiff_t>(count), found.end()};
}

}  // namespace crosscheck
