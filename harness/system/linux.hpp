// Single calls that POSIX lacks. This folder holds all that a port to another system must replace.
// No descriptor that is made here survives an exec.
#pragma once

#include <filesystem>

#include <sys/types.h>

#include "crosscheck/harness/system/descriptor.hpp"

namespace crosscheck {

// The cores that this process may use.
int available_cores();

pid_t thread_id();

// A link to the running program, which works even after its file has been replaced.
inline constexpr const char* own_executable = "/proc/self/exe";

// A file that has no name and lies in memory.
Descriptor make_memory_file();

// A path that opens the same file afresh.
std::filesystem::path path_of(const Descriptor& file);

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

Pipe make_pipe();

struct SocketPair {
  Descriptor ours;
  Descriptor theirs;
};

SocketPair make_socket_pair();

// Leaves standard input as descriptor `number`, the lower ones on /dev/null, and no others.
void keep_only_standard_input_as(int number);

// Has this process killed once the thread that forked it has ended.
void die_with_parent();

// Makes each orphan among this process's descendants its child.
void become_subreaper();

// Tells poll() that a child has ended. The caller must keep SIGCHLD blocked.
class ChildEvents {
 public:
  ChildEvents();

  [[nodiscard]] int descriptor() const { return events_.get(); }
  void clear() const;

 private:
  Descriptor events_;
};

}  // namespace crosscheck
