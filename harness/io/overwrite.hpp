// No command replaces a file that it did not write. A report is known by how it begins. An answer
// could be anyone's, so a record is kept of those.
#pragma once

#include <map>

#include "crosscheck/harness/io/stream.hpp"

namespace crosscheck {

enum class ReportKind { junit, csv, svg, checkpoint };

// Throws an Error unless the file can be written, and is new, empty, a device, a pipe or an earlier
// report of this kind. Call it before the work, which may be long.
void require_replaceable(const fs::path& file, ReportKind kind);
// Asks again, since the file may have come meanwhile.
void write_report(const fs::path& file, ReportKind kind, std::string_view text);

// The answers that this run and earlier ones wrote below a folder.
class WrittenAnswers {
 public:
  explicit WrittenAnswers(fs::path folder);

  // Whether the file is one of them, and unchanged.
  [[nodiscard]] bool has(const fs::path& file) const;
  // Gives `answer` its name, which is `file`. Someone else's file stays as it is, and is an Error
  // unless it has the same bytes.
  void commit(AtomicFile& answer, const fs::path& file);

 private:
  [[nodiscard]] std::string name_of(const fs::path& file) const;

  fs::path folder_;
  std::map<std::string, std::string> hashes_;
};

// Throws the Error for a file that is not the tool's to replace.
[[noreturn]] void refuse_to_replace(const fs::path& file);

}  // namespace crosscheck
