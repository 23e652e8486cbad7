#include "crosscheck/fuzz/methods/pasting.hpp"

#include <array>

#include "crosscheck/harness/choices/domain.hpp"

namespace crosscheck::fuzz {
namespace {

constexpr std::array<std::string_view, 14> line_ends = {
    "\r\n",  "\r",   " \n",        "\n\n", " ",       "\n\t", "\n// ",
    "\n * ", "\n> ", "\xC2\xA0\n", "\n# ", " // x\n", "\\n",  "\",\n\""};

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string result(line_end);
  for (const char c : text) result += c == '\n' ? line_end : std::string_view(&c, 1);
  return result;
}

std::string with_after_each(std::string_view text, std::string start, char filler) {
  for (const char c : text) start += {c, filler};
  return start;
}

std::string changed(const Problem& problem, std::string_view text, Random& random) {
  enum Change { replace, line_end, spread, utf16, drop_first_line, append };
  constexpr int append_weight = 3;
  switch (random.below(append + append_weight)) {
    case replace:
      return problem.domain->generate_small(random).text;
    case line_end:
      return with_line_ends(text, random.pick(line_ends));
    case spread:
      return with_after_each(text, "", ' ');
    case utf16:
      return with_after_each(text, "\xFF\xFE", '\0');
    case drop_first_line:
      return std::string(text.substr(text.find('\n') + 1));
    default:
      return std::string(text) + (problem.domain->abilities().takes_size
                                      ? problem.domain->generate_small(random)
                                      : problem.domain->generate_uniform(random))
                                     .text;
  }
}

}  // namespace

Source in_pieces(std::string_view text, std::size_t most) {
  return [whole = text_source(std::string(text)), most](std::span<char> buffer) {
    return whole(buffer.first(std::min(most, buffer.size())));
  };
}

Bytes repasted(const Problem& problem, std::string_view text, Random& random) {
  const std::string result = changed(problem, text, random);
  return {result.begin(), result.end()};
}

}  // namespace crosscheck::fuzz
