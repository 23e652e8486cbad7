#include "crosscheck/harness/programs/runner.hpp"

#include <array>
#include <csignal>

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "crosscheck/harness/programs/scratch.hpp"
#include "crosscheck/harness/programs/supervisor.hpp"
#include "crosscheck/harness/programs/ulimits.hpp"
#include "crosscheck/harness/system/channel.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck {
namespace {

Descriptor connect_supervisor(const fs::path& folder, pid_t& supervisor) {
  SocketPair sockets = make_socket_pair();
  supervisor = start_supervisor(sockets.theirs.get(), folder);
  return std::move(sockets.ours);
}

void await_reply(int socket) {
  std::array<pollfd, 2> events = {{{socket, POLLIN}, {DeferredInterrupts::descriptor(), POLLIN}}};
  while (poll(events.data(), events.size(), -1) < 0) {
    if (errno != EINTR) throw_system_error("wait for the program");
  }
  if (events[1].revents != 0) throw Error("interrupted");
}

// Tells a link, if there is one, which supervisor is running its program.
class LinkedTo {
 public:
  LinkedTo(Link* link, pid_t supervisor) : link_(link) { set(supervisor); }
  ~LinkedTo() { set(0); }
  LinkedTo(const LinkedTo&) = delete;
  LinkedTo& operator=(const LinkedTo&) = delete;

 private:
  void set(pid_t supervisor) {
    if (link_ == nullptr) return;
    const std::scoped_lock lock(link_->mutex);
    link_->supervisor = supervisor;
  }

  Link* link_;
};

}  // namespace

Runner::Runner(Isolation isolation)
    : isolation_(isolation),
      folder_(fs::canonical(scratch_.path())),
      socket_(connect_supervisor(folder_, supervisor_)) {
  // This process writes the inputs, and copies what a compiler makes.
  lift_file_size_limit();
}

Runner::~Runner() {
  shutdown(socket_.get(), SHUT_RDWR);
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
  remove_tree(folder_);  // A filtered supervisor cannot unlock what a program has locked.
}

RunResult Runner::run(RunRequest request) {
  request.isolation = isolation_;
  if (request.link != nullptr) request.pipes = {request.link->input, request.link->output};
  reset_scratch(folder_, request);
  RunResult result = exchange(request);
  result.start = request.start;
  if (request.start == Start::fresh) rule_out_hard_limits(request.limits, result);
  if (result.status.ending == Ending::signalled && result.status.code == SIGXFSZ) {
    result.status.ending = Ending::output_limit;
  }
  result.files = files_left(folder_, request);
  return result;
}

RunResult Runner::exchange(const RunRequest& request) {
  const LinkedTo linked(request.link, supervisor_);
  send_message(socket_.get(), pack(request));
  std::string out;
  Reply reply;
  do {
    await_reply(socket_.get());
    std::string message;
    if (!receive_message(socket_.get(), message)) {
      throw Error("the process that watched the program was killed");
    }
    reply = unpack<Reply>(std::move(message));
    out += reply.result.out;
  } while (!reply.is_last);
  if (!reply.error.empty()) throw Error(reply.error);
  reply.result.out = std::move(out);
  return std::move(reply.result);
}

RunResult RunnerPool::run(RunRequest request) {
  std::unique_ptr<Runner> runner = take();
  // A Runner that throws may be in the middle of a run, so it does not come back.
  RunResult result = runner->run(std::move(request));
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(runner));
  return result;
}

std::unique_ptr<Runner> RunnerPool::take() {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return std::make_unique<Runner>(isolation_);
  std::unique_ptr<Runner> runner = std::move(idle_.back());
  idle_.pop_back();
  return runner;
}

}  // namespace crosscheck
