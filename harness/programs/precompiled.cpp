#include "crosscheck/harness/programs/precompiled.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "crosscheck/harness/programs/headers.hpp"
#include "crosscheck/harness/programs/runner.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

const std::string all_headers = "bits/stdc++.h";

// Making the header takes as long as two compiles without it. So the first command goes without,
// unless it compiles more sources than this, and leaves a mark for the next one.
constexpr int most_compiles_without = 4;
const std::string wanted_mark = "wanted\n";

struct Precompiled {
  std::optional<fs::path> folder;
  std::string rules;  // They name the headers that went into it.
  int compiles_without = 0;
};

std::string hashes_of_prerequisites(const std::string& rules) {
  std::string hashes;
  for (const fs::path& header : prerequisites_in(rules)) {
    const std::string text = access(header.c_str(), R_OK) == 0 ? read_file(header) : "\nabsent";
    hashes += fmt::format("\n{:016x} {}", std::hash<std::string>()(text), header.string());
  }
  return hashes;
}

// No source of anyone else's is at hand, so the compiler need not be confined.
Precompiled precompile(Strings command, const Language& language, const std::string& key,
                       BuildCache& cache) {
  append(command,
         {"-c", "-x", "c++-header", all_headers, "-MD", "-MF", "-", "-o", all_headers + ".gch"});
  Runner runner;
  // Where GCC cannot use the precompiled file, it reads this one, which leads to the real header.
  const RunResult result =
      runner.run({.command = command,
                  .environment = language.environment,
                  .limits = compiler_limits,
                  .files = {{all_headers, "#include_next <" + all_headers + ">\n"}}});
  if (!result.status.succeeded()) return {};
  cache.set_hint(key, result.out);
  const std::string name = key + hashes_of_prerequisites(result.out);
  cache.store(name, runner.folder());
  return {cache.find(name), result.out};
}

bool may_hide_a_header(const fs::path& folder, const std::string& rules) {
  std::error_code absent;
  return std::ranges::any_of(fs::directory_iterator(folder, absent), [&](const fs::path& entry) {
    const std::string name = '/' + entry.filename().string();
    return std::ranges::any_of(std::string_view("/ \n"), [&](char next) {
      return rules.find(name + next) != std::string::npos;
    });
  });
}

}  // namespace

bool can_use_precompiled_header(std::string_view source) {
  const std::vector<Mention> all = mentions_in(source);
  const auto first = std::ranges::find_if(all, &Mention::is_include);
  return first != all.end() && first->name == all_headers &&
         !mentions(source.substr(0, first->at), {"pragma"});
}

std::optional<fs::path> precompiled_header(Strings command, const Toolchain& toolchain,
                                           const Language& language,
                                           std::span<const fs::path> user_folders,
                                           BuildCache& cache) {
  if (!mentions(toolchain.version, {"free software foundation"})) return std::nullopt;
  const std::string key =
      fmt::format("{}\n{}\n{}", all_headers, fmt::join(command, " "), toolchain.version);
  static std::mutex mutex;
  static std::map<std::string, Precompiled> known;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = known.try_emplace(key);
  Precompiled& header = entry->second;
  if (is_new) {
    header.rules = cache.hint(key);
    header.folder = cache.find(key + hashes_of_prerequisites(header.rules));
    if (!header.rules.empty()) header.compiles_without = most_compiles_without;
    if (header.rules.empty()) cache.set_hint(key, wanted_mark);
  }
  if (!header.folder && header.compiles_without++ == most_compiles_without && cache.is_writable()) {
    header = precompile(std::move(command), language, key, cache);
    header.compiles_without = most_compiles_without + 1;
  }
  const auto hides = [&](const fs::path& each) { return may_hide_a_header(each, header.rules); };
  return std::ranges::any_of(user_folders, hides) ? std::nullopt : header.folder;
}

}  // namespace crosscheck
