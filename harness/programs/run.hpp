// One run of a program: what is asked for, and what came of it.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace crosscheck {

inline constexpr std::uint64_t megabyte = std::uint64_t{1} << 20;

using Strings = std::vector<std::string>;
// Texts by their paths in a folder.
using Files = std::map<std::string, std::string>;

struct RunLimits {
  double cpu_seconds = 0;
  // Time in which no thread is ready to run. Unlike wall-clock time, load does not add to it.
  double idle_seconds = 0;
  std::uint64_t memory_bytes = 0;  // Resident.
  std::uint64_t output_bytes = 0;

  void serialize(auto& archive) { archive(cpu_seconds, idle_seconds, memory_bytes, output_bytes); }
};

// A fresh run starts the program as a judge does. A warm one uses a runtime that is already
// started.
enum class Start { fresh, warm };

enum class Isolation { none, sandbox };

// Ties a fresh run to whoever talks with it. See dialogue.hpp.
struct Link {
  std::string input;  // Named pipes, in place of its standard input and output.
  std::string output;

  std::mutex mutex;
  int supervisor = 0;  // The process under which it runs, for as long as it does.
};

struct RunRequest {
  Strings command;      // The first word is a path.
  Strings environment;  // NAME=VALUE is set on top of the inherited ones. A bare NAME is unset.
  // The scratch folder holds this file, which is also standard input...
  std::string file_name = "input.txt";
  std::string file_text;
  RunLimits limits;
  Files files;                 // ...and these.
  Strings wanted_files;        // To be read from there afterwards, each up to the output limit.
  Strings arguments;           // They follow the command.
  Start start = Start::fresh;  // If warm, the command is that of a driver: see resident.hpp.
  Strings readable;  // The files and folders that it needs in a sandbox, beside the system's.
  Isolation isolation = Isolation::none;  // The Runner sets its own.
  Link* link = nullptr;
  Strings pipes;  // The Runner sets those of the link.

  // The supervisor needs no files: they are in the folder by then.
  void serialize(auto& archive) {
    archive(command, environment, file_name, limits, arguments, start, readable, isolation, pipes);
  }
};

enum class Ending { exited, signalled, cpu_limit, idle_limit, memory_limit, output_limit };

struct RunStatus {
  Ending ending = Ending::exited;
  int code = 0;  // The exit code, or the signal.
  double cpu_seconds = 0;
  // Never more than the truth, but 0 for a run too short and too small to be measured.
  std::uint64_t peak_bytes = 0;

  bool read_standard_input = false;
  bool kept_runtime = false;  // After a warm run, for the next one.

  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
  void serialize(auto& archive) {
    archive(ending, code, cpu_seconds, peak_bytes, read_standard_input, kept_runtime);
  }
};

struct RunResult {
  RunStatus status;
  std::string out;
  std::string err;  // Its start and its end, if it is long.
  Files files;      // Those of the wanted files that the program left.
  Start start = Start::fresh;
};

}  // namespace crosscheck
