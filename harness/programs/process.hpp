// A program that the supervisor has started, and its standard streams.
#pragma once

#include <string>

#include <sys/types.h>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/programs/run.hpp"
#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck {

// Collects what is written to a pipe.
class Capture {
 public:
  Capture();

  [[nodiscard]] int reader() const { return pipe_.reader.get(); }
  [[nodiscard]] int writer() const { return pipe_.writer.get(); }
  std::string& text() { return text_; }

  // Never waits. False if nothing was there.
  bool read_some();

 private:
  Pipe pipe_ = make_pipe();
  std::string text_;
};

struct Process {
  // `more` become its descriptors from 3 on.
  Process(const RunRequest& request, const fs::path& folder, std::vector<int> more = {});

  Capture out;
  Capture err;
  Descriptor input;
  int most_tasks;  // Processes and threads.
  pid_t id;
};

}  // namespace crosscheck
