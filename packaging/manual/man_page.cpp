#include <fmt/format.h>

#include "crosscheck/cli/about.hpp"
#include "manual.hpp"

namespace crosscheck::manual {
namespace {

constexpr std::string_view description =
    "crosscheck tests solutions to programming-contest problems. It makes valid inputs from an "
    "input.format or a generator, and checks each run against a reference program, the format's "
    "laws and the judge's limits. A failing input is shrunk and saved. C and C++ solutions also "
    "run under the sanitizers, and under valgrind(1) if that is installed.";

std::string roff(std::string_view text) {
  std::string result = "\\&";
  for (const char letter : text) {
    if (letter == '-' || letter == '\\') result += '\\';
    result += letter == '\'' ? "\\(aq" : std::string{letter};
  }
  return result;
}

std::string entry(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n.B {}\n{}\n", roff(term), roff(meaning));
}

std::string section(const cli::Command& command, const std::string& problem) {
  std::string text = fmt::format(".SS {}\n{}.\n", command.name, roff(command.summary));
  for (const cli::Option& option : command.options) {
    text += entry(option.name + (option.value.empty() ? "" : ' ' + option.value), option.help);
  }
  text += ".PP\n.EX\n";
  for (const std::string& line : cli::example_lines(command, "crosscheck", problem)) {
    text += roff(line) + '\n';
  }
  return text + ".EE\n";
}

}  // namespace

std::string man_page(const Tool& tool) {
  std::string text = fmt::format(
      ".TH CROSSCHECK 1 \"\" \"crosscheck {}\"\n.SH NAME\ncrosscheck \\- {}\n.SH SYNOPSIS\n"
      ".B crosscheck\n.I COMMAND PROBLEM\n.RI [ ARGUMENTS ...]\n"
      ".SH DESCRIPTION\n{}\n.SH PROBLEMS\n",
      cli::version, roff(cli::tagline), roff(description));
  text += entry("DIR",
                "A folder of your own (see init), or a package of Kattis, testcase.ac or Library "
                "Checker");
  for (const Problem& problem : tool.problems) {
    text += entry(problem.name + ", " + problem.alias, problem.title);
  }
  text += ".SH COMMANDS\n";
  for (const cli::Command& command : tool.commands)
    text += section(command, tool.problems.front().name);
  text += ".SH EXIT STATUS\n";
  for (std::size_t code = 0; code < cli::exit_meanings.size(); ++code) {
    text += entry(std::to_string(code), cli::exit_meanings[code]);
  }
  return text + ".SH ENVIRONMENT\n" +
         entry("CROSSCHECK_KERNEL",
               "portable, avx2 or avx512 (default: the best that the CPU runs)") +
         entry("NO_COLOR", "Turns colour off") +
         entry("XDG_CACHE_HOME", "Builds are kept in its folder crosscheck (default: ~/.cache)") +
         ".SH SEE ALSO\nThe full manual is in share/doc/crosscheck, under the same prefix. Start "
         "with docs/tutorial.md.\n";
}

}  // namespace crosscheck::manual
