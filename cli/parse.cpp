#include "crosscheck/cli/parse.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "crosscheck/cli/about.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cli {
namespace {

void add_option(CLI::App& app, const Option& option, bool strict) {
  if (option.name.starts_with('-') && option.value.empty()) {
    app.add_flag(option.name)->description(option.help)->disable_flag_override();
    return;
  }
  CLI::Option* added = app.add_option(option.name)->description(option.help);
  added->type_name(option.value)->required(strict && option.count == Option::Count::required);
  if (option.count == Option::Count::any) added->expected(0, -1)->allow_extra_args();
  if (option.count == Option::Count::repeated) added->take_all();
}

std::string examples(const Command& command, const std::string& program,
                     const std::string& problem) {
  std::string text = command.examples.size() == 1 ? "Example:" : "Examples:";
  for (const std::string& line : example_lines(command, program, problem)) text += "\n  " + line;
  return text;
}

std::string exit_codes() {
  std::string text = "Exit codes:";
  for (std::size_t code = 0; code < exit_meanings.size(); ++code) {
    text.append("\n  " + std::to_string(code) + "  ").append(exit_meanings[code]);
  }
  return text;
}

// CLI11 2.6 would reflow a footer of its own, and so spoil the examples.
std::string help_of(const CLI::App& app, const std::string& footer) {
  const std::string help = app.help();
  return help.substr(0, help.find_last_not_of('\n') + 1) + "\n\n" + footer + '\n';
}

Arguments::Values values_of(const CLI::App& app, const Command& command) {
  Arguments::Values values = {{Arguments::command_key, {command.name}}};
  for (const Option& option : command.options) {
    const CLI::Option* given = app.get_option(option.name);
    if (!given->empty()) values[option.name] = given->results();
  }
  return values;
}

Parsed parse_words(std::span<const Command> commands, const std::string& example_problem,
                   const std::vector<const char*>& words, bool strict) {
  const std::string program = shown(fs::path(words[0]).filename());
  CLI::App app(std::string(tagline), program);
  app.set_version_flag("--version", "crosscheck " + std::string(version));
  app.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) add_option(*subcommand, option, strict);
  }

  try {
    app.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::CallForHelp&) {
    const auto is_chosen = [&](const Command& each) { return app.got_subcommand(each.name); };
    const auto chosen = std::ranges::find_if(commands, is_chosen);
    return {.reply = help_of(app, chosen != commands.end()
                                      ? examples(*chosen, program, example_problem)
                                      : "Example:\n  " + program + " solve " + example_problem +
                                            " input.txt\n\n" + exit_codes())};
  } catch (const CLI::CallForVersion& call) {
    return {.reply = std::string(call.what()) + '\n'};
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    const std::string topic = chosen.empty() ? "" : ' ' + chosen.front()->get_name();
    throw Error(escaped(error.what()) + "; see `" + program + topic + " --help`");
  }
  for (const Command& command : commands) {
    const CLI::App* subcommand = app.get_subcommand(command.name);
    if (subcommand->parsed()) return {&command, values_of(*subcommand, command)};
  }
  throw Error("a command is needed; see `" + program + " --help`");
}

// A tool with one problem needs no name for it, and a flag for a part or the --tests of a hunt make
// a problem that has none.
bool leaves_out_the_problem(const Parsed& parsed, std::span<const Problem> problems) {
  if (parsed.command == nullptr || parsed.command->options.empty() ||
      parsed.command->options.front().name != problem_option().name) {
    return false;
  }
  const Arguments arguments("", problems, parsed.values);
  if (!arguments.has("PROBLEM")) return true;
  if (arguments.names_own_problem()) return false;
  // A folder may as well hold inputs, or the sources of a solution.
  const fs::path first = *arguments.text("PROBLEM");
  if (!is_folder(first)) return true;
  const bool takes_one = searches(arguments.command());
  if (takes_one && (arguments.has("SOLUTION") || arguments.has("--command"))) return false;
  const Parts parts = find_parts(first);
  const bool has_parts = parts.format || !parts.generators.empty() || !parts.validators.empty();
  return !parts.reference && !parts.interactor && parts.needs_reference &&
         (takes_one || !has_parts);
}

}  // namespace

Parsed parse(std::span<const Command> commands, std::span<const Problem> problems, int argc,
             const char* const* argv) {
  std::vector<const char*> words(argv, argv + argc);
  const auto read = [&](bool strict) {
    return parse_words(commands, problems.front().name, words, strict);
  };
  const bool has_part_flag = std::ranges::any_of(words, [&](std::string_view word) {
    const std::string_view flag = word.substr(0, word.find('='));
    return contains(problem_flags, flag) || (flag == "--tests" && searches(words[1]));
  });
  if ((problems.size() > 1 && !has_part_flag) || !leaves_out_the_problem(read(false), problems)) {
    return read(true);
  }
  words.insert(words.begin() + 2, "PROBLEM");
  Parsed parsed = read(true);
  parsed.values.erase("PROBLEM");
  return parsed;
}

}  // namespace crosscheck::cli
