#include "crosscheck/harness/system/sandbox.hpp"

#include <algorithm>
#include <cstring>
#include <span>

#include <fcntl.h>
#include <glob.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

#include "crosscheck/harness/system/linux.hpp"

namespace crosscheck {
namespace {

constexpr std::uint64_t read_file_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE;
constexpr std::uint64_t read_rights = read_file_rights | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t file_rights = read_file_rights | LANDLOCK_ACCESS_FS_WRITE_FILE;
// The tool works in the scratch folder too, and must not be led astray or held up there.
constexpr std::uint64_t special_file_rights =
    LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_CHAR |
    LANDLOCK_ACCESS_FS_MAKE_BLOCK;

// Not all of /usr and /etc, where people keep projects and secrets. Of other processes, Landlock
// leaves only that visible in /proc which every user may see.
constexpr const char* system_files =
    "{/{,usr/,usr/local/}{bin,sbin,lib,lib64,libexec,include},/usr/share,/nix/store,/proc,"
    "/sys/{devices/system,fs/cgroup,kernel/mm},/dev/{random,urandom},"
    "/etc/{ld.so.cache,ld.so.conf,ld.so.conf.d,localtime,timezone,passwd,group,nsswitch.conf,"
    "ssl/openssl.cnf,crypto-policies,mono,java*,py*}}";

long landlock_version() {
  return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

// The first version has 13 rights. The second adds that of moving a file to another folder.
std::uint64_t all_rights() {
  static const std::uint64_t all = (std::uint64_t{1} << (landlock_version() > 1 ? 14 : 13)) - 1;
  return all;
}

int create_ruleset() {
  require_sandbox();
  const landlock_ruleset_attr handled = {.handled_access_fs = all_rights()};
  return static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
}

}  // namespace

void require_sandbox() {
  if (landlock_version() > 0) return;
  throw_no_sandbox(std::string("Landlock, of Linux 5.13 and later, is not to be had (") +
                   std::strerror(errno) + ')');
}

void throw_no_sandbox(const std::string& cause) {
  throw Error("other people's programs cannot be confined here: " + cause +
              ". If you trust them, give --no-sandbox to run them as you");
}

// Runtimes start some threads for each core.
int most_confined_tasks() {
  static const int most = 256 + 4 * available_cores();
  return most;
}

std::vector<std::string> runtime_files(const fs::path& tool) {
  std::error_code absent;
  std::vector<std::string> files;
  // A link, as in a virtual environment, may have a library at each of its ends.
  for (const fs::path& file : {tool, fs::canonical(tool, absent)}) {
    files.push_back(file);
    const fs::path folder = file.parent_path();
    const fs::path prefix = folder.parent_path();
    if (fs::exists(folder / "host/fxr", absent)) files.push_back(folder);  // That of .NET.
    if (folder.filename() != "bin") continue;
    if (fs::exists(prefix / "pkg/tool", absent)) files.push_back(prefix);  // That of Go.
    for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg",
                             "conf/security", "etc/mono", "ssl/openssl.cnf", "build.txt", "Cellar",
                             "x86_64-conda-linux-gnu", "aarch64-conda-linux-gnu"}) {
      if (fs::exists(prefix / part, absent)) files.push_back(prefix / part);
    }
  }
  return files;
}

FileRules::FileRules(const std::vector<std::string>& readable)
    : ruleset_(create_ruleset(), "set up the sandbox") {
  glob_t found = {};
  glob(system_files, GLOB_BRACE | GLOB_NOSORT, nullptr, &found);
  for (const char* path : std::span(found.gl_pathv, found.gl_pathc)) allow(path, read_rights);
  globfree(&found);
  for (const std::string& path : readable) allow(path.c_str(), read_rights);
  for (const char* device : {"/dev/null", "/dev/zero", "/dev/full"}) allow(device, file_rights);
}

void FileRules::allow_scratch(const fs::path& folder) const {
  allow(folder.c_str(), all_rights() & ~special_file_rights);
}

bool FileRules::enforce() const {
  return syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0;
}

void FileRules::allow(const char* path, std::uint64_t rights) const {
  const int file = open(path, O_PATH | O_CLOEXEC);
  if (file < 0) return;
  // Anything but a folder refuses the rights that only a folder can have.
  for (const std::uint64_t tried : {rights, rights & file_rights}) {
    const landlock_path_beneath_attr rule = {tried, file};
    const int ruleset = ruleset_.get();
    if (syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0) break;
  }
  close(file);
}

}  // namespace crosscheck
