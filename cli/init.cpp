#include <fmt/format.h>

#include "crosscheck/cli/commands.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/harness/folders/starter.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"

namespace crosscheck::cli {
namespace {

Files files_for(const Arguments& arguments, const fs::path& folder) {
  const std::vector<std::string> samples = arguments.all("--sample");
  if (!arguments.has("--sample")) {
    return arguments.has("--cpp") ? starter_project(folder) : starter_folder();
  }
  if (arguments.has("--cpp"))
    throw Error("--sample drafts an input.format, which --cpp has none of");
  if (samples.empty()) throw Error("--sample needs one or more files or folders");
  return draft_folder(folder, {samples.begin(), samples.end()});
}

Exit init(const Arguments& arguments) {
  const fs::path folder = *arguments.text("DIR");
  Files files = files_for(arguments, folder);
  if (!arguments.has("--cpp")) {
    // A repository may have a workflow of its own.
    const auto [name, text] = starter_folder_workflow();
    files[name] = text;
    if (is_present(folder / name)) files.erase(name);
  }
  write_starter(folder, files);
  for (const auto& [name, text] : files) print_result(shown(folder / name) + '\n');
  const std::string place = shell_word((folder.has_parent_path() ? folder : "." / folder).string());
  if (arguments.has("--cpp")) {
    print_note(
        fmt::format("Next:\n  cd {} && cmake -B build && cmake --build build -j && ctest "
                    "--test-dir build",
                    place));
  } else {
    print_note(
        fmt::format("Make input.format and the reference those of your problem. Then:\n"
                    "  {0} hunt {1} SOLUTION\n  {0} fuzz {1} SOLUTION --seconds 600",
                    shell_word(arguments.program()), place));
  }
  return Exit::done;
}

}  // namespace

Command init_command() {
  return {"init",
          "Start a problem of your own",
          {{"DIR", "", "The folder to write", Option::Count::required},
           {"--sample", "FILE", "Draft the format from these inputs, or folders of them",
            Option::Count::any},
           {"--cpp", "", "Write a C++ project with its CI workflow instead"}},
          {"./roads", "./roads --sample 1.in 2.in", "./roads --cpp"},
          init,
          false};
}

}  // namespace crosscheck::cli
