#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/inputs.hpp"
#include "crosscheck/cli/options.hpp"
#include "crosscheck/harness/io/overwrite.hpp"
#include "crosscheck/harness/io/picture.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck::cli {
namespace {

Exit show(const Arguments& arguments) {
  const Problem& problem = arguments.problem();
  if (!problem.illustrator) throw Error(problem.name + " has no picture");
  const Input input(arguments.text("FILE").value_or("-"));
  const std::optional<std::string> svg_file = arguments.text("--svg");
  if (svg_file && svg_file != "-") require_replaceable(*svg_file, ReportKind::svg);

  // Only a play that both implementations stand behind is drawn.
  const Solved solved =
      input.solve_only(problem, Impl::both, "show draws one, and solve --batch answers several");
  const Picture picture = problem.illustrator->draw(solved.input);
  const auto svg = [&] {
    return to_svg(picture, fmt::format("{}: {}", problem.name, input.short_name.native()));
  };
  if (svg_file && svg_file != "-") write_report(*svg_file, ReportKind::svg, svg());
  print_result(svg_file == "-" ? svg() : to_text(picture, colour_allowed()));
  return Exit::done;
}

}  // namespace

Command show_command() {
  return {"show",
          "Draw the right play step by step",
          {problem_option(),
           {"FILE", "", "The case (default: standard input)"},
           {"--svg", "FILE", "Also write the picture as SVG; - prints only the SVG"},
           full_rules_option()},
          {"PROBLEM input.txt", "PROBLEM input.txt --svg play.svg"},
          show};
}

}  // namespace crosscheck::cli
