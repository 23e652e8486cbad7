#include "crosscheck/harness/format/infer/column.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include <fmt/format.h>

#include "crosscheck/harness/format/model.hpp"

namespace crosscheck::format {
namespace {

constexpr std::size_t few_words = 12;

// How many decimals it has, if a format can read it as a number.
std::optional<std::size_t> decimals_of(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  if (is_negative) word.remove_prefix(1);
  const std::size_t point = std::min(word.find('.'), word.size());
  const std::string_view fraction = word.substr(std::min(point + 1, word.size()));
  const auto is_digits = [](std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
  };
  const bool is_minus_zero = is_negative && word.find_first_not_of("0.") == std::string::npos;
  if (!is_digits(word.substr(0, point)) || (point > 1 && word[0] == '0') || is_minus_zero ||
      (point < word.size() && !is_digits(fraction))) {
    return std::nullopt;
  }
  return fraction.size();
}

long double next_power_of_ten(long double value) {
  long double power = 10;
  while (power < value) power *= 10;
  return power > 1e18L ? value : power;
}

// For a count or a length. A least value of 2 or 3 is likely the statement's, while 50 is only what
// a generator liked.
long double lower_bound(long double least, bool wide) {
  if (least < 0) return wide ? -next_power_of_ten(-least) : least;
  if (least < 1) return wide ? 0 : least;
  return least <= 3 && !wide ? least : 1;
}

std::string letter_list(const std::bitset<256>& letters) {
  std::string list;
  for (int letter = ' '; letter <= '~'; ++letter) {
    if (!letters[letter]) continue;
    int last = letter;
    while (std::isalnum(last) != 0 && std::isalnum(last + 1) != 0 && letters[last + 1]) ++last;
    if (letter == '\\' || letter == ']' || letter == '-') list += '\\';
    list += static_cast<char>(letter);
    if (last > letter + 2) list += {'-', static_cast<char>(letter = last)};
  }
  return list;
}

}  // namespace

void Column::add(std::string_view word, const SlotValues& values) {
  if (few.size() <= few_words) few.insert(word);
  for (const char letter : word) letters.set(static_cast<unsigned char>(letter));
  for (const Slot slot : scope) {
    if (std::cmp_not_equal(values[slot], word.size())) unlike_length.set(slot);
  }
  shortest = std::min(shortest, word.size());
  longest = std::max(longest, word.size());
  ++seen;

  const std::optional<std::size_t> decimals = is_number ? decimals_of(word) : std::nullopt;
  is_number = decimals.has_value();
  if (!is_number) return;
  const long double value = std::stold(std::string(word.substr(0, 40)));
  least = seen == 1 ? value : std::min(least, value);
  most = seen == 1 ? value : std::max(most, value);
  least_decimals = std::min(least_decimals, *decimals);
  most_decimals = std::max(most_decimals, *decimals);
  const long double size = std::max(-least, most);
  is_number = most_decimals == 0 ? size < std::ldexp(1.0L, 63)
                                 : next_power_of_ten(size) * std::pow(10.0L, most_decimals) <=
                                       std::pow(10.0L, most_real_digits);
}

std::optional<Slot> Column::length() const {
  const auto found =
      std::find_if(scope.rbegin(), scope.rend(), [&](Slot slot) { return !unlike_length[slot]; });
  return found == scope.rend() ? std::nullopt : std::optional(*found);
}

bool Column::has_keywords() const {
  return is_word() && longest > 1 && !length() && few.size() <= few_words && seen >= 3 * few.size();
}

std::string Column::bounds(bool wide, bool may_fall,
                           const std::function<std::string(Slot)>& name_of) const {
  const auto upper = [&](long double value) { return wide ? next_power_of_ten(value) : value; };
  if (is_word()) {
    std::string size = fmt::format("{:.0f},{:.0f}", lower_bound(shortest, wide), upper(longest));
    if (shortest == longest && seen > 2) size = std::to_string(longest);
    if (length() && longest > 1) size = name_of(*length());
    return fmt::format("{} in [{}]{{{}}}\n", name, letter_list(letters), size);
  }
  const auto places = static_cast<int>(wide ? 0 : most_decimals);
  std::string text =
      fmt::format("{:.{}f} <= {} <= {:.{}f}\n", wide || may_fall ? lower_bound(least, wide) : least,
                  places, name, upper(most), places);
  if (most_decimals == 0) return text;
  return text + fmt::format("decimals({}) {} {}\n", name,
                            least_decimals == most_decimals ? "=" : "<=", most_decimals);
}

std::string Column::loose_bounds() const {
  if (!is_word()) return bounds(true, true, nullptr);
  return fmt::format("{} in [{}]{{1,{:.0f}}}\n", name, letter_list(letters),
                     next_power_of_ten(longest));
}

}  // namespace crosscheck::format
