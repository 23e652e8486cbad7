#include "crosscheck/harness/io/text/cases.hpp"

#include <utility>

#include <fmt/format.h>

#include "crosscheck/harness/io/decode.hpp"

namespace crosscheck {

Cases::Cases(const Problem& problem, Source source, std::size_t first_line)
    : problem_(problem),
      lines_(std::move(source), problem.reading.max_case_bytes, first_line),
      finder_(problem.reading.paste_reader
                  ? problem.reading.paste_reader->finder(lines_, problem.reading.max_case_bytes)
                  : plain_finder(problem, lines_)) {}

std::optional<PastedCase> Cases::next() try {
  std::optional<PastedCase> pasted = finder_->next();
  if (!pasted) {
    if (!found_any_) throw InputError({}, "the input holds no case");
    return std::nullopt;
  }
  pasted->given_to(problem_.reading.case_length);
  if (!is_utf8(pasted->text())) throw InputError(pasted->origin({}), "this case is not UTF-8");
  found_any_ = true;
  return pasted;
} catch (const InputError& error) {
  throw lines_.with_encoding_advice(error);
}

// The finder judges a case by its neighbours too. So the one before the run has to be tidy as it
// was written, a tidy one is left after it, and the finder must have looked at nothing else.
TidyRun Cases::tidy_run_after(const PastedCase& last) {
  const std::size_t last_line = last.origin({1, 1}).line;
  std::string_view text = lines_.since(last_line);
  if (!text.starts_with(last.text())) return {};
  text.remove_prefix(last.text().size());

  std::string_view rest = text;
  std::size_t length = problem_.reading.tidy_length(rest);
  std::size_t count = 0;
  for (const std::size_t most = finder_->cases_left(); length > 0 && count < most; ++count) {
    const std::size_t next_length = problem_.reading.tidy_length(rest.substr(length));
    if (next_length == 0) break;
    rest.remove_prefix(std::exchange(length, next_length));
  }
  if (count == 0 || lines_.buffered() < rest.size() - length) return {};

  TidyRun run{std::string(text.substr(0, text.size() - rest.size())),
              last_line + count_lines(last.text())};
  lines_.move_to(rest, run.first_line + count_lines(run.text));
  finder_->pass(count);
  return run;
}

PastedCase Cases::only(std::string_view advice) {
  PastedCase first = *next();
  if (const std::optional<PastedCase> second = next()) {
    throw InputError(second->origin({}), fmt::format("a second case starts here; {}", advice));
  }
  return first;
}

bool Cases::may_wait() const {
  constexpr std::size_t a_few_cases = 512;
  return lines_.buffered() < a_few_cases;
}

}  // namespace crosscheck
