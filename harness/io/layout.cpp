#include "crosscheck/harness/io/layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {
namespace {

std::string presentation_error(std::size_t line, std::string_view fault) {
  return fmt::format("line {} of the output {}, which BOJ rejects as a presentation error", line,
                     fault);
}

}  // namespace

std::optional<std::string> layout_fault(std::string_view output, std::string_view answer) {
  if (output == answer) return std::nullopt;
  std::size_t line = 1;
  for (bool first = true; const std::optional<TokenGap> gap = take_gap(output); first = false) {
    const TokenGap right = take_gap(answer).value_or(TokenGap());
    const std::size_t allowed = std::max<std::size_t>(right.line_ends, first ? 0 : 1);
    if (gap->line_ends > allowed) return presentation_error(line + allowed, "is blank");
    line += gap->line_ends;
    const std::string_view indentation = first || right.line_ends > 0 ? right.last_line : "";
    if ((first || gap->line_ends > 0) && gap->last_line != indentation) {
      return presentation_error(
          line, indentation.empty() ? "starts with a blank" : "is not indented like the answer");
    }
  }
  return std::nullopt;
}

}  // namespace crosscheck
