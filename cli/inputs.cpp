#include "crosscheck/cli/inputs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/cli/console.hpp"
#include "crosscheck/cli/report.hpp"
#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {

Input::Input(const std::string& argument) : label("<stdin>"), short_name("stdin") {
  if (argument.empty()) throw Error("a file name must not be empty");
  if (argument == "-") return;
  path = label = argument;
  short_name = path.filename();
}

Input::Input(const fs::path& folder, const fs::path& file)
    : path(file), label(file), short_name(file.lexically_relative(folder)) {}

Source Input::open() const { return path.empty() ? standard_input() : open_source(path); }

Solved Input::solve_only(const Problem& problem, Impl impl, std::string_view advice) const {
  try {
    Cases cases(problem, open());
    const PastedCase pasted = cases.only(advice);
    Solved solved = {pasted.text(), solve_pasted(problem, pasted, impl)};
    note_skipped(cases.skipped());
    return solved;
  } catch (const InputError& error) {
    throw BadInput(error.message(label));
  }
}

void Input::note_skipped(const std::vector<std::string>& skipped) const {
  if (skipped.empty()) return;
  print_note(fmt::format("note: {}: skipped {}", escaped(label), fmt::join(skipped, ", ")));
}

Option inputs_option() {
  return {"FILE", "", "Files, or folders of *.in files (default: standard input)",
          Option::Count::any};
}

Inputs chosen_inputs(const Arguments& arguments) {
  if (!arguments.has("FILE")) return {{Input("-")}};
  Inputs inputs;
  for (const std::string& argument : arguments.all("FILE")) {
    if (argument == "-" || !is_folder(argument)) {
      inputs.files.emplace_back(argument);
      continue;
    }
    try {
      const std::vector<fs::path> files = files_under(argument, ".in");
      if (files.empty()) throw Error("no *.in file is under " + shown(argument));
      for (const fs::path& file : files) inputs.files.emplace_back(argument, file);
    } catch (const Error& error) {
      report_error(error.what());
      ++inputs.bad_folders;
    }
  }
  return inputs;
}

}  // namespace crosscheck::cli
