// Warm starts by a fork, and what the pool does about any warm run.
#include <future>
#include <set>

#include "crosscheck/tests/harness/programs/pooled.hpp"

namespace crosscheck::test {
namespace {

constexpr const char* python_echo = "import sys\nprint(input() + ''.join(sys.argv[1:]))\n";

TEST(WarmStart, GivesEachNativeCaseNewGlobalsAndConstructors) {
  Pooled program("a.cpp", R"(#include <cstdio>
    int runs, read, write;
    struct Early { Early() { scanf("%d", &read); } ~Early() { puts(""); } } early;
    int main(int, char** argv) { printf("%d%s%s", read + runs++, argv[1], argv[2]); })");
  EXPECT_EQ(program.echoes(), all_warm);
}

TEST(WarmStart, FollowsAChangeInTheNumberOfArguments) {
  Pooled program("a.c", "int main(int n, char** v) { printf(\"%d %s\", n, v[n - 1]); }");
  for (int count = 1; count < 8; ++count) {
    const std::string word(count, 'x');
    EXPECT_EQ(program->run(job_of("", Strings(count, word))).out,
              std::to_string(count + 1) + ' ' + word);
  }
  EXPECT_TRUE(program->is_warm());
  const std::string long_word(5000, 'y');
  EXPECT_EQ(program->run(job_of("", {long_word})).out, "2 " + long_word);
}

TEST(WarmStart, GivesEachPythonCaseNewModulesAndAFullShutdown) {
  Pooled program("a.py", R"(import atexit, math, os, sys, threading
assert __name__ == "__main__" and not hasattr(math, "mark") and os.listdir() == ["input.txt"]
math.mark = open("left", "w")
atexit.register(print)
threading.Thread(target=lambda: print(input(), *sys.argv[1:], sep="", end="")).start()
sys.exit())");
  EXPECT_EQ(program.echoes(), all_warm);
}

TEST(WarmStart, DrawsOtherRandomNumbersForEachCase) {
  Pooled program("a.py", "import random\nprint(random.getrandbits(64))");
  std::set<std::string> outputs;
  for (int run = 0; run < 7; ++run) outputs.insert(program->run(job_of("")).out);
  EXPECT_EQ(outputs.size(), 7);
  EXPECT_TRUE(program->is_warm());
}

TEST(WarmStart, IsOnlyForPythonThatCannotSeeTheOrderOfASet) {
  for (const char* code : {"s = set('ab'); t = s; list(t)", "[x for x in {'a'}]", "hash('a')",
                           "{1: 2}.keys() & {}.keys()", "max(set('ab'), key=len)"}) {
    EXPECT_EQ(Pooled("a.py", std::string(python_echo) + code).echoes(), 0) << code;
  }
  const std::string blind = "s = set(); s.add('a'); 'a' in s; len(s); sorted({'b'})";
  EXPECT_EQ(Pooled("a.py", python_echo + blind).echoes(), all_warm);
}

TEST(WarmStart, PassesFilesAndExitCodes) {
  Pooled program("a.py", "open('note', 'w').write(open('answer').read())\nraise SystemExit(42)");
  RunResult result;
  for (const std::string text : {"long text", "a", "b", "c", "d"}) {
    Job job = job_of("");
    job.files = {{"answer", text}};
    job.wanted_files = {"note"};
    job.normal_codes = {42, 43};
    result = program->run(job);
    EXPECT_EQ(result.status.code, 42);
    EXPECT_EQ(result.files["note"], text);
  }
  EXPECT_EQ(result.start, Start::warm);
}

TEST(WarmStart, TakesEachFailureFromAFreshProcessAndCarriesOn) {
  Pooled program("a.c", R"(#include <stdio.h>
    int main(int n, char** v) {
      scanf("%d", &n);
      if (n == -1) abort();
      if (n == -2) for (;;) puts("more");
      if (n == -3) for (;;);
      if (n == -4 && fork() == 0) { usleep(20000); return puts("late"); }
      if (n >= 0) printf("%d%s%s\n", n, v[1], v[2]);
    })");
  for (const auto& [input, ending] : {std::pair("-1", Ending::signalled),
                                      {"-2", Ending::output_limit},
                                      {"-3", Ending::cpu_limit},
                                      {"-4", Ending::exited}}) {
    Job job = job_of(input);
    if (ending == Ending::cpu_limit) job.limits.cpu_seconds = 0.1;
    const RunResult result = program->run(job);
    EXPECT_EQ(result.status.ending, ending);
    EXPECT_TRUE(result.start == Start::fresh || ending == Ending::exited);
    EXPECT_GT(program.echoes(), 0) << input;
  }
}

TEST(WarmStart, IsGivenUpForAProgramThatItChanges) {
  Pooled program(
      "a.py", std::string("import sys\nif sys._getframe().f_back: print('warm')\n") + python_echo);
  EXPECT_EQ(program.echoes(), 0);
  EXPECT_FALSE(program->is_warm());
}

TEST(WarmStart, IsGivenUpOnceAConfirmationDiffers) {
  Pooled program("a.py", std::string("import sys\nif len(sys.argv) == 1: "
                                     "exit(print(sys._getframe().f_back is None))\n") +
                             python_echo);
  EXPECT_EQ(program.echoes(), all_warm);
  program->run(job_of("1", {"x"}));  // The eighth is checked.
  const RunResult warm = program->run(job_of(""));
  EXPECT_EQ(warm.out, "False\n");
  EXPECT_EQ(program->confirm(job_of(""), warm).out, "True\n");
  EXPECT_FALSE(program->is_warm());
}

TEST(WarmStart, ServesManyThreads) {
  Pooled program("a.py", python_echo);
  std::array<std::future<int>, 3> threads;
  for (auto& thread : threads) {
    thread = std::async(std::launch::async, [&] { return program.echoes(); });
  }
  int warm = 0;
  for (auto& thread : threads) warm += thread.get();
  EXPECT_EQ(warm, 21 - 6);  // Runs 1 to 4, 8 and 16 are checked.
}

}  // namespace
}  // namespace crosscheck::test
