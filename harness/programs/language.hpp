// How a judge builds and runs each language. All that is known of one is its entry in languages().
#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/problem.hpp"
#include "crosscheck/harness/programs/build_cache.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// what() is the compiler's own text, not yet escaped.
class CompileError : public std::runtime_error {
 public:
  explicit CompileError(const std::string& text, std::string missing_header = "")
      : std::runtime_error(text), missing_header_(std::move(missing_header)) {}

  // The header that stopped the compiler, as the source names it. Empty for any other error.
  [[nodiscard]] const std::string& missing_header() const { return missing_header_; }

 private:
  std::string missing_header_;
};

// What a slower language gets on top of a problem's limits.
struct Allowance {
  int time_factor = 1;
  int extra_seconds = 0;
  int memory_factor = 1;
  int extra_megabytes = 0;

  [[nodiscard]] Limits added_to(Limits limits) const {
    return {limits.seconds * time_factor + extra_seconds,
            limits.megabytes * memory_factor + extra_megabytes};
  }
};

// One version of a language. A source is tried as each until it compiles.
struct Dialect {
  std::string name;
  std::string extension;  // Of a single source's copy.
  Strings arguments;      // Of the compiler. The word "{}" stands for the sources.
};

// A compiled program.
struct Build {
  fs::path folder;      // Holds the copies of the sources, and what was made of them.
  std::string source;   // The name of the main one.
  fs::path origin;      // The folder in which the user keeps it.
  fs::path compiler;    // For an interpreted language, the interpreter itself.
  std::string version;  // What the compiler said of itself.
  const Dialect* dialect;
  Strings runtime_files;  // What a confined run may read of the compiler's installation.
};

struct Launch {
  Strings command;
  Strings environment;
};

// The variable that tells an interpreter where the classes or modules of a command are.
struct Lookup {
  std::string variable;
  std::string flag;  // If given, only a command with this flag looks in the current folder.
};

struct Language {
  std::string name;
  Strings extensions;
  Strings compilers;  // The first that is installed is used.
  // Makes the compiler tell its version. If the first line is the path of an executable, that is
  // used from then on, which skips the launcher of a version manager. A compiler that is too slow
  // to ask has none, and is known by its file.
  Strings identify;
  // Makes a launcher tell the folder of the real installation, after the label if there is one.
  Strings locate;
  std::string home_label;
  std::string helper;  // Another tool that the compiler starts from PATH.
  std::vector<Dialect> dialects;
  Strings plain_flags;
  Strings sanitizer_flags;  // In place of the plain ones. Empty if the language has none.
  Strings (*leading_arguments)(std::string_view version) = nullptr;
  Files project_files;  // What the compiler wants beside the sources.
  // For building and running. It unsets the variables by which a user's options would creep in.
  Strings environment;
  std::string cache_variable;  // Moves a cache that the compiler cannot do without.
  Strings fill_cache;          // Makes the compiler put the usual libraries there.
  std::string caveat;          // Follows a compile error.
  Launch (*launch)(const Build& build, Limits limits);
  // Turns that into the launch of a driver, if the language has one and it can run this build.
  std::optional<Launch> (*warm)(const Build& build, Launch fresh, BuildCache& cache) = nullptr;

  std::string (*file_stem)(std::string_view source) = nullptr;  // Of the copy, if not "main".
  std::string (*adapt)(std::string source) = nullptr;           // Makes the copy's text.
  bool has_headers = false;
  bool starts_at_one_file = false;  // The compiler is given only that one of a folder's sources.
  std::string fallback_language;    // The language to try if a source does not compile.

  bool must_be_named = false;  // By a #! line or an option. No extension stands for it.

  Allowance allowance;
  int runtime_megabytes = 0;  // What the runtime itself takes, on top of the memory limit.
  bool starts_slowly = false;
  Strings interpreters;  // How a command in this language starts.
  Lookup lookup;
  std::string memory_error;  // What its runtime prints when the heap is full.
};

std::span<const Language> languages();

// "c, c++, ..."
std::string language_names();

std::optional<fs::path> compiler_of(const Language& language);
bool is_source_of(const Language& language, const fs::path& file);

// These return null if there is none. Of several for a source, the one that its #! line names comes
// first, and then one that is installed.
const Language* language_named(std::string_view name);
const Language* language_of_source(const fs::path& file);
const Language* language_of_interpreter(const fs::path& program);
const Language* language_of_first_line(const fs::path& file);

}  // namespace crosscheck
