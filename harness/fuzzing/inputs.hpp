// Cases as libFuzzer's inputs. This is a stored format: see docs/formats.md.
#pragma once

#include <charconv>
#include <iterator>
#include <sstream>

#include <fmt/ranges.h>

#include "crosscheck/harness/hunt/case_order.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::fuzzing {

class Inputs {
 public:
  explicit Inputs(const Problem& problem)
      : problem_(problem), numbered_(hunt::strongest_first(problem, 0)) {}

  // If nothing tells a valid case, only a generator may make one, so an input is just its number.
  [[nodiscard]] bool are_numbers() const { return !problem_.domain->abilities().is_validated; }

  static std::string bytes_of(const Case& input) {
    if (!input.origin) return input.text;
    return fmt::format("{}{}{}", input.text, '\0', fmt::join(*input.origin, " "));
  }

  // It does not validate a text.
  [[nodiscard]] std::optional<Case> case_in(std::string_view bytes) const {
    if (are_numbers()) {
      std::uint64_t number = 0;
      const auto [end, error] = std::from_chars(bytes.data(), bytes.data() + bytes.size(), number);
      if (error != std::errc() || end != bytes.data() + bytes.size()) return {};
      return numbered_.at(number);
    }
    const std::size_t end = bytes.find('\0');
    Case input = {std::string(bytes.substr(0, end))};
    if (end == std::string_view::npos) return input;
    std::istringstream values{std::string(bytes.substr(end + 1))};
    input.origin.emplace(std::istream_iterator<long long>(values),
                         std::istream_iterator<long long>());
    return input;
  }

  // The format may have changed since an input was stored.
  [[nodiscard]] std::optional<Case> valid_case_in(std::string_view bytes) const {
    std::optional<Case> input = case_in(bytes);
    if (!input || are_numbers()) return input;
    const bool is_valid = input->text.size() > 1 &&
                          passes([&](auto text) { problem_.domain->validate(text); }, input->text);
    return is_valid ? input : std::nullopt;
  }

  [[nodiscard]] std::uint64_t stored() const { return numbered_.stored; }

 private:
  const Problem& problem_;
  CaseSource numbered_;
};

}  // namespace crosscheck::fuzzing
