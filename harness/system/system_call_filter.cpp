// The seccomp half of the sandbox. The kernel refuses some calls outright. Those that depend on
// more than their arguments wait for the broker, a thread of the supervisor that is not filtered.
#include <array>
#include <cstring>
#include <future>
#include <memory>
#include <thread>

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/sockios.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/uio.h>
#include <sys/un.h>

#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/harness/system/sandbox.hpp"
#include "crosscheck/judge/verdict.hpp"

namespace crosscheck {
namespace {

// These would reach other processes or the user's keys, or get around another rule.
constexpr std::string_view absent_calls =
    "io_uring_setup openat2 truncate pidfd_send_signal perf_event_open bpf add_key keyctl "
    "request_key shmget shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl "
    "mq_open mq_unlink inotify_add_watch fanotify_mark syslog unshare setns";
// Right programs make these on their own files and processes, but Landlock would let them through
// to anyone's. So they succeed and do nothing.
constexpr std::string_view ignored_calls =
    "chmod fchmod fchmodat chown fchown lchown fchownat utime utimes futimesat utimensat setxattr "
    "lsetxattr fsetxattr removexattr lremovexattr fremovexattr setpriority ioprio_set setsid "
    "sched_setaffinity sched_setattr sched_setparam sched_setscheduler";
constexpr std::string_view brokered_calls =
    "kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo setpgid connect link linkat unlink "
    "unlinkat";
// Calls that came after Linux 6.1 are absent too, since some change a file's attributes.
constexpr int first_new_call = 451;
constexpr int last_new_call = 511;

// The kernel ignores the upper half of an int, so a rule has to as well.
scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value, scmp_datum_t mask = 0xFFFFFFFF) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

void require_success(int result) {
  if (result < 0) throw_no_sandbox(std::string("seccomp failed (") + std::strerror(-result) + ')');
}

// Returns the descriptor on which the brokered calls arrive.
int load_filter() {
  const std::unique_ptr<void, void (*)(void*)> filter(seccomp_init(SCMP_ACT_ALLOW),
                                                      seccomp_release);
  const auto add = [&](std::uint32_t action, int call, auto... conditions) {
    if (call < 0) return;  // This architecture lacks it.
    const std::array<scmp_arg_cmp, sizeof...(conditions)> all = {conditions...};
    require_success(seccomp_rule_add_array(filter.get(), action, call, all.size(), all.data()));
  };
  const auto add_each = [&](std::uint32_t action, std::string_view names) {
    for (const std::string_view name : tokens(names)) {
      add(action, seccomp_syscall_resolve_name(std::string(name).c_str()));
    }
  };
  constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EACCES);
  add_each(SCMP_ACT_ERRNO(ENOSYS), absent_calls);
  add_each(SCMP_ACT_ERRNO(0), ignored_calls);
  add_each(SCMP_ACT_NOTIFY, brokered_calls);
  for (int call = first_new_call; call <= last_new_call; ++call) add(SCMP_ACT_ERRNO(ENOSYS), call);

  // Only Unix sockets are left, and none that can send to an address without connecting.
  constexpr int type_mask = 0xF;
  for (const int call : {SCMP_SYS(socket), SCMP_SYS(socketpair)}) {
    add(refuse, call, scmp_arg_cmp{0, SCMP_CMP_NE, AF_UNIX});
    for (const int type : {SOCK_DGRAM, SOCK_RAW})
      add(refuse, call, argument_is(1, type, type_mask));
  }
  for (const auto& [call, flags] : {std::pair(SCMP_SYS(open), 1), {SCMP_SYS(openat), 2}}) {
    add(SCMP_ACT_NOTIFY, call, argument_is(flags, O_RDWR, O_ACCMODE));
    // Landlock does not take these two for writing.
    add(refuse, call, argument_is(flags, O_ACCMODE, O_ACCMODE));
    add(refuse, call, argument_is(flags, O_RDONLY | O_TRUNC, O_ACCMODE | O_TRUNC));
  }
  // The owner of a descriptor is sent signals.
  for (const int set : {F_SETOWN, F_SETOWN_EX}) add(refuse, SCMP_SYS(fcntl), argument_is(1, set));
  for (const int set : {FIOSETOWN, SIOCSPGRP}) add(refuse, SCMP_SYS(ioctl), argument_is(1, set));
  add(refuse, SCMP_SYS(prlimit64), scmp_arg_cmp{0, SCMP_CMP_NE, 0});

  // Or older kernels would slow the program down, to protect it from others.
  seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_SSB, 1);
  seccomp_attr_set(filter.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);  // A tree, which loads faster.
  seccomp_attr_set(filter.get(), SCMP_FLTATR_API_SYSRAWRC, 1);
  require_success(seccomp_load(filter.get()));
  return seccomp_notify_fd(filter.get());
}

// Copies from or to the caller's memory, by process_vm_readv or process_vm_writev.
bool transfer(auto move, const seccomp_notif& call, int argument, void* ours, std::size_t size) {
  const iovec local = {ours, size};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address in another process.
  const iovec remote = {reinterpret_cast<void*>(call.data.args[argument]), size};
  return move(static_cast<pid_t>(call.pid), &local, 1, &remote, 1, 0) > 0;
}

// The C library keeps semaphores in /dev/shm, which all users share. The path is changed to one of
// the same length in the current folder. Landlock still judges whatever the call then opens.
void redirect_shared_memory(const seccomp_notif& call, int argument) {
  std::string own = ".dev-shm-";
  std::string start(own.size(), '\0');
  transfer(process_vm_readv, call, argument, start.data(), start.size());
  if (start == "/dev/shm/") transfer(process_vm_writev, call, argument, own.data(), own.size());
}

// Connects to a socket in the scratch folder, as Python's multiprocessing does, and returns errno.
// The broker makes the connection itself, since the caller could change the address once checked.
int connect_within(const fs::path& scratch, int listener, const seccomp_notif& call) try {
  sockaddr_un address = {};
  transfer(process_vm_readv, call, 1, &address,
           std::min<std::size_t>(call.data.args[2], sizeof address - 1));
  const Descriptor file(open(address.sun_path, O_PATH | O_CLOEXEC), "find a socket");
  if (!fs::read_symlink(path_of(file)).native().starts_with(scratch.native() + '/')) return EACCES;
  address = {.sun_family = AF_UNIX};
  path_of(file).native().copy(address.sun_path, sizeof address.sun_path - 1);
  const Descriptor ours(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), "connect");
  if (connect(ours.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) return errno;
  fcntl(ours.get(), F_SETFL, 0);
  const seccomp_notif_addfd swap = {call.id, SECCOMP_ADDFD_FLAG_SETFD,
                                    static_cast<std::uint32_t>(ours.get()),
                                    static_cast<std::uint32_t>(call.data.args[0]), O_CLOEXEC};
  return ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &swap) < 0 ? errno : 0;
} catch (const std::runtime_error&) {
  return EACCES;
}

seccomp_notif_resp answer(const fs::path& scratch, int listener, const seccomp_notif& call) {
  const seccomp_notif_resp proceed = {.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
  const pid_t group = getpgid(static_cast<pid_t>(call.pid));
  if (group == getpid()) return proceed;
  const auto redirecting = [&](std::initializer_list<int> paths) {
    for (const int argument : paths) redirect_shared_memory(call, argument);
    return proceed;
  };
  switch (call.data.nr) {
    case SCMP_SYS(open):
    case SCMP_SYS(unlink):
      return redirecting({0});
    case SCMP_SYS(openat):
    case SCMP_SYS(unlinkat):
      return redirecting({1});
    case SCMP_SYS(link):
      return redirecting({0, 1});
    case SCMP_SYS(linkat):
      return redirecting({1, 3});
    case SCMP_SYS(connect):
      return {.id = call.id, .error = -connect_within(scratch, listener, call)};
    case SCMP_SYS(setpgid):
      // A program stays in one group, so that one signal ends all of it however fast it forks.
      return {.id = call.id};
    default:
      const auto target = static_cast<pid_t>(call.data.args[0]);
      const bool is_own = target == 0 || target == -group || getpgid(target) == group;
      return is_own ? proceed : seccomp_notif_resp{.id = call.id, .error = -ESRCH};
  }
}

void broker(const fs::path& scratch, std::future<int> loaded) {
  const int listener = loaded.get();
  if (listener < 0) return;
  while (true) {
    seccomp_notif call = {};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) continue;  // Its caller has gone.
    seccomp_notif_resp response = answer(scratch, listener, call);
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
  }
}

// The supervisor counts a program's processes now and then. This stops a burst in between, for all
// but root. The kernel counts all of the user's, so it leaves room for the rest of the machine.
void cap_processes() {
  constexpr rlim_t room = 4096;
  struct sysinfo machine = {};
  rlimit limit = {};
  sysinfo(&machine);
  getrlimit(RLIMIT_NPROC, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_max, machine.procs + room);
  setrlimit(RLIMIT_NPROC, &limit);
}

}  // namespace

void filter_system_calls(const fs::path& scratch) {
  cap_processes();
  std::promise<int> loaded;
  std::thread(broker, scratch, loaded.get_future()).detach();
  try {
    // Root's programs get no capabilities, and the filter keeps them from gaining any.
    __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none = {};
    if (syscall(SYS_capset, &header, none.data()) != 0) throw_no_sandbox("capset failed");
    loaded.set_value(load_filter());
  } catch (const Error&) {
    loaded.set_value(-1);
    throw;
  }
}

}  // namespace crosscheck
