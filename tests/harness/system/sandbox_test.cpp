// Each forbidden act is also done outside the sandbox, to show that the check can fail.
#include <csignal>

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

#include "crosscheck/harness/programs/runner.hpp"

namespace crosscheck::test {
namespace {

constexpr RunLimits roomy = {20, 20, 2048 * megabyte, megabyte};

RunResult run_bash(const std::string& script, RunLimits limits = roomy) {
  return Runner(Isolation::sandbox).run({.command = {"/bin/bash", "-c", script}, .limits = limits});
}

RunResult run_python(Isolation isolation, const std::string& code) {
  return Runner(isolation).run(
      {.command = {"/usr/bin/python3", "-c", "import fcntl, os, resource, socket\n" + code},
       .limits = roomy});
}

void expect_only_unconfined(const std::string& code) {
  const RunResult confined = run_python(Isolation::sandbox, "print('started')\n" + code);
  EXPECT_EQ(confined.out, "started\n") << confined.err;
  EXPECT_FALSE(confined.status.succeeded()) << code;
  const RunResult free = run_python(Isolation::none, code);
  EXPECT_TRUE(free.status.succeeded()) << code << free.err;
}

TEST(Sandbox, KeepsAProgramToItsScratchFolder) {
  EXPECT_EQ(run_bash("mkdir a; echo inside >own; mv own a; cat ~/a/own >/dev/stdout").out,
            "inside\n");
  const TemporaryFolder outside;
  const fs::path file = outside.path() / "file";
  for (const char* act :
       {"open(f).read()", "os.listdir(os.path.dirname(f))", "open(f, 'a')", "open(f + '2', 'w')",
        "os.truncate(f, 0)", "os.open(f, os.O_RDONLY | os.O_TRUNC)", "os.open(f, 3)",
        "os.remove(f)", "os.link(f, 'mine')", "os.symlink(f, 'mine')",
        "os.chmod(f, 0o400); assert os.stat(f).st_mode & 0o777 == 0o400",
        "os.utime(f, (1, 1)); assert os.stat(f).st_mtime == 1"}) {
    fs::remove(file);
    write_file(file, "answer");
    expect_only_unconfined("f = '" + file.string() + "'\n" + act);
  }
}

TEST(Sandbox, KeepsSharedMemoryInTheScratchFolder) {
  const TemporaryFolder unique;
  const fs::path shared = "/dev/shm" / unique.path().filename();
  EXPECT_TRUE(
      run_python(Isolation::sandbox, "open('" + shared.string() + "', 'w+')").status.succeeded());
  EXPECT_FALSE(fs::remove(shared));
}

TEST(Sandbox, CannotReachAListenerOfThisTest) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM, 0), "open a socket");
  sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.get(), 4), 0);
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  expect_only_unconfined("socket.create_connection(('127.0.0.1', " +
                         std::to_string(ntohs(address.sin_port)) + "))");
}

TEST(Sandbox, CannotReachASocketFileOfThisTest) {
  const TemporaryFolder outside;
  const std::string path = outside.path() / "socket";
  const Descriptor listener(socket(AF_UNIX, SOCK_STREAM, 0), "open a socket");
  sockaddr_un address = {.sun_family = AF_UNIX};
  path.copy(address.sun_path, sizeof address.sun_path - 1);
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
  ASSERT_EQ(listen(listener.get(), 4), 0);
  expect_only_unconfined("socket.socket(socket.AF_UNIX).connect('" + path + "')");
  expect_only_unconfined("socket.socketpair(type=socket.SOCK_DGRAM)");
}

TEST(Sandbox, LeavesTheToolAndItsEnvironmentOutOfReach) {
  setenv("CROSSCHECK_TEST_SECRET", "1", 1);
  expect_only_unconfined("os.environ['CROSSCHECK_TEST_SECRET']");
  for (const std::string& tool : {std::to_string(getpid()), std::string("os.getppid()")}) {
    for (const char* act :
         {"os.kill(p, 0)", "os.killpg(os.getpgid(p), 0)", "open(f'/proc/{p}/environ').read()",
          "open(f'/proc/{p}/mem')", "resource.prlimit(p, resource.RLIMIT_CORE)",
          "fcntl.fcntl(1, fcntl.F_SETOWN, p)"}) {
      expect_only_unconfined("p = " + tool + '\n' + act);
    }
  }
}

TEST(Sandbox, BoundsTheNumberOfProcesses) {
  const RunResult run =
      run_bash("for _ in $(seq $((300 + 4 * $(nproc)))); do sleep 9 & done; wait");
  EXPECT_EQ(run.status.ending, Ending::signalled);
  EXPECT_NE(run.err.find("processes and threads"), std::string::npos);
}

TEST(Sandbox, LetsProcessesWorkTogether) {
  for (const std::string method : {"fork", "spawn", "forkserver"}) {
    const RunResult run =
        run_python(Isolation::sandbox,
                   "import multiprocessing\n"
                   "m = multiprocessing.get_context('" +
                       method +
                       "')\n"
                       "with m.Pool(2) as pool, m.Manager() as manager:\n"
                       "  print(pool.map(abs, manager.list([-1, -2])), m.Value('i', 3).value)");
    EXPECT_EQ(run.out, "[1, 2] 3\n") << method << run.err;
  }
}

TEST(Sandbox, KeepsSignalsAndLimitsVisible) {
  const RunStatus crash = run_bash("kill -SEGV $$").status;
  EXPECT_EQ(crash.ending, Ending::signalled);
  EXPECT_EQ(crash.code, SIGSEGV);
  const auto ending = [](const std::string& script) {
    return run_bash(script, {0.5, 0.5, 48 * megabyte, megabyte}).status.ending;
  };
  EXPECT_EQ(ending("while :; do :; done"), Ending::cpu_limit);
  EXPECT_EQ(ending("sleep 600"), Ending::idle_limit);
  EXPECT_EQ(ending("tail /dev/zero"), Ending::memory_limit);
  EXPECT_EQ(ending("yes"), Ending::output_limit);
  EXPECT_EQ(ending("setsid sleep 600 &"), Ending::exited);
}

}  // namespace
}  // namespace crosscheck::test
