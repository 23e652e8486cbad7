#include "crosscheck/harness/programs/runner.hpp"

#include <csignal>
#include <future>
#include <thread>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/tests/support/sanitised.hpp"

namespace crosscheck {
namespace {

constexpr RunLimits roomy = {20, 20, 256 * megabyte, megabyte};

RunRequest shell(const std::string& script, RunLimits limits = roomy, std::string input = "") {
  return {.command = {"/bin/sh", "-c", script}, .file_text = std::move(input), .limits = limits};
}

RunResult run_shell(const std::string& script, RunLimits limits = roomy, std::string input = "") {
  return Runner().run(shell(script, limits, std::move(input)));
}

bool is_alive(const std::string& process) { return fs::exists("/proc/" + process); }

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

template <class Condition>
bool eventually(Condition holds) {
  for (int tries = 0; tries < 3000 && !holds(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return holds();
}

TEST(Runner, GivesBothStreamsAndTheExitCode) {
  const RunResult result = run_shell("cat; echo oops >&2; exit 7", roomy, "1 2\n");
  EXPECT_EQ(result.out, "1 2\n");
  EXPECT_EQ(result.err, "oops\n");
  EXPECT_EQ(result.status.ending, Ending::exited);
  EXPECT_EQ(result.status.code, 7);
}

TEST(Runner, OffersTheInputInEveryUsualWay) {
  EXPECT_EQ(run_shell("cat /dev/stdin input.txt >/dev/stdout", roomy, "x").out, "xx");
}

TEST(Runner, DoesNotMindInputThatIsClosedOrUnread) {
  const std::string large(4 * megabyte, 'x');
  EXPECT_EQ(run_shell("exec <&-; echo closed", roomy, large).out, "closed\n");
  EXPECT_EQ(run_shell("echo unread", roomy, large).out, "unread\n");
}

TEST(Runner, TellsTheSignalOfACrash) {
  const RunStatus status = run_shell("kill -SEGV $$").status;
  EXPECT_EQ(status.ending, Ending::signalled);
  EXPECT_EQ(status.code, SIGSEGV);
}

TEST(Runner, SurvivesAProgramThatKillsItsGroup) {
  Runner runner;
  EXPECT_EQ(runner.run(shell("kill -KILL 0")).status.code, SIGKILL);
  EXPECT_EQ(runner.run(shell("echo next")).out, "next\n");
}

TEST(Runner, ReportsTheLossOfItsSupervisor) { EXPECT_THROW(run_shell("kill -KILL $PPID"), Error); }

TEST(Runner, ReportsAProgramThatCannotStart) {
  Runner runner;
  EXPECT_THROW(runner.run({.command = {"/no/such/program"}, .limits = roomy}), Error);
  EXPECT_TRUE(runner.run(shell("true")).status.succeeded());
}

TEST(Runner, StopsEndlessLoopsAlsoInChildren) {
  const RunLimits limits = {0.05, 20, roomy.memory_bytes, megabyte};
  for (const char* script : {"while :; do :; done", "exec >&- 2>&-; while :; do :; done",
                             "(while :; do :; done) & wait"}) {
    const RunStatus status = run_shell(script, limits).status;
    EXPECT_EQ(status.ending, Ending::cpu_limit) << script;
    EXPECT_GT(status.cpu_seconds, limits.cpu_seconds);
  }
}

TEST(Runner, CountsSleepAsIdleTimeOnly) {
  EXPECT_TRUE(run_shell("sleep 0.3", {0.2, 20, roomy.memory_bytes, megabyte}).status.succeeded());
  const RunLimits impatient = {20, 0.1, roomy.memory_bytes, megabyte};
  EXPECT_EQ(run_shell("sleep 600", impatient).status.ending, Ending::idle_limit);
  EXPECT_EQ(run_shell("kill -STOP $$", impatient).status.ending, Ending::idle_limit);
}

TEST(Runner, DoesNotCountWorkAsIdleTime) {
  const RunLimits limits = {0.4, 0.15, roomy.memory_bytes, megabyte};
  EXPECT_EQ(run_shell("while :; do :; done", limits).status.ending, Ending::cpu_limit);
}

TEST(Runner, StopsEndlessOutput) {
  EXPECT_EQ(run_shell("yes").status.ending, Ending::output_limit);
  EXPECT_EQ(run_shell("exec truncate -s 1G file").status.ending, Ending::output_limit);
}

TEST(Runner, KeepsBothEndsOfALongStandardErrorAndLetsItPass) {
  const RunResult result = run_shell("{ echo first; yes | head -c 3000000; echo last; } >&2");
  EXPECT_TRUE(result.status.succeeded());
  EXPECT_TRUE(result.err.starts_with("first\n"));
  EXPECT_TRUE(result.err.ends_with("last\n"));
  EXPECT_LT(result.err.size(), 100'000);
}

TEST(Runner, StopsAProgramThatHoardsMemory) {
  const RunLimits limits = {20, 20, 32 * megabyte, megabyte};
  EXPECT_EQ(run_shell("exec tail /dev/zero", limits).status.ending, Ending::memory_limit);
}

TEST(Runner, DoesNotChargeTheProgramForItsParentsMemory) {
  const std::string ballast(96 * megabyte, 'x');
  const RunStatus status = run_shell("true", {20, 20, 16 * megabyte, megabyte}).status;
  EXPECT_TRUE(status.succeeded()) << status.peak_bytes << " bytes, beside " << ballast.size();
}

TEST(Runner, MeasuresASmallProgramInALargeToolAndAfterALargeRun) {
  std::string large(64 * megabyte, 'x');
  large.back() = 'y';
  Runner runner;
  EXPECT_TRUE(runner.run(shell("cat", {20, 20, 16 * megabyte, large.size()}, large)).out == large);
  EXPECT_LT(runner.run(shell("true")).status.peak_bytes, 16 * megabyte);
  // So brief a run may end before any sample, and then only the kernel's record tells its peak.
  // That record starts from the size of the supervisor, which ASan makes large.
  const int size = test::is_sanitised ? 600 : 40;
  const std::string brief = "dd if=/dev/zero of=/dev/null count=1 bs=" + std::to_string(size) + 'M';
  const RunStatus status = runner.run(shell(brief, {20, 20, 1024 * megabyte, megabyte})).status;
  EXPECT_NEAR(status.peak_bytes, (size + 4) * megabyte, 4 * megabyte);
}

TEST(Runner, BringsFurtherFilesAndFetchesTheWantedOnes) {
  Runner runner;
  RunRequest request = shell("cat - answer sub/output >message; mkfifo pipe; ln -s answer link");
  request.file_text = "1";
  request.files = {{"answer", "2"}, {"sub/output", "3"}};
  request.wanted_files = {"message", "absent", "pipe", "link"};
  EXPECT_EQ(runner.run(request).files, Files({{"message", "123"}}));
  EXPECT_EQ(runner.run(shell("ls -A")).out, "input.txt\n");
}

TEST(Runner, SetsAndUnsetsVariables) {
  RunRequest request = shell("echo $NEW ${HOME-unset}");
  request.environment = {"NEW=a=b", "HOME"};
  EXPECT_EQ(Runner().run(request).out, "a=b unset\n");
}

TEST(RunnerPool, ServesManyThreadsAndOutlivesALostRunner) {
  RunnerPool pool;
  EXPECT_THROW(pool.run(shell("kill -KILL $PPID")), Error);
  const auto echo_often = [&](int thread) {
    for (int run = 0; run < 20; ++run) {
      const std::string input = std::to_string(100 * thread + run);
      EXPECT_EQ(pool.run(shell("cat input.txt", roomy, input)).out, input);
    }
  };
  std::vector<std::future<void>> threads(6);
  for (int at = 0; at < 6; ++at) threads[at] = std::async(std::launch::async, echo_often, at);
  for (std::future<void>& thread : threads) thread.get();
  EXPECT_EQ(pool.run(shell("pwd")).out, pool.run(shell("pwd")).out);
}

TEST(Runner, EndsStrayProcessesAndNoOthers) {
  const pid_t bystander = fork();
  if (bystander == 0) _exit(pause());
  Runner runner;
  for (const char* stray : {"sleep 600 & echo $!", "setsid sleep 600 & echo $!",
                            "(setsid sh -c 'sleep 600 & echo $! >id; wait' &)\n"
                            "until [ -s id ]; do sleep 0.01; done; cat id"}) {
    const RunResult result = runner.run(shell(stray));
    EXPECT_TRUE(result.status.succeeded()) << stray;
    EXPECT_FALSE(is_alive(first_line(result.out))) << stray;
  }
  EXPECT_EQ(waitpid(bystander, nullptr, WNOHANG), 0);
  kill(bystander, SIGKILL);
  waitpid(bystander, nullptr, 0);
}

TEST(Runner, StartsProgramsWithCleanSignalsDescriptorsAndLimits) {
  const auto earlier = signal(SIGPIPE, SIG_IGN);
  const Descriptor leak(fcntl(STDERR_FILENO, F_DUPFD, 40), "copy a descriptor");
  Runner runner;
  signal(SIGPIPE, earlier);

  EXPECT_EQ(runner.run(shell("kill -PIPE $$")).status.code, SIGPIPE);
  EXPECT_EQ(runner.run(shell("kill -TERM $$")).status.code, SIGTERM);
  // The fourth is the one through which ls reads the list.
  EXPECT_EQ(runner.run(shell("exec ls /proc/self/fd")).out, "0\n1\n2\n3\n");
  rlimit stack = {};
  getrlimit(RLIMIT_STACK, &stack);
  const auto kilobytes = std::min<rlim_t>(stack.rlim_max, roomy.memory_bytes) / 1024;
  EXPECT_EQ(runner.run(shell("ulimit -s; ulimit -c")).out, std::to_string(kilobytes) + "\n0\n");
}

TEST(Runner, EmptiesItsFolderWhateverWasDoneToIt) {
  const TemporaryFolder elsewhere;
  const std::string precious = elsewhere.path() / "precious";
  write_file(precious, "keep");
  fs::permissions(precious, fs::perms::owner_read | fs::perms::owner_write);
  const std::vector<std::string> abuses = {
      "touch litter .hidden; echo much longer text >>input.txt",
      "mkdir -p a/b; touch a/b/c; chmod 0 a/b a input.txt .",
      "rm input.txt; mkdir input.txt",
      "ln -sf " + precious + " input.txt",
      "ln -f " + precious + " input.txt",
      R"(rm -r "$PWD")",
      R"(rm -r "$PWD"; ln -s )" + elsewhere.path().string() + R"( "$PWD")"};
  fs::path folder;
  {
    Runner runner;
    folder = runner.folder();
    for (const std::string& abuse : abuses) {
      EXPECT_TRUE(runner.run(shell(abuse)).status.succeeded()) << abuse;
      EXPECT_EQ(runner.run(shell("ls -A; cat", roomy, "new")).out, "input.txt\nnew") << abuse;
    }
    runner.run(shell(abuses[1]));
  }
  EXPECT_FALSE(fs::exists(folder));
  EXPECT_EQ(read_file(precious), "keep");
}

class Interrupt : public testing::TestWithParam<int> {};

TEST_P(Interrupt, LeavesNoProcessAndNoFolder) {
  const TemporaryFolder place;
  const fs::path record = place.path() / "record";
  const pid_t tool = fork();
  if (tool == 0) {
    signal(GetParam(), SIG_DFL);
    try {
      const DeferredInterrupts interrupts;
      run_shell("setsid sleep 600 & printf '%s\\n%s' $! \"$PWD\" >r; mv r " + record.string() +
                "; sleep 600");
    } catch (const Error&) {
      _exit(1);
    }
    _exit(0);
  }
  const auto recorded = [&] { return fs::exists(record) && fs::file_size(record) > 0; };
  EXPECT_TRUE(eventually(recorded));
  kill(tool, GetParam());
  int status = 0;
  waitpid(tool, &status, 0);
  EXPECT_EQ(WTERMSIG(status), GetParam());

  const std::string stray = first_line(read_file(record));
  const fs::path folder = read_file(record).substr(stray.size() + 1);
  const auto cleared = [&] { return !is_alive(stray) && !fs::exists(folder); };
  // Only a tool that is killed outright cannot wait for its supervisors.
  EXPECT_TRUE(GetParam() == SIGKILL ? eventually(cleared) : cleared());
}

INSTANTIATE_TEST_SUITE_P(Signals, Interrupt, testing::Values(SIGINT, SIGTERM, SIGHUP, SIGKILL));

}  // namespace
}  // namespace crosscheck
