// Each Runner has a supervisor, which starts its programs and watches them.
//
// A process of its own can be a subreaper, so whatever a program leaves behind is known to be that
// program's. It also outlives the tool, and clears up even after a SIGKILL. It is the tool's own
// executable started afresh. A fork would be unsafe among threads, and would pass the tool's size
// on to each program's record of its peak memory.
#pragma once

#include <sys/types.h>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"

namespace crosscheck {

// Long output comes in several replies, so that the supervisor never holds much of it.
struct Reply {
  RunResult result;
  std::string error;  // Why the program could not be run, if so.
  bool is_last = true;

  void serialize(auto& archive) { archive(result.status, result.out, result.err, error, is_last); }
};

// It answers the requests on `socket` until that closes. Then it removes `folder` and ends.
pid_t start_supervisor(int socket, const fs::path& folder);

}  // namespace crosscheck
