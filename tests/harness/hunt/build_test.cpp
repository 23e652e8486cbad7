// What people hand to `hunt`: sources as they come, executables and commands.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "crosscheck/harness/programs/build_cache.hpp"
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/tests/support/doubling.hpp"
#include "hunter.hpp"

namespace crosscheck::test {
namespace {

std::string c_program(const std::string& before = "", const std::string& inside = "") {
  return "#include <stdio.h>\n" + before + "\nint main(void) {\n  int n;\n" + inside +
         "\n  scanf(\"%d\", &n);\n  printf(\"%d\\n\", 2 * n);\n  return 0;\n}\n";
}

class Build : public testing::Test {
 protected:
  Json try_file(const std::string& name, const std::string& text, Words more = {}) {
    hunter.write(name, text);
    more.insert(more.end(), {"--cases", "2", "--", "doubling", name});
    return hunter.report(more);
  }
  void expect_refusal(Words arguments, const std::string& message) {
    arguments.insert(arguments.begin(), "doubling");
    const Outcome outcome = hunter.hunt(arguments);
    EXPECT_EQ(outcome.exit_code, 2) << outcome.out;
    EXPECT_CONTAINS(outcome.err, message);
  }
  // Puts a script in front of the real program of that name, which it knows as $real.
  void shadow(const std::string& name, const std::string& body) {
    const std::string real = find_on_path(name).value_or("");
    hunter.write_script("bin/" + name, "real='" + real + "'\n" + body);
    hunter.environment["PATH"] = hunter.path("bin").string() + ':' + std::getenv("PATH");
  }

  Outcome hunt_under(int resource, rlimit limit, const std::string& file) {
    return hunter.run({"hunt", "doubling", file, "--cases", "2", "--time-limit", "1"}, "", [&] {
      setenv("XDG_CACHE_HOME", hunter.path("cache").c_str(), 1);
      setrlimit(resource, &limit);
    });
  }

  Hunter hunter{full_doubling()};
};

TEST_F(Build, DefinesOnlineJudgeAndGivesALargeStack) {
  Json report = try_file("-my $(answer); 1.c", c_program("", R"(
    volatile char frame[40 << 20];
    frame[0] = 1;
#ifndef ONLINE_JUDGE
    freopen("missing.txt", "r", stdin);
#endif)"));
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["err"], "");
}

TEST_F(Build, OffersInputTxtButWarnsThatTheJudgeDoesNot) {
  Json report = try_file("a.c", c_program("", R"(freopen("input.txt", "r", stdin);)"));
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_CONTAINS(report["err"].get<std::string>(), "fails without a file input.txt");
}

TEST_F(Build, FallsBackToCpp14) {
  Json report =
      try_file("a.cpp", "\xEF\xBB\xBF" + c_program("void f() throw(int) {} // \xB1\xB8\r"));
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_CONTAINS(report["err"].get<std::string>(), "compiles as C++14, but not as C++17");
}

TEST_F(Build, ShowsCompilerErrorsUnderTheUsersFileName) {
  hunter.write("my answer.c", "int main() { return missing; }\n");
  const Outcome outcome = hunter.hunt({"doubling", "my answer.c"});
  EXPECT_EQ(outcome.exit_code, 1);
  EXPECT_CONTAINS(outcome.out, "compile-error");
  EXPECT_CONTAINS(outcome.out, "my answer.c:1:21: error: 'missing' undeclared");
  Json python = try_file("a.py", "print 1\n");
  EXPECT_VERDICT(python, "compile-error");
  EXPECT_CONTAINS(python["compiler_output"].get<std::string>(), "SyntaxError");
}

TEST_F(Build, RunsPythonInCp949WithItsAllowance) {
  Json report =
      try_file("a.txt", "# coding: cp949\r\n\xB1\xB8 = int(input())\r\nprint(2 * \xB1\xB8)\r\n",
               {"--language", "python"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["limits"], Json({{"seconds", 8}, {"megabytes", 1056}}));
}

TEST_F(Build, ObeysTheFirstLineOfAPythonSource) {
  shadow("python2", "echo 'it is second' >&2; exit 1");
  hunter.write("a.py", "#!/usr/bin/env python2\r\nprint(2 * int(input()))");
  expect_refusal({"a.py"}, "python2 does not work: it is second");
  Json report = hunter.report({"doubling", "a.py", "--language", "python", "--cases", "1"});
  EXPECT_VERDICT(report, "no-failure-found");
  hunter.environment["PATH"] = hunter.path("nothing");
  hunter.write("two/main.py", "#! /usr/bin/pypy3");
  hunter.write("two/other.py", "");
  expect_refusal({"two"}, "needs pypy3, which is not on PATH. Its #! line");
}

TEST_F(Build, SanitizersExposeWhatHappensToWork) {
  const std::string source =
      c_program("int cells[4], spare[4]; volatile int end = 4;", "spare[0] = cells[end];");
  hunter.write("a.in", "1\n");
  Json plain = try_file("a.c", source);
  EXPECT_VERDICT(plain, "no-failure-found");
  Json checked = hunter.report({"doubling", "a.c", "--sanitize", "--replay", "a.in"});
  EXPECT_VERDICT(checked, "runtime-error");
  EXPECT_CONTAINS(checked["stderr"].get<std::string>(), "out of bounds");
  EXPECT_CONTAINS(checked["replay"].get<std::string>(), " --sanitize ");
}

TEST_F(Build, CompilesAgainOnlyForAnotherSourceOrCompiler) {
  const std::string tally = hunter.path("tally");
  const auto compiles = [&](const std::string& version, const std::string& name,
                            const std::string& source) {
    shadow("gcc", "[ $1 = --version ] && exec echo " + version + "\nprintf x >>" + tally +
                      "\nexec $real \"$@\"");
    Json report = try_file(name, source);
    EXPECT_VERDICT(report, "no-failure-found");
    return read_file(tally).size();
  };
  EXPECT_EQ(compiles("1", "a.c", c_program()), 1);
  EXPECT_EQ(compiles("1", "b.c", c_program()), 1);
  EXPECT_EQ(compiles("1", "a.c", c_program("int other;")), 2);
  EXPECT_EQ(compiles("2", "a.c", c_program()), 3);
  for (const fs::path& program : files_under(hunter.path("cache"), "main")) fs::remove(program);
  EXPECT_EQ(compiles("2", "a.c", c_program()), 4);
  EXPECT_EQ(compiles("2", "a.c", c_program()), 4);
  for (const fs::path& program : files_under(hunter.path("cache"), "main")) {
    write_file(program, std::string(fs::file_size(program), '\0'));
    fs::permissions(program, fs::perms::owner_all);
  }
  EXPECT_EQ(compiles("2", "a.c", c_program()), 5);
}

TEST_F(Build, GivesTheUsersFlagsToTheCompiler) {
  hunter.write("lib/factor.h", "consteval int factor() { return FACTOR; }");
  const std::string source = edited(c_program("#include <factor.h>"), "2 * n", "factor() * n");
  EXPECT_VERDICT(try_file("a.cpp", source, {"--flags", "-DFACTOR=2 -std=c++20 -I lib"}),
                 "no-failure-found");
  Json wrong = try_file("a.cpp", source, {"--flags", "-DFACTOR=3 -std=c++20 -Ilib"});
  EXPECT_VERDICT(wrong, "wrong-answer");
  EXPECT_CONTAINS(wrong["replay"].get<std::string>(), " --flags '-DFACTOR=3 -std=c++20 -Ilib' ");
  hunter.write("a.py", "");
  expect_refusal({"a.py", "--flags", "-O"}, "--flags needs a C, C++ or Rust source");
}

TEST_F(Build, FindsAtCodersLibraryBesideTheSource) {
  const std::string source = edited(c_program("#include <atcoder/all>"), "2 * n", "twice(n)");
  EXPECT_CONTAINS(try_file("a.c", source)["compiler_output"].get<std::string>(), "ac-library");
  for (const std::string folder : {"one/atcoder", "two/ac-library/atcoder"}) {
    hunter.write(folder + "/all", "#include <atcoder/twice>");
    hunter.write(folder + "/twice", "#include \"atcoder/twice.hpp\"");
    hunter.write(folder + "/twice.hpp", "int twice(int n) { return 2 * n; }");
    EXPECT_VERDICT(try_file(folder.substr(0, 4) + "a.c", source, {"--sandbox"}),
                   "no-failure-found");
  }
}

// The real header takes seconds, so a small one in a system folder stands in for it.
TEST_F(Build, PrecompilesTheHeaderForTheSecondCommandAndKeepsItsMeaning) {
  const std::string header =
      "#include <stdio.h>\n#ifndef BASE\n#define BASE 2\n#endif\n"
      "#ifndef ONCE\n#define ONCE\ninline int factor() { return BASE; }\n#endif\n";
  hunter.write("system/bits/stdc++.h", header);
  shadow("g++", "exec $real -H -isystem " + hunter.path("system").string() + " \"$@\" 2>" +
                    hunter.path("headers").string());
  const auto hunt = [&](const std::string& before, const char* verdict) {
    const std::string program =
        edited(c_program("#include <bits/stdc++.h>"), "2 * n", "factor() * n");
    EXPECT_VERDICT(try_file("a.cpp", before + "\n#include <bits/stdc++.h>\n" + program), verdict);
    return hunter.read("headers").starts_with("! ");  // So GCC marks one that it has used.
  };
  EXPECT_FALSE(hunt("// First", "no-failure-found"));
  EXPECT_TRUE(hunt("// Second", "no-failure-found"));
  EXPECT_FALSE(hunt("#define BASE 3", "wrong-answer"));
  EXPECT_FALSE(hunt("#pragma GCC optimize(3)", "no-failure-found"));
  hunter.write("system/bits/stdc++.h", edited(header, "BASE 2", "BASE 4"));
  EXPECT_TRUE(hunt("// Second", "wrong-answer"));
}

TEST_F(Build, AcceptsTheCThatOlderCompilersDo) {
  Json report = try_file("a.c", R"(// Too new for C90, and too lax for GCC 14.
    twice(n) { if (n < 0) return; return 2 * n; }
    main() { int n; char* p = &n; long q = p; memset(p, 0, 4); scanf("%d", &n);
             for (int i = 0; i < 1; ++i) printf("%d", twice(n)); })");
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(report["err"], "");
}

TEST_F(Build, TellsOfCppInACFile) {
  Json right = try_file("a.c", c_program("#include <cstdlib>"));
  EXPECT_VERDICT(right, "no-failure-found");
  EXPECT_CONTAINS(right["err"].get<std::string>(), "named like c, but is written in c++");
  Json broken = try_file("a.c", c_program("#include <cstdlib>", "missing;"));
  EXPECT_CONTAINS(broken["compiler_output"].get<std::string>(), "written in c++");
  EXPECT_CONTAINS(broken["compiler_output"].get<std::string>(), "'missing' was not declared");
}

TEST_F(Build, LiftsSoftLimitsAndNamesHardOnes) {
  const std::string source = c_program("", "volatile char frame[40 << 20]; frame[0] = 1;");
  for (const auto& [resource, bytes, typed] :
       {std::tuple(RLIMIT_STACK, 8192 << 10, "-s 8192"), {RLIMIT_FSIZE, 100 << 10, "-f 100"}}) {
    hunter.write("a.c", source + "// " + typed);
    rlimit limit = {};
    getrlimit(resource, &limit);
    const Outcome hard = hunt_under(resource, {rlim_t(bytes), rlim_t(bytes)}, "a.c");
    EXPECT_EQ(hard.exit_code, 2) << hard.out;
    EXPECT_CONTAINS(hard.err, std::string("ulimit ") + typed);
    const Outcome soft = hunt_under(resource, {rlim_t(bytes), limit.rlim_max}, "a.c");
    EXPECT_EQ(soft.exit_code, 0) << soft.out << soft.err;
  }
  hunter.write_script("s", "read n; exit 3");
  EXPECT_EQ(hunt_under(RLIMIT_STACK, {8 << 20, 8 << 20}, "s").exit_code, 1);
}

TEST_F(Build, DoesNotBlameTheProgramForTheUsersAddressSpace) {
  // Far more than even a sanitized build of this test maps.
  constexpr rlim_t vast = rlim_t{1} << 50;
  hunter.write("a.py", "bytearray(1 << 60)");
  const Outcome outcome = hunt_under(RLIMIT_AS, {vast, vast}, "a.py");
  EXPECT_EQ(outcome.exit_code, 2) << outcome.out;
  EXPECT_CONTAINS(outcome.err, "ulimit -v ");
  // A runtime may wait for ever for a thread that could not start.
  hunter.write_script("s", "sleep 600");
  EXPECT_CONTAINS(hunt_under(RLIMIT_AS, {vast, vast}, "s").err, "it stalled");
}

TEST_F(Build, IgnoresTheUsersInterpreterOptions) {
  hunter.environment["PYTHONIOENCODING"] = "utf-16";
  Json report = try_file("a.py", "print(2 * int(input()))");
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST_F(Build, RunsAModuleOfTheUsersFolder) {
  hunter.write("main.py", "print(2 * int(input()))");
  Json report = hunter.report({"doubling", "--command", "python3 -m main", "--cases", "2"});
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST_F(Build, TellsACommandThatNeverStartsFromOneThatFails) {
  hunter.write_script("a.out", "read n; echo $((2 * n))");
  hunter.write_script("wrapper", "exec ./a.out");
  expect_refusal({"--command", "sh -c 'exec ./a.out'"}, "did not start: ");
  expect_refusal({"wrapper"}, "./a.out: ");
  expect_refusal({"--command", "python3 mian.py"}, "mian.py");
  expect_refusal({"--command", "python3 -m mian"}, "No module named mian");
  for (const char* body : {"echo oops >&2; exit 1", "read n; echo key not found >&2; exit 1"}) {
    hunter.write("s", body);
    Json report = hunter.report({"doubling", "--command", "sh s"});
    EXPECT_VERDICT(report, "runtime-error") << body;
  }
}

TEST_F(Build, LinksDynamicallyWhereThereIsNoStaticLibrary) {
  shadow("gcc", R"(case "$*" in *-static*) echo 'ld: cannot find -lc' >&2; exit 1; esac
                   exec $real "$@")");
  Json report = try_file("a.c", c_program());
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST_F(Build, WorksWithoutACache) {
  hunter.write("taken", "");
  for (const std::string& cache : {hunter.path("taken").string(), std::string()}) {
    hunter.environment = {{"XDG_CACHE_HOME", cache}, {"HOME", ""}};
    Json report = try_file("a.c", c_program());
    EXPECT_VERDICT(report, "no-failure-found");
  }
}

TEST_F(Build, TheCacheTakesRacingWritersAndDropsOldEntries) {
  const fs::path root = hunter.path("cache/crosscheck/builds-2");
  fs::create_directories(root / "old");
  fs::last_write_time(root / "old", fs::file_time_type::clock::now() - std::chrono::days(15));
  hunter.write("made/main", "program");
  constexpr int keys = 10;
  std::vector<pid_t> writers(4);
  for (pid_t& writer : writers) {
    writer = fork();
    if (writer != 0) continue;
    setenv("XDG_CACHE_HOME", hunter.path("cache").c_str(), 1);
    BuildCache cache;
    for (int key = 0; key < keys; ++key) {
      const fs::path entry = cache.store(std::to_string(key), hunter.path("made"));
      if (entry.parent_path().parent_path() != root) _exit(1);
      if (read_file(entry / "main") != "program") _exit(1);
    }
    _exit(0);
  }
  for (const pid_t writer : writers) {
    int status = 0;
    waitpid(writer, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(root), {}), keys);
}

TEST_F(Build, RunsACommandWithFilesRelativeToTheUsersFolder) {
  hunter.write("my script", "read n; echo $(($1 * n))");
  Json right = hunter.report({"doubling", "--command", "sh 'my script' 2", "--cases", "5"});
  EXPECT_VERDICT(right, "no-failure-found");
  Json wrong = hunter.report({"doubling", "--command", "sh my\\ script 3"});
  EXPECT_CONTAINS(wrong["replay"].get<std::string>(), "--command 'sh my\\ script 3' --replay");
}

TEST_F(Build, DoesNotTakeAWordForTheProgramOfTheSameName) {
  hunter.write_script("twice", "read n; [ $1 = twice ] && echo $((2 * n))");
  Json report = hunter.report({"doubling", "--command", "./twice twice", "--cases", "2"});
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST_F(Build, GivesAnInterpreterItsAllowanceHoweverItIsStarted) {
  hunter.write_script("bin/java", "read n; echo $((2 * n))");
  EXPECT_EQ(hunter.report({"doubling", "--command", "bin/java", "--cases", "1"})["limits"],
            Json({{"seconds", 5}, {"megabytes", 1040}}));
  hunter.write("s", "#!/usr/bin/env python3\nprint(2 * int(input()))\n");
  fs::permissions(hunter.path("s"), fs::perms::owner_all);
  EXPECT_EQ(hunter.report({"doubling", "s", "--cases", "1"})["limits"]["seconds"], 8);
}

TEST_F(Build, RefusesClearlyWhatItCannotRun) {
  hunter.write("notes.txt", "text");
  hunter.write("a.py", "");
  hunter.write("a.rs", "");
  hunter.write_script("s", "");
  expect_refusal({}, "either a SOLUTION or --command");
  expect_refusal({"s", "--command", "true"}, "either a SOLUTION or --command");
  expect_refusal({"s", "--replay", "a.in", "--cases", "2"}, "does not go with --cases");
  expect_refusal({"missing.cpp"}, "missing.cpp");
  expect_refusal({"missing"}, "missing");
  expect_refusal({"notes.txt"}, "--language");
  expect_refusal({"notes.txt"}, "--command '");
  expect_refusal({"notes.txt", "--language", "swift"}, "'swift'. For another language, give");
  expect_refusal({"."}, "not a regular file");
  expect_refusal({"a.py", "--sanitize"}, "C or C++ source");
  expect_refusal({"s", "--sanitize"}, "C or C++ source");
  expect_refusal({"--command", " "}, "empty");
  expect_refusal({"--command", "no-such-program"}, "no-such-program is not on PATH");
  expect_refusal({"--command", "./notes.txt"}, "not an executable file");

  shadow("rustc", "echo no toolchain >&2; exit 1");
  expect_refusal({"a.rs"}, "rustc does not work: no toolchain");
  expect_refusal({"s", "--sandbox", "--no-sandbox"}, "does not go with");
  hunter.environment["PATH"] = hunter.path("nothing");
  expect_refusal({"a.rs"}, "needs rustc, which is not on PATH");
}

}  // namespace
}  // namespace crosscheck::test
