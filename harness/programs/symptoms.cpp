#include "crosscheck/harness/programs/symptoms.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {

bool has_no_text(std::string_view output) {
  return output.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

bool mentions(std::string_view text, const std::vector<std::string_view>& phrases) {
  const auto lower = [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); };
  return std::ranges::any_of(phrases, [&](std::string_view phrase) {
    return !std::ranges::search(text, phrase, {}, lower).empty();
  });
}

bool shell_gave_up(const RunResult& run) {
  constexpr int not_executable = 126;
  constexpr int not_found = 127;
  return run.status.code == not_executable || run.status.code == not_found;
}

std::string last_words(const RunResult& run) {
  constexpr std::size_t most_bytes = 400;
  const std::string text = (run.err + ' ' + run.out.substr(0, most_bytes)).substr(0, most_bytes);
  const std::vector<std::string_view> words = tokens(text);
  if (!words.empty()) return escaped(fmt::format("{}", fmt::join(words, " ")));
  if (run.status.ending == Ending::idle_limit) return "it stalled";
  const bool signalled = run.status.ending == Ending::signalled;
  return fmt::format("{} {}", signalled ? "signal" : "exit code", run.status.code);
}

}  // namespace crosscheck
