#include "crosscheck/judge/scanner.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/promises.hpp"

namespace crosscheck {
namespace {

std::string name_of_start(std::string_view text) {
  if (text.empty()) return "the end of the input";
  if (text.front() == '\n') return "the end of the line";
  if (text.front() == '\r') return "a carriage return";
  if (text.front() == ' ') return "a space";
  return excerpt(text.substr(0, text.find_first_of(" \r\n")));
}

std::string_view leading_digits(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size() && text[length] >= '0' && text[length] <= '9') ++length;
  return text.substr(0, length);
}

// The number at the start of a text.
struct Numeral {
  Numeral(std::string_view rest, int decimals) {
    const std::size_t sign = rest.substr(0, 1) == "-" ? 1 : 0;
    whole = leading_digits(rest.substr(sign));
    text = rest.substr(0, sign + whole.size());
    if (decimals > 0 && rest.substr(text.size(), 1) == ".") {
      fraction = leading_digits(rest.substr(text.size() + 1));
    }
    if (!fraction.empty()) text = rest.substr(0, text.size() + 1 + fraction.size());
    if (decimals == 0) {
      take_units(text);
    } else if (fraction.size() <= static_cast<std::size_t>(decimals)) {
      std::string digits(text.substr(0, sign + whole.size()));
      take_units(digits.append(fraction).append(decimals - fraction.size(), '0'));
    }
  }

  void take_units(std::string_view digits) {
    fits = std::from_chars(digits.data(), digits.data() + digits.size(), units).ec == std::errc{};
  }

  std::string_view text;
  std::string_view whole;
  std::string_view fraction;
  long long units = 0;
  bool fits = false;
};

std::string outside(std::string_view name, const Range& range, Scanner::Decimals decimals,
                    std::string_view found) {
  std::string text = std::string(name) + " must be " + print_number(range.least, decimals);
  if (range.most != range.least) text += " to " + print_number(range.most, decimals);
  return text + ", not " + excerpt(found);
}

}  // namespace

std::string print_number(long long units, Scanner::Decimals decimals) {
  std::string text = std::to_string(units);
  if (decimals.most == 0) return text;
  const int sign = units < 0 ? 1 : 0;
  text.insert(sign, std::max(0, decimals.most + 1 + sign - static_cast<int>(text.size())), '0');
  text.insert(text.size() - decimals.most, 1, '.');
  for (int places = decimals.most; places > decimals.least && text.back() == '0'; --places) {
    text.pop_back();
  }
  if (text.back() == '.') text.pop_back();
  return text;
}

long long Scanner::number(const Range& range, std::string_view name, const Repair& repair,
                          Decimals decimals) {
  if (writes()) {
    const long long value = choose(range, name, repair);
    if (decimals.most > 0) {
      write(print_number(value, decimals));
      return value;
    }
    std::array<char, 24> digits;
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    write({digits.data(), static_cast<std::size_t>(end - digits.data())});
    return value;
  }
  const Numeral found(unread(), decimals.most);
  if (found.whole.empty()) expected(name);
  if (const int places = static_cast<int>(found.fraction.size());
      places < decimals.least || places > decimals.most) {
    refuse(outside("the number of decimals of " + std::string(name),
                   {decimals.least, decimals.most}, {}, std::to_string(places)));
  }
  if (!found.fits || found.units < range.least || found.units > range.most) {
    refuse(outside(name, range, decimals, found.text));
  }
  if ((found.whole.size() > 1 && found.whole[0] == '0') ||
      (found.units == 0 && found.text[0] == '-')) {
    refuse(std::string(name) + " has a leading zero");
  }
  accept(range, found.units, repair);
  offset_ += found.text.size();
  return found.units;
}

double Scanner::real(double least, double most, int decimals, const What& what) {
  const double scale = std::pow(10.0, decimals);
  if (decimals < 0 || !(std::max(std::abs(least), std::abs(most)) * scale <= 1e18)) {
    throw std::invalid_argument(std::string(what.name) + " would need more than 18 digits");
  }
  // A bound such as 0.1 is no exact double, so rounding comes first.
  Range range{std::llround(least * scale), std::llround(most * scale), what.field()};
  if (static_cast<double>(range.least) / scale < least) ++range.least;
  if (static_cast<double>(range.most) / scale > most) --range.most;
  return static_cast<double>(number(range, what.name, {}, {0, decimals})) / scale;
}

long long Scanner::letter(const Range& range, std::string_view name, const Repair& repair) {
  const std::string_view letters = range.letters;
  if (writes()) {
    const long long place = choose(range, name, repair);
    write(letters[place]);
    return place;
  }
  const std::size_t place = offset_ < text_.size() ? letters.find(text_[offset_]) : letters.size();
  if (place >= letters.size()) expected(name);
  accept(range, static_cast<long long>(place), repair);
  ++offset_;
  return static_cast<long long>(place);
}

void Scanner::letters(Range range, long long count, std::string_view name) {
  constexpr long long worth_a_table = 16;
  if (chooser_ == nullptr && count > worth_a_table) {
    std::array<bool, 256> is_letter = {};
    for (const unsigned char each : range.letters) is_letter[each] = true;
    const std::string_view rest = text_.substr(offset_, count);
    const auto fitting = std::find_if_not(rest.begin(), rest.end(),
                                          [&](unsigned char each) { return is_letter[each]; }) -
                         rest.begin();
    offset_ += fitting;
    count -= fitting;
  }
  for (; count > 0; --count, ++range.place) letter(range, name);
}

char Scanner::chosen_letter(std::string_view allowed, const What& what) {
  const Range range = Range::of_letters(allowed, chooser_ ? what.field() : 0);
  const char found = allowed[letter(range, what.name)];
  // A choice between a blank and a line feed is how some lists end.
  if (found == '\n') {
    ++line_;
    line_start_ = offset_;
  }
  return found;
}

long long Scanner::unprinted(const Range& range, long long found, std::string_view name,
                             const Repair& repair) {
  if (writes()) return choose(range, name, repair);
  if (found < range.least || found > range.most) {
    refuse(outside(name, range, {}, std::to_string(found)));
  }
  accept(range, found, repair);
  return found;
}

std::string_view Scanner::word(const What& what) {
  constexpr std::size_t longest_generated = 20;
  if (!writes() && next_word().empty()) expected(what.name);
  if (chooser_ == nullptr) {
    const std::string_view found = next_word();
    offset_ += found.size();
    return found;
  }
  // A word with other characters is recorded as the nearest lower-case one, and replays as that.
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
  if (writes()) return words_.emplace_front(word(letters, 1, longest_generated, what));
  const std::string_view found = next_word();
  const auto length = static_cast<long long>(found.size());
  accept({1, length, what.field() + 1}, length, {});
  for (const char each : found) {
    accept({0, 'z' - 'a', what.field()}, std::clamp(each - 'a', 0, 'z' - 'a'), {});
  }
  offset_ += found.size();
  return found;
}

std::string Scanner::word(std::string_view letters, std::size_t shortest, std::size_t longest,
                          const What& what) {
  const Field field = what.field();
  auto length = static_cast<long long>(shortest);
  if (shortest != longest) {
    length = unprinted(
        {length, static_cast<long long>(longest), field + 1},
        static_cast<long long>(std::min(unread().find_first_not_of(letters), unread().size())),
        "the length of " + std::string(what.name));
  }
  const std::size_t start = offset_;
  this->letters(Range::of_letters(letters, field, length), length, what.name);
  return std::string(since(start));
}

std::vector<int> Scanner::permutation(int size, const What& what) {
  Range range{1, size, what.field()};
  range.length = size;
  std::vector<bool> used(size + 1);
  Repairer repairer(*this);
  const auto repair = [&](long long value) {
    return repairer.repair(range, value, what.name, [&](long long each) {
      return used[each] ? "it has come before" : nullptr;
    });
  };
  std::vector<int> values;
  while (static_cast<int>(values.size()) < size) {
    if (!values.empty()) space();
    values.push_back(static_cast<int>(number(range, what.name, repair)));
    used[values.back()] = true;
    ++range.place;
  }
  return values;
}

std::vector<Edge> Scanner::tree(int vertices, const What& what, const std::function<void()>& rest) {
  return connected_graph(vertices, vertices - 1, what, rest);
}

std::vector<Edge> Scanner::connected_graph(int vertices, int edges, const What& what,
                                           const std::function<void()>& rest) {
  if (edges < vertices - 1 || edges > 1LL * vertices * (vertices - 1) / 2) {
    refuse("no connected graph has " + std::to_string(vertices) + " vertices and " +
           std::to_string(edges) + " edges");
  }
  const Range start{1, vertices, what.field(), Range::Kind::edge_start};
  const Range stop{1, vertices, what.field() + 1, Range::Kind::edge_end};
  Graph graph(start, edges, {true, true});
  Repairer repairer(*this);
  std::vector<Edge> found;
  while (static_cast<int>(found.size()) < edges) {
    const long long from = number(start, what.name, [&](long long value) {
      if (!writes()) return value;
      return repairer.repair(start, value, what.name, [&](long long each) {
        return graph.is_full_at(each) ? "it has all its edges" : nullptr;
      });
    });
    space();
    const long long to = number(stop, what.name, [&](long long value) {
      return repairer.repair(stop, value, what.name,
                             [&](long long each) { return graph.objection(from, each); });
    });
    if (rest) rest();
    newline();
    graph.add(from, to);
    found.emplace_back(from, to);
  }
  return found;
}

void Scanner::literal(std::string_view text) {
  if (writes()) {
    write(text);
    return;
  }
  if (unread().substr(0, text.size()) != text) expected(excerpt(text));
  offset_ += text.size();
}

void Scanner::blank(char blank, std::string_view name) {
  if (writes()) {
    write(blank);
    return;
  }
  if (offset_ == text_.size() || text_[offset_] != blank) expected(name);
  ++offset_;
}

void Scanner::space() { blank(' ', "a space"); }

void Scanner::newline() {
  blank('\n', "a line feed");
  ++line_;
  line_start_ = offset_;
}

void Scanner::end() const {
  if (!unread().empty()) expected("the end of the input");
}

std::optional<std::uint64_t> Scanner::random_bits() const {
  return writes() ? chooser_->random_bits() : std::nullopt;
}

std::string_view Scanner::next_word() const {
  const std::string_view rest = unread();
  return rest.substr(0, rest.find_first_of(" \t\r\n"));
}

long long Scanner::choose(const Range& range, std::string_view name, const Repair& repair) {
  if (range.least > range.most) refuse("no value is left for " + std::string(name));
  const long long value = repair(chooser_->suggest(range, range.simplest()));
  chooser_->take(range, value);
  ++choices_taken_;
  return value;
}

void Scanner::accept(const Range& range, long long value, const Repair& repair) {
  repair(value);
  if (chooser_ == nullptr) return;
  chooser_->take(range, value);
  ++choices_taken_;
}

void Scanner::write(std::string_view text) {
  offset_ += text.size();
  if (offset_ > most_bytes_) refuse_size();
  out_->append(text);
}

void Scanner::write(char letter) {
  if (++offset_ > most_bytes_) refuse_size();
  out_->push_back(letter);
}

void Scanner::refuse_size() const {
  refuse("the case is over " + std::to_string(most_bytes_) + " bytes");
}

void Scanner::refuse(const std::string& cause) const { throw InputError(place(), cause); }

void Scanner::expected(std::string_view what) const {
  refuse("expected " + std::string(what) + ", found " + name_of_start(unread()));
}

}  // namespace crosscheck
