#include "crosscheck/harness/hunt/constants.hpp"

#include <cmath>

#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck::hunt {
namespace {

// A long source is mostly a pasted library or a table, whose constants would crowd out the rest.
constexpr std::size_t most_of_a_kind = 200;
constexpr std::size_t most_source_bytes = 256 << 10;

template <class Value>
void add_new(std::vector<Value>& all, const Value& value) {
  if (all.size() < most_of_a_kind && !contains(all, value)) all.push_back(value);
}

bool is_in_word(unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; }

// Takes a name or a number from the start of the text.
std::string take_word(std::string_view& text) {
  const bool is_number = std::isdigit(static_cast<unsigned char>(text.front())) != 0;
  std::string word;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool is_mark =
        is_number && (text[0] == '\'' || text[0] == '.') && text.size() > 1 && is_in_word(text[1]);
    if (!is_in_word(text[0]) && !is_mark) break;
    if (text[0] != '\'' && text[0] != '_') word += text[0];
  }
  return word;
}

// Takes what stands between two quotes on one line, or else only the quote.
std::string_view take_quoted(std::string_view& text) {
  const std::size_t end = text.find_first_of(std::string{text[0], '\n'}, 1);
  const bool is_closed = end != std::string_view::npos && text[end] == text[0];
  const std::string_view inside = is_closed ? text.substr(1, end - 1) : "";
  text.remove_prefix(is_closed ? end + 1 : 1);
  return inside;
}

// A long double holds every 64-bit integer exactly.
std::optional<long double> applied(long double left, std::string_view sign, long double right) {
  if (sign == "+") return left + right;
  if (sign == "-") return left - right;
  if (sign == "*") return left * right;
  if (sign == "**") return std::pow(left, right);
  if (sign == "<<") return left * std::exp2(right);
  return std::nullopt;
}

void add_number(Constants& constants, long double value) {
  constexpr long double common = 3;  // Small cases have those anyway.
  if (value <= common || value >= 0x1p63L || value != std::floor(value)) return;
  add_new(constants.numbers, static_cast<long long>(value));
}

}  // namespace

void add_constants(std::string_view source, Constants& constants) {
  constexpr auto no_operator = "?";
  long double last = 0;
  std::string sign = no_operator;  // What has come since the last number.
  while (!source.empty()) {
    const unsigned char first = source.front();
    if (first == '"' || first == '\'') {
      const std::string_view word = take_quoted(source);
      if (!word.empty() && word.size() <= 32 && word.find_first_of(" %\\{") == std::string::npos) {
        add_new(constants.words, std::string(word));
      }
      sign = no_operator;
    } else if (std::isdigit(first) != 0) {
      const long double value = std::strtold(take_word(source).c_str(), nullptr);
      last = applied(last, sign, value).value_or(value);
      add_number(constants, value);
      add_number(constants, last);
      sign.clear();
    } else if (is_in_word(first)) {
      take_word(source);
      sign = no_operator;
    } else {
      if (first != ' ' && first != ')') sign += source.front();
      source.remove_prefix(1);
    }
  }
}

Constants constants_in(const std::vector<fs::path>& programs) {
  Constants constants;
  for (const fs::path& program : programs) {
    for (const fs::path& file : program_files(program)) {
      if (!is_file(file) || language_of_source(file) == nullptr) continue;
      add_constants(read_file(file, most_source_bytes), constants);
    }
  }
  return constants;
}

}  // namespace crosscheck::hunt
