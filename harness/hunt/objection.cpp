#include "crosscheck/harness/hunt/objection.hpp"

#include <charconv>
#include <sstream>

#include <fmt/format.h>

#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::hunt {
namespace {

// The text from `label` to `end` or the end of its line. It is empty if there is no label.
std::string_view part_after(std::string_view line, std::string_view label,
                            std::string_view end = "\n") {
  const std::size_t at = line.find(label);
  if (at == std::string_view::npos) return {};
  line.remove_prefix(at + label.size());
  return line.substr(0, line.find(end));
}

std::string sanitizers_objection_in(std::string_view line) {
  if (const auto what = part_after(line, ": runtime error: "); !what.empty()) {
    return std::string(what);
  }
  // The program's own assertions speak of `this' instead.
  if (const auto what = part_after(line, "Assertion '", "' failed"); !what.empty()) {
    return fmt::format("a call of the standard library breaks its condition {}", what);
  }
  const std::string_view kind = part_after(part_after(line, "ERROR: AddressSanitizer: "), "", " (");
  const bool is_misuse = mentions(
      kind, {"buffer-", "use-after-", "-overlap", "free", "mismatch", "negative-size", "segv"});
  return is_misuse ? fmt::format("a bad use of memory ({})", part_after(kind, "", " on ")) : "";
}

std::string line_of_file(const fs::path& file, int number) {
  constexpr std::size_t most_bytes = 100;
  std::istringstream text(read_file(file));
  std::string line;
  while (number-- > 0 && std::getline(text, line)) continue;
  line.erase(0, line.find_first_not_of(" \t"));
  return escaped(line.size() > most_bytes ? line.substr(0, most_bytes) + "..." : line);
}

}  // namespace

std::optional<Objection> objection_in(const RunResult& run) {
  const std::string_view errors = run.err;
  for (std::size_t start = 0; start < errors.size();) {
    const std::string_view line = part_after(errors.substr(start), "");
    std::string what = run.status.succeeded() ? "" : sanitizers_objection_in(line);
    if (!part_after(part_after(line, "== "), " uninitialised ").empty()) {
      what = "it uses a value that was never set";
    }
    if (!what.empty()) return Objection{escaped(what), std::string(errors.substr(start))};
    start += line.size() + 1;
  }
  return std::nullopt;
}

std::string source_line_of(const Objection& objection, const fs::path& build,
                           const fs::path& solution) {
  const std::string& report = objection.report;
  const std::vector<fs::path> files = files_under(build, "");
  for (std::size_t colon = 0; (colon = report.find(':', colon + 1)) != std::string::npos;) {
    int number = 0;
    std::from_chars(&report[colon + 1], report.data() + report.size(), number);
    const std::size_t start = report.find_last_of("/( \n", colon) + 1;
    const fs::path name = report.substr(start, colon - start);
    const auto file = std::ranges::find(files, name, &fs::path::filename);
    if (number <= 0 || file == files.end() || name.native().starts_with('.')) continue;
    const fs::path own =
        fs::is_directory(solution) ? solution / file->lexically_relative(build) : solution;
    return fmt::format("{}:{}, in `{}`", shown(own), number, line_of_file(*file, number));
  }
  return "";
}

}  // namespace crosscheck::hunt
