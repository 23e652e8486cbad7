#include "crosscheck/harness/folders/carried.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/export/amalgamate.hpp"
#include "crosscheck/harness/io/abridge.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view build_form = R"sh(#!/bin/sh
cd "$(dirname "$0")" || exit
{}
)sh";

constexpr std::string_view run_form = R"(#!/bin/sh
here=$(dirname "$0")
program() {{
  {} "$@"{}
}}
{})";

Solution as_solution(const Parts& parts, const fs::path& program) {
  return {.file = program,
          .isolation = parts.isolation,
          .include_folders = parts.include_folders,
          .package = parts.folder.value_or("")};
}

Sources whole_sources(const Solution& solution, const Language& language, const Dialect& dialect) {
  Sources sources = read_sources(solution, language, dialect);
  if (!language.has_headers) return sources;
  std::vector<fs::path> folders = solution.include_folders;
  folders.insert(folders.begin(), fs::absolute(solution.file).parent_path());
  Files whole;
  for (const std::string& name : sources.compiled) {
    whole[name] = amalgamate(sources.copies[name], {.folders = folders});
  }
  sources.copies = std::move(whole);
  return sources;
}

std::vector<OutputFile> in_folder(const std::string& place, const Files& copies) {
  std::vector<OutputFile> files;
  for (const auto& [name, text] : copies) files.push_back({fs::path(place) / name, text});
  return files;
}

std::string as_words(const Strings& words) {
  std::string line;
  for (const std::string& word : words) line += ' ' + shell_word(word);
  return line;
}

std::string build_line(const Language& language, const Dialect& dialect, const Strings& sources) {
  Strings words = dialect.arguments;
  append(words, language.plain_flags);
  // A judge has no need of the driver of warm starts, and may have no static libraries.
  std::erase_if(words, [&](const std::string& word) {
    const auto is_named = [&](const auto& file) { return word.ends_with(file.first); };
    return word == "-static" || std::ranges::any_of(language.project_files, is_named);
  });
  std::string line = language.compilers.front();
  for (const std::string& word : words) line += as_words(word == "{}" ? sources : Strings{word});
  return line;
}

// The command that starts it here, less what is particular to this machine.
std::string run_line(const Language& language, const Build& build, Limits limits) {
  std::string line;
  for (const std::string& word : language.launch(build, limits).command) {
    const std::string& folder = build.folder.native();
    if (word.starts_with(folder)) {
      line += " \"$here\"" + shell_word('/' + fs::path(word).lexically_relative(folder).native());
    } else if (word == build.compiler) {
      line += ' ' + language.compilers.front();
    } else {
      line += ' ' + shell_word(line.empty() ? fs::path(word).filename().native() : word);
    }
  }
  return line.substr(1);
}

}  // namespace

std::vector<OutputFile> carried_sources(const Parts& parts, const fs::path& program,
                                        const std::string& place) {
  const Language* const language = language_of_program(program);
  if (language == nullptr) throw Error(shown(program) + " is not a source in a known language");
  const Sources sources =
      whole_sources(as_solution(parts, program), *language, language->dialects.front());
  // The name of a Java source is not free.
  if (fs::is_directory(program) || language->file_stem != nullptr) {
    return in_folder(place, sources.copies);
  }
  return {{place + language->extensions.front(), sources.copies.begin()->second}};
}

std::vector<OutputFile> carried_as_it_is(const Parts& parts, const fs::path& path,
                                         const fs::path& place) {
  std::vector<OutputFile> files;
  for (auto& [name, bytes] : parts.files_in(path)) {
    files.push_back({is_folder(path) ? place / name : place, std::move(bytes),
                     is_executable_file(is_folder(path) ? path / name : path)});
  }
  return files;
}

std::vector<OutputFile> carried_with_scripts(const Parts& parts, const Part& part,
                                             const std::string& place, std::string_view script,
                                             const Strings& flags) {
  std::vector<OutputFile> files;
  std::string building;
  std::string running;
  const Language* const language = part.has_scripts ? nullptr : language_of_program(part.file);
  if (part.has_scripts) {
    files = carried_as_it_is(parts, part.file, place + "/own");
    building = fs::exists(part.file / "build") ? "cd own && ./build" : "";
    running = "\"$here\"/own/run";
  } else if (language == nullptr && read_file(part.file, 2) == "#!") {
    files.push_back({place + "/script", read_file(part.file), true});
    running = "\"$here\"/script";
  } else if (language == nullptr || language->leading_arguments != nullptr) {
    throw Error(shown(part.file) + " cannot be exported: no plain command builds it from a source");
  } else {
    const DeferredInterrupts interrupts;
    const Solution solution = as_solution(parts, part.file);
    BuildCache cache;
    try {
      const Build build = compile(solution, *language, cache);
      const Sources sources = whole_sources(solution, *language, *build.dialect);
      files = in_folder(place, sources.copies);
      building = build_line(*language, *build.dialect, sources.compiled);
      running = run_line(*language, build, parts.limits);
    } catch (const CompileError& error) {
      throw Error(shown(part.file) + " does not compile:\n" + abridged(error.what()));
    }
  }
  files.push_back({place + "/build", fmt::format(build_form, building), true});
  files.push_back({place + "/run", fmt::format(run_form, running, as_words(flags), script), true});
  return files;
}

}  // namespace crosscheck
