// Confines other people's programs, with no privilege and no namespace: see docs/sandbox.md.
//
// Landlock decides which files a program may open, and keeps it from tracing or looking into any
// process but its own. A seccomp filter covers what Landlock does not, or only in recent kernels.
#pragma once

#include <string>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/system/descriptor.hpp"

namespace crosscheck {

// Throws an Error that names --no-sandbox if this system cannot confine a program.
void require_sandbox();
[[noreturn]] void throw_no_sandbox(const std::string& cause);

// How many processes and threads a confined program may have at once.
int most_confined_tasks();

// The parts of a compiler's or an interpreter's installation, wherever that lies. The folder that
// holds them is left out, since it may be the user's home.
std::vector<std::string> runtime_files(const fs::path& tool);

// Puts this thread, and all that it will start, under the seccomp filter for good. Only a
// supervisor may call it: the filter spares the process group that the caller leads.
void filter_system_calls(const fs::path& scratch);

// A program may read the system's software and `readable`, and write in its scratch folder.
class FileRules {
 public:
  explicit FileRules(const std::vector<std::string>& readable);

  void allow_scratch(const fs::path& folder) const;
  // Binds the calling process. It is one system call, and so is safe after vfork().
  [[nodiscard]] bool enforce() const;

 private:
  void allow(const char* path, std::uint64_t rights) const;

  Descriptor ruleset_;
};

}  // namespace crosscheck
