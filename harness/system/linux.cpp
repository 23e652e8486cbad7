#include "crosscheck/harness/system/linux.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>

namespace crosscheck {
namespace {

int open_child_events() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
}

}  // namespace

int available_cores() {
  // A container or a batch scheduler may grant fewer cores than the machine has.
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

pid_t thread_id() { return gettid(); }

Descriptor make_memory_file() { return {memfd_create("crosscheck", MFD_CLOEXEC), "share memory"}; }

std::filesystem::path path_of(const Descriptor& file) {
  return "/proc/self/fd/" + std::to_string(file.get());
}

Pipe make_pipe() {
  const char* const action = "make a pipe";
  std::array<int, 2> ends = {};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error(action);
  return {{ends[0], action}, {ends[1], action}};
}

SocketPair make_socket_pair() {
  const char* const action = "start a process";
  std::array<int, 2> ends = {-1, -1};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  return {{ends[0], action}, {ends[1], action}};
}

void keep_only_standard_input_as(int number) {
  dup3(STDIN_FILENO, number, O_CLOEXEC);
  const int nothing = open("/dev/null", O_RDWR);
  for (int stream = 0; stream < number; ++stream) dup2(nothing, stream);
  closefrom(number + 1);
}

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

void become_subreaper() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

ChildEvents::ChildEvents() : events_(open_child_events(), "watch for signals") {}

void ChildEvents::clear() const {
  signalfd_siginfo event;
  [[maybe_unused]] const ssize_t size = read(descriptor(), &event, sizeof event);
}

}  // namespace crosscheck
