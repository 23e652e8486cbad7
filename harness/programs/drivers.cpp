#include "crosscheck/harness/programs/drivers.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/support/embedded.hpp"

namespace crosscheck {
namespace {

constexpr const char* node_prelude_name = ".blocking.cjs";

// A driver is built and kept like any program.
Build built_driver(std::string_view name, std::string_view language, BuildCache& cache) {
  const TemporaryFolder folder;
  write_file(folder.path() / name, driver_source(name));
  return compile({.file = folder.path() / name}, *language_named(language), cache);
}

}  // namespace

std::string driver_source(std::string_view name) {
  const std::string path = "harness/programs/drivers/" + std::string(name);
  return std::string(std::ranges::find(library_files(), path, &EmbeddedFile::path)->text);
}

Files native_driver() { return {{native_driver_name, driver_source("forks.c")}}; }

Files node_prelude() { return {{node_prelude_name, driver_source("blocking.cjs")}}; }

std::string node_options(const fs::path& folder) {
  std::ostringstream setting;
  setting << "NODE_OPTIONS=--require " << std::quoted((folder / node_prelude_name).string());
  return setting.str();
}

fs::path node_prelude_folder(BuildCache& cache) {
  const TemporaryFolder folder;
  const std::string text = driver_source("blocking.cjs");
  write_file(folder.path() / node_prelude_name, text);
  return cache.store(text, folder.path());
}

std::optional<Launch> warm_native(const Build& /*build*/, Launch fresh, BuildCache& /*cache*/) {
  fresh.environment.emplace_back("CROSSCHECK_WARM=1");
  return fresh;
}

std::optional<Launch> warm_python(const Build& /*build*/, Launch fresh, BuildCache& /*cache*/) {
  fresh.command.insert(fresh.command.end() - 1, {"-c", driver_source("forks.py")});
  return fresh;
}

// The command ends in the class path and the class.
std::optional<Launch> warm_java(const Build& /*build*/, Launch fresh, BuildCache& cache) {
  fresh.command.insert(fresh.command.end() - 2,
                       {built_driver("Loaders.java", "java", cache).folder, "crosscheck.Loaders"});
  return fresh;
}

std::optional<Launch> warm_node(const Build& build, Launch fresh, BuildCache& cache) {
  if (!build.source.ends_with(".cjs")) return std::nullopt;
  const Build driver = built_driver("contexts.js", "javascript", cache);
  fresh.command.insert(fresh.command.end() - 1, driver.folder / driver.source);
  return fresh;
}

}  // namespace crosscheck
