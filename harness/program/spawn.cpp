#include "crosscheck/harness/program/spawn.hpp"

#include <algorithm>
#include <csignal>

#include <spawn.h>
#include <sys/resource.h>

#include "crosscheck/harness/program/descriptor.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t least_stack = 128 * megabyte;
constexpr std::uint64_t most_stack = 1024 * megabyte;
constexpr std::uint64_t most_file = 256 * megabyte;

void set_limit(int resource, std::uint64_t value) {
  rlimit limit = {};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min<rlim_t>(value, limit.rlim_max);
  setrlimit(resource, &limit);
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  return pointers;
}

std::vector<char*> environment_with(std::vector<std::string>& settings) {
  std::vector<char*> all = pointers_to(settings);
  for (char** inherited = environ; *inherited != nullptr; ++inherited) {
    const std::string_view entry = *inherited;
    const std::string_view name = entry.substr(0, entry.find('=') + 1);
    const auto replaces = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::ranges::none_of(settings, replaces)) all.push_back(*inherited);
  }
  return all;
}

}  // namespace

pid_t spawn(const RunRequest& request, const fs::path& folder, std::array<int, 3> streams) {
  // As on a judge, the stack may take all of the memory.
  set_limit(RLIMIT_STACK, std::clamp(request.limits.memory_bytes, least_stack, most_stack));
  set_limit(RLIMIT_FSIZE, most_file);
  set_limit(RLIMIT_CORE, 0);

  std::vector<std::string> words = request.command;
  std::vector<std::string> settings = request.environment;
  settings.push_back("TMPDIR=" + folder.string());
  settings.push_back("PWD=" + folder.string());
  std::vector<char*> argv = pointers_to(words);
  std::vector<char*> envp = environment_with(settings);
  argv.push_back(nullptr);
  envp.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
  for (int target = 0; target < std::ssize(streams); ++target) {
    posix_spawn_file_actions_adddup2(&actions, streams[target], target);
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t child = 0;
  const int error = posix_spawn(&child, argv[0], &actions, &attributes, argv.data(), envp.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw_system_error("run " + shown(words[0]), error);
  return child;
}

}  // namespace crosscheck
