#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/fuzz/bytes.hpp"
#include "crosscheck/fuzz/methods/pasting.hpp"
#include "crosscheck/harness/io/text/cases.hpp"

namespace crosscheck::fuzz {
namespace {

// What the tolerant reader made of a text.
struct Reading {
  Reading(const Problem& problem, Source source) {
    try {
      Cases reader(problem, std::move(source));
      while (const std::optional<PastedCase> pasted = reader.next()) {
        cases.emplace_back(pasted->text());
      }
      skipped = reader.skipped();
    } catch (const InputError& refusal) {
      error = refusal.message("input");
    }
  }

  bool operator==(const Reading&) const = default;

  [[nodiscard]] bool is_just(std::string_view input) const {
    return cases.size() == 1 && cases[0] == input && skipped.empty() && error.empty();
  }

  [[nodiscard]] std::string words() const {
    return fmt::format("cases:\n{}skipped: {}\nerror: {}\n", fmt::join(cases, ""),
                       fmt::join(skipped, "; "), error);
  }

  std::vector<std::string> cases;
  std::vector<std::string> skipped;
  std::string error;
};

struct StrictReading {
  StrictReading(const Problem& problem, std::string_view text) {
    try {
      length = problem.reading.case_length(text);
    } catch (const InputError& refusal) {
      error = refusal.message("input");
    }
  }

  std::size_t length = 0;
  std::string error;
};

std::string show_text(const Problem& /*problem*/, Data data) { return std::string(as_text(data)); }

std::optional<Breach> test_text(const Problem& problem, Data data) {
  const std::string_view text = as_text(data);
  const StrictReading strict(problem, text);
  const Reading tolerant(problem, text_source(std::string(text)));
  const auto breach = [&](const char* law, const std::string& more = "") {
    return Breach{law, fmt::format("strict reader: {} bytes {}\ntolerant reader:\n{}{}",
                                   strict.length, strict.error, tolerant.words(), more)};
  };

  if (problem.reading.tidy_length && problem.reading.tidy_length(text) != strict.length) {
    return breach("the tidy reader takes what the strict one takes",
                  fmt::format("tidy reader: {} bytes", problem.reading.tidy_length(text)));
  }
  if (strict.error.empty() && strict.length == text.size() && !tolerant.is_just(text)) {
    return breach("an exact case is read as it is");
  }
  if (!is_safe_to_print(strict.error + tolerant.words())) return breach("messages are escaped");
  if (const Reading slow(problem, in_pieces(text, 1)); slow != tolerant) {
    return breach("short reads change nothing", "one byte at a time:\n" + slow.words());
  }
  for (const std::string& input : tolerant.cases) {
    if (StrictReading(problem, input).length != input.size()) {
      return breach("the tolerant reader gives exact cases");
    }
  }
  return std::nullopt;
}

std::optional<Bytes> mutate_text(const Problem& problem, Data data, Random& random) {
  return repasted(problem, as_text(data), random);
}

}  // namespace

Method text() { return {show_text, test_text, 1024, mutate_text}; }

}  // namespace crosscheck::fuzz
