// A problem of Library Checker, as its generate.py reads one.
#include <fmt/format.h>
#include <toml++/toml.h>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/problem_yaml.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

[[noreturn]] void bad_info(const fs::path& folder, toml::source_position where,
                           std::string_view cause) {
  throw Error(fmt::format("{}:{}:{}: {}", shown(folder / "info.toml"), where.line, where.column,
                          escaped(cause)));
}

toml::table read_info(const fs::path& folder) {
  try {
    return toml::parse(read_text(folder / "info.toml", most_settings_bytes));
  } catch (const toml::parse_error& error) {
    bad_info(folder, error.source().begin, error.description());
  }
}

// Calls `visit` with each [[key]] and its name.
void for_each_named(const fs::path& folder, const toml::table& info, const char* key, auto visit) {
  if (!info[key].is_array()) return;
  for (const toml::node& each : *info[key].as_array()) {
    const auto name = each.at_path("name").value<std::string>();
    if (!name) bad_info(folder, each.source().begin, "expected a `name`");
    visit(*each.as_table(), fs::path(*name));
  }
}

void add_numbered_tests(Parts& parts, const fs::path& folder, const toml::table& entry,
                        const fs::path& name) {
  constexpr int most = 10'000;
  const int count = entry["number"].value_or(-1);
  if (count < 0 || count > most) {
    bad_info(folder, entry.source().begin, fmt::format("expected a `number` of at most {}", most));
  }
  if (name.extension() != ".in") {
    parts.generators.push_back({{folder / "gen" / name}, count});
    return;
  }
  for (int number = 0; number < count; ++number) {
    const std::string stem = fmt::format("{}_{:02}", name.stem().string(), number);
    parts.tests.push_back({stem, folder / "gen" / (stem + ".in")});
  }
}

Strings verdicts_allowed(const toml::table& solution) {
  Strings allowed = {"accepted"};
  for (const auto& [expected, allowance, verdict] : {std::array{"WA", "allow_wa", "wrong-answer"},
                                                     {"RE", "allow_re", "runtime-error"},
                                                     {"TLE", "allow_tle", "time-limit"}}) {
    if (solution["expect"] == expected) return {verdict};
    if (solution[allowance] == true) allowed.emplace_back(verdict);
  }
  return allowed;
}

std::string params_header(const fs::path& folder, const toml::table& info) {
  std::string text;
  if (!info["params"].is_table()) return text;
  for (const auto& [name, value] : *info["params"].as_table()) {
    text += fmt::format("#define {} ", name.str());
    if (const auto* whole = value.as_integer()) {
      text += fmt::format("(long long){}\n", whole->get());
    } else if (const auto* real = value.as_floating_point()) {
      text += fmt::format("{:#}\n", real->get());
    } else if (const auto* word = value.as_string()) {
      text += fmt::format("\"{}\"\n", word->get());
    } else {
      bad_info(folder, value.source().begin, "a parameter must be a number or a string");
    }
  }
  return text;
}

// Sources name it "params.h" or "../params.h". In the cache its path stays the same from one run to
// the next, and so do the builds that use it.
void include_params(Parts& parts, const std::string& header) {
  const TemporaryFolder draft;
  write_file(draft.path() / "params.h", header);
  write_file(draft.path() / "below/params.h", header);
  parts.made_files = std::make_shared<BuildCache>();
  const fs::path made = parts.made_files->store("params.h\n" + header, draft.path());
  append(parts.include_folders, {made / "below", made});
}

}  // namespace

bool add_library_checker_layout(Parts& parts, const fs::path& folder) {
  if (!fs::exists(folder / "info.toml")) return false;
  const toml::table info = read_info(folder);
  parts.limits = {info["timelimit"].value_or(0.0), 1024};
  const bool is_sound = parts.limits.seconds > 0 && parts.limits.seconds <= most_problem_seconds;
  if (!is_sound) {
    bad_info(folder, info.source().begin, "expected a `timelimit` in seconds");
  }
  parts.has_allowance = false;
  parts.reference = {folder / "sol/correct.cpp"};
  parts.validators = {{{folder / info["verifier"].value_or("verifier.cpp")}}};
  parts.checker = {Part{folder / info["checker"].value_or("checker.cpp")}};
  parts.submissions = {{parts.reference->file, {"accepted"}}};
  for_each_named(folder, info, "tests", [&](const toml::table& entry, const fs::path& name) {
    add_numbered_tests(parts, folder, entry, name);
  });
  for_each_named(folder, info, "solutions", [&](const toml::table& entry, const fs::path& name) {
    if (entry["function"] == true) {
      parts.notes.push_back(shown(name) + " is no submission, as it is only a function");
      return;
    }
    parts.submissions.push_back({folder / "sol" / name, verdicts_allowed(entry)});
  });
  include_params(parts, params_header(folder, info));
  include_from_above(parts, folder, "common");
  return true;
}

}  // namespace crosscheck
