#include "crosscheck/harness/programs/resident.hpp"

#include <climits>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "crosscheck/harness/io/stream.hpp"

namespace crosscheck {
namespace {

std::string order_for(const RunRequest& request) {
  std::string order(1, '\0');
  for (const std::string& word : request.arguments) order += word + '\0';
  return order;
}

}  // namespace

// A pipe delivers that much in one piece.
bool Resident::can_order(const RunRequest& request) {
  return order_for(request).size() <= PIPE_BUF;
}

Resident::Resident(const RunRequest& request, const fs::path& folder)
    : first_(request), process_(request, folder, {orders_.reader.get(), reports_.writer.get()}) {}

bool Resident::serves(const RunRequest& request, const fs::path& folder) const {
  struct stat held = {};
  struct stat named = {};
  return request.start == Start::warm && request.command == first_.command &&
         request.environment == first_.environment &&
         request.limits.memory_bytes == first_.limits.memory_bytes &&  // It sets the stack's size.
         fstat(process_.input.get(), &held) == 0 &&
         stat((folder / request.file_name).c_str(), &named) == 0 && held.st_ino == named.st_ino;
}

void Resident::order(const RunRequest& request) {
  is_reusable_ = false;
  lseek(process_.input.get(), 0, SEEK_SET);
  for (const int stream : {process_.out.writer(), process_.err.writer()}) fcntl(stream, F_SETFL, 0);
  write_all(orders_.writer.get(), order_for(request));
}

Usage Resident::take_report(RunStatus& status) {
  Report report = {};
  if (read(reports(), &report, sizeof report) != sizeof report) report = {.wait_status = SIGKILL};
  const int wait_status = static_cast<int>(report.wait_status);
  status.ending = WIFEXITED(wait_status) ? Ending::exited : Ending::signalled;
  status.code = WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : WTERMSIG(wait_status);

  if (!processes_) processes_.emplace();
  is_reusable_ = report.is_reusable != 0 && processes_->is_unchanged();
  forks_seconds_ += report.cpu_microseconds / 1e6;
  const double before = std::exchange(cpu_seconds_, processes_->cpu_seconds() + forks_seconds_);
  return {cpu_seconds_ - before,
          report.peak_kilobytes > 0 ? report.peak_kilobytes * 1024 : processes_->peak_bytes()};
}

}  // namespace crosscheck
