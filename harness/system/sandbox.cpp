#include "crosscheck/harness/system/sandbox.hpp"

#include <csignal>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {

fs::path find_bubblewrap() {
  const std::optional<fs::path> found = find_on_path("bwrap");
  if (!found) throw Error("the sandbox needs bwrap, which is not on PATH: install bubblewrap");
  return *found;
}

std::vector<std::string> sandboxed(const fs::path& bubblewrap, const fs::path& folder,
                                   const std::vector<std::string>& command) {
  std::vector<std::string> words = {bubblewrap};
  const auto add = [&](const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  add({"--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"});
  add({"--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"});
  // A read-only mount would leave the sockets of the system's services within reach.
  add({"--tmpfs", "/run"});
  add({"--bind", folder, folder, "--chdir", folder});
  add({"--remount-ro", "/dev", "--remount-ro", "/run", "--remount-ro", "/proc", "--"});
  add(command);
  return words;
}

void unwrap_sandbox_result(RunResult& result) {
  constexpr int first_signal_code = 128;
  RunStatus& status = result.status;
  if (status.ending != Ending::exited) return;
  if (status.code != 0 && result.err.starts_with("bwrap: ")) {
    throw Error("the sandbox cannot work here: " +
                escaped(result.err.substr(0, result.err.find('\n'))));
  }
  if (status.code > first_signal_code && status.code < first_signal_code + NSIG) {
    status.ending = Ending::signalled;
    status.code -= first_signal_code;
  }
}

}  // namespace crosscheck
