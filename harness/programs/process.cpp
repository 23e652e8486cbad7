#include "crosscheck/harness/programs/process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>
#include <map>
#include <span>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "crosscheck/harness/programs/ulimits.hpp"
#include "crosscheck/harness/system/sandbox.hpp"

namespace crosscheck {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  return pointers;
}

std::string_view variable_of(std::string_view setting) {
  return setting.substr(0, setting.find('='));
}

// All that a confined program gets of the user's environment: where software is, and the locale.
constexpr auto harmless_variables = std::to_array<std::string_view>(
    {"LD_LIBRARY_PATH", "JAVA_HOME", "DOTNET_ROOT", "LANG", "LC_ALL", "LC_CTYPE", "CPATH",
     "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"});

std::vector<char*> environment_with(std::vector<std::string>& settings, bool is_confined) {
  std::vector<char*> all = pointers_to(settings);
  std::erase_if(all, [](std::string_view setting) { return variable_of(setting) == setting; });
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string_view name = variable_of(*inherited);
    if (is_confined && std::ranges::count(harmless_variables, name) == 0) continue;
    if (std::ranges::count(settings, name, variable_of) == 0) all.push_back(*inherited);
  }
  return all;
}

// The folders that it can read come first, since a shell gives up at a launcher that it cannot.
std::string confined_path(const Strings& readable) {
  std::string setting = "PATH=";
  for (const std::string& folder : readable) {
    if (folder.ends_with("/bin")) setting += folder + ':';
  }
  const char* const inherited = std::getenv("PATH");
  return setting + "/usr/local/bin:/usr/bin:/bin:" + (inherited != nullptr ? inherited : "/sbin");
}

// The filter and the rules take longer to make than a small program takes to run, so they are kept.
const FileRules& prepare_sandbox(const RunRequest& request, const fs::path& folder) {
  static std::map<Strings, FileRules> known;
  const FileRules& rules = known.try_emplace(request.readable, request.readable).first->second;
  [[maybe_unused]] static const bool is_filtered = (filter_system_calls(folder), true);
  rules.allow_scratch(folder);  // It may have been made anew.
  return rules;
}

// Returns only if it fails. It runs in the parent's memory, so it makes nothing but system calls.
void exec_child(char** argv, char** envp, const char* folder, std::span<const int> streams,
                const FileRules* rules) {
  if (setpgid(0, 0) != 0 || chdir(folder) != 0 || (rules != nullptr && !rules->enforce())) return;
  for (int target = 0; target < std::ssize(streams); ++target) {
    if (dup2(streams[target], target) < 0) return;
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // A supervisor that another thread is starting may hold a new build open for a moment.
  constexpr int most_tries = 200;
  constexpr timespec pause = {.tv_nsec = 10'000'000};
  for (int tries = 0; tries < most_tries; ++tries) {
    execve(argv[0], argv, envp);
    if (errno != ETXTBSY) return;
    nanosleep(&pause, nullptr);
  }
}

// Starts the command in `folder`, in a process group of its own, with no signal blocked and with
// `streams` as its descriptors from 0 on, none of which they may be already. The caller must handle
// and ignore no signal. The command inherits resource limits, so this changes the caller's.
pid_t spawn(const RunRequest& request, const fs::path& folder, std::span<const int> streams) {
  set_stack_limit(request.limits);
  std::vector<std::string> words = request.command;
  words.insert(words.end(), request.arguments.begin(), request.arguments.end());
  std::vector<std::string> settings = request.environment;
  settings.push_back("TMPDIR=" + folder.string());
  settings.push_back("PWD=" + folder.string());
  const bool is_confined = request.isolation == Isolation::sandbox;
  if (is_confined) {
    settings.insert(settings.end(), {"HOME=" + folder.string(), confined_path(request.readable)});
    // A confined program cannot open the file for its trace by itself. See
    // fuzzing/runtime/hooks.cpp.
    constexpr int trace_descriptor = 200;
    for (const std::string& setting : request.environment) {
      if (variable_of(setting) != "CROSSCHECK_TRACE" || fcntl(trace_descriptor, F_GETFD) >= 0)
        continue;
      const char* const path = &setting[setting.find('=') + 1];
      dup2(Descriptor(open(path, O_RDWR | O_CLOEXEC), "open a trace").get(), trace_descriptor);
    }
  }
  const FileRules* const volatile rules = is_confined ? &prepare_sandbox(request, folder) : nullptr;
  std::vector<char*> argv = pointers_to(words);
  std::vector<char*> envp = environment_with(settings, is_confined);
  argv.push_back(nullptr);
  envp.push_back(nullptr);

  // posix_spawn would reset each of the 64 signals anew, which is a tenth of a small program's run.
  volatile int error = 0;
  // NOLINTNEXTLINE(bugprone-unsafe-functions): the parent waits just as it does in posix_spawn.
  const pid_t child = vfork();
  if (child == 0) {
    exec_child(argv.data(), envp.data(), folder.c_str(), streams, rules);
    error = errno;
    _exit(1);
  }
  if (child < 0) error = errno;
  if (child > 0 && error != 0) waitpid(child, nullptr, 0);
  if (error != 0) throw_system_error("run " + shown(words[0]), error);
  return child;
}

// To open a pipe does not wait for its other end, but to read and write it does.
Descriptor open_stream(const fs::path& path, int access) {
  Descriptor stream(open(path.c_str(), access | O_NONBLOCK | O_CLOEXEC), "open a program's stream");
  fcntl(stream.get(), F_SETFL, 0);
  return stream;
}

}  // namespace

Capture::Capture() { fcntl(reader(), F_SETFL, O_NONBLOCK); }

bool Capture::read_some() {
  std::array<char, std::size_t{1} << 16> buffer;
  const ssize_t size = read(reader(), buffer.data(), buffer.size());
  if (size > 0) text_.append(buffer.data(), size);
  return size > 0;
}

Process::Process(const RunRequest& request, const fs::path& folder, std::vector<int> more)
    : input(open_stream(
          request.pipes.empty() ? folder / request.file_name : fs::path(request.pipes[0]),
          O_RDONLY)),
      most_tasks(request.isolation == Isolation::sandbox ? most_confined_tasks() : INT_MAX) {
  std::optional<Descriptor> output;
  if (!request.pipes.empty()) output.emplace(open_stream(request.pipes[1], O_WRONLY));
  more.insert(more.begin(), {input.get(), output ? output->get() : out.writer(), err.writer()});
  id = spawn(request, folder, more);
}

}  // namespace crosscheck
