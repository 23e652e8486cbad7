// Needs the packages of the group `toolchains` in scripts/lib.sh.
#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/runner.hpp"
#include "crosscheck/tests/harness/hunt/hunter.hpp"
#include "crosscheck/tests/support/doubling.hpp"

namespace crosscheck::test {
namespace {

Json try_source(const std::string& name, const std::string& text, Words more = {}) {
  Hunter hunter(full_doubling());
  hunter.environment["FORCE_COLOR"] = "1";
  hunter.environment["RUBYOPT"] = "-rmissing";
  hunter.environment["GOOS"] = "windows";
  hunter.write(name, text);
  hunter.write("a.in", "21\n");
  more.insert(more.begin(), {"doubling", name, "--replay", "a.in"});
  return hunter.report(more);
}

std::string java_main(const std::string& inside = "") {
  return "public static void main(String[] a) { " + inside +
         " System.out.println(2 * new java.util.Scanner(System.in).nextInt()); }";
}

TEST(Languages, RightSolutionsPass) {
  for (const std::string extension :
       {"c", "cpp", "py", "java", "js", "rs", "go", "kt", "cs", "rb"}) {
    Json report = Hunter().report({"15644", solution_path("right." + extension), "--cases", "12"});
    EXPECT_VERDICT(report, "no-failure-found") << extension;
    EXPECT_EQ(report["err"], "") << extension;
  }
}

TEST(Java, RunsWhateverTheFileAndItsClassesAreCalled) {
  for (const std::string& source :
       {"package \xB1\xB8;\r\n// \xBD\xBD\r\npublic class \xB1\xB8\xBD\xBD {" + java_main() + "}",
        "\xEF\xBB\xBFpublic class Helper {} class Solution {" + java_main() + "}"}) {
    Json report = try_source("13460 구슬.java", source);
    EXPECT_VERDICT(report, "no-failure-found");
  }
}

TEST(Java, HasADeepStackAndCollectsGarbageWithinTheLimit) {
  Json report = try_source(
      "A.java",
      "class A { static byte[] b; static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }" +
          java_main("f(300000); for (int i = 0; i < 600; ++i) b = new byte[1 << 20];") + "}",
      {"--memory-limit", "200"});
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST(Java, CanUseItsMemoryLimitAndNoMore) {
  for (const auto& [used, limit, verdict] : {std::tuple("180", "200", "no-failure-found"),
                                             {"210", "200", "memory-limit"},
                                             {"4", "16", "no-failure-found"}}) {
    const std::string array = std::string("b = new byte[") + used + " << 20];";
    Json report = try_source("A.java", "class A { static byte[] b;" + java_main(array) + "}",
                             {"--memory-limit", limit});
    EXPECT_VERDICT(report, verdict) << used;
  }
}

TEST(Java, RunsWhateverTheUsersOptionsAndTheCachesPath) {
  Hunter hunter(full_doubling());
  hunter.environment = {{"XDG_CACHE_HOME", hunter.path("a:b")},
                        {"JAVA_TOOL_OPTIONS", "-XX:+UseG1GC"},
                        {"_JAVA_OPTIONS", "-Xss256k"}};
  hunter.write("two/Deep.java",
               "class Deep { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }");
  hunter.write("two/Start.java", "class Start {" + java_main("Deep.f(6000000);") + "}");
  Json report = hunter.report({"doubling", "two", "--cases", "1"});
  EXPECT_VERDICT(report, "no-failure-found");
}

TEST(Java, FindsACommandsClassInTheUsersFolder) {
  Hunter hunter(full_doubling());
  hunter.write("Main.java", "class Main {" + java_main() + "}");
  ASSERT_TRUE(Runner()
                  .run({.command = {"/usr/bin/env", "javac", hunter.path("Main.java")},
                        .limits = {60, 60, 1024 * megabyte, megabyte}})
                  .status.succeeded());
  Json report = hunter.report({"doubling", "--command", "java Main", "--cases", "1"});
  EXPECT_VERDICT(report, "no-failure-found");
  EXPECT_EQ(hunter.hunt({"doubling", "--command", "java Mian"}).exit_code, 2);
}

TEST(Java, GetsEachVerdict) {
  Json no_main = try_source("A.java", "class A {}");
  EXPECT_VERDICT(no_main, "compile-error");
  Json thrown = try_source("A.java", "class A {" + java_main("a[5] = null;") + "}");
  EXPECT_VERDICT(thrown, "runtime-error");
  Json huge = try_source("A.java", "class A {" + java_main("a = new String[1 << 30];") + "}");
  EXPECT_VERDICT(huge, "memory-limit");
}

TEST(JavaScript, ReadsItsInputInEveryUsualWay) {
  for (const std::string source :
       {"console.log(2 * require('fs').readFileSync(0))",
        "import fs from 'fs'; console.log(2 * fs.readFileSync('/dev/stdin'))",
        "require('readline').createInterface({input: process.stdin})"
        ".on('line', n => { console.log(2 * n); process.exit(); })",
        "const f = n => n && 1 + f(n - 1); console.log(f(200000) - 199958)"}) {
    Json report = try_source("a.js", source);
    EXPECT_VERDICT(report, "no-failure-found") << source;
  }
  Json broken = try_source("a.js", "let let");
  EXPECT_VERDICT(broken, "compile-error");
}

TEST(JavaScript, LosesNoOutputAtAnExit) {
  Hunter hunter(full_doubling());
  hunter.write("a.js", R"(console.log(' '.repeat(250000) + 2 * require('fs').readFileSync(0));
                          process.exit())");
  for (const Words& how : {Words{"a.js"}, {"--command", "node a.js"}}) {
    Words arguments = {"doubling", "--cases", "5"};
    arguments.insert(arguments.end(), how.begin(), how.end());
    Json report = hunter.report(arguments);
    EXPECT_VERDICT(report, "no-failure-found");
  }
}

TEST(Go, GetsEachVerdictWhateverTheFileIsCalled) {
  Json right = try_source("a_test.go", R"(package main; import "fmt"
      func main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) })");
  EXPECT_VERDICT(right, "no-failure-found");
  EXPECT_EQ(right["limits"], Json({{"seconds", 4}, {"megabytes", 1024}}));
  Json panic = try_source("a.go", "package main; func main() { panic(1) }");
  EXPECT_VERDICT(panic, "runtime-error");
  Json library = try_source("a.go", "package boj; func main() {}");
  EXPECT_VERDICT(library, "compile-error");
}

TEST(Kotlin, ShowsACompileErrorUnderTheUsersFileName) {
  Json broken = try_source("1 번.kt", "fun main() { missing() }");
  EXPECT_VERDICT(broken, "compile-error");
  EXPECT_CONTAINS(broken["compiler_output"].get<std::string>(), "1 번.kt:1:14");
}

TEST(CSharp, GetsEachVerdictUnderMono) {
  const auto run = [](const std::string& body) {
    return try_source("a.cs", "using System; class A { static void Main() { " + body + " } }",
                      {"--language", "mono"});
  };
  Json right = run("Console.Write(2 * System.Numerics.BigInteger.Parse(Console.ReadLine()));");
  EXPECT_VERDICT(right, "no-failure-found");
  Json thrown = run("throw new Exception();");
  EXPECT_VERDICT(thrown, "runtime-error");
  Json broken = run("Missing();");
  EXPECT_CONTAINS(broken["compiler_output"].get<std::string>(), "install the .NET SDK");
}

TEST(CSharp, RunsTopLevelStatementsUnderDotnet) {
  if (!find_on_path("dotnet")) GTEST_SKIP() << "Debian has no .NET SDK";
  Json right = try_source("a.cs", "Console.Write(Console.ReadLine().Split().Sum(int.Parse) * 2);");
  EXPECT_VERDICT(right, "no-failure-found");
  Json huge = try_source("a.cs", "Console.Write(new long[1 << 29].Sum());");
  EXPECT_VERDICT(huge, "memory-limit");
}

TEST(Ruby, GetsEachVerdict) {
  Json right = try_source("a.rb", "# coding: cp949\r\n\xB1\xB8 = gets.to_i\r\np 2 * \xB1\xB8\r\n");
  EXPECT_VERDICT(right, "no-failure-found");
  Json raised = try_source("a.rb", "raise");
  EXPECT_VERDICT(raised, "runtime-error");
  Json broken = try_source("a.rb", "def");
  EXPECT_VERDICT(broken, "compile-error");
}

TEST(Rust, GetsEachVerdict) {
  Json panic = try_source("13460-my.answer.rs", "fn main() { panic!() }");
  EXPECT_VERDICT(panic, "runtime-error");
  Json broken = try_source("a.rs", "fn main() { missing() }");
  EXPECT_VERDICT(broken, "compile-error");
}

}  // namespace
}  // namespace crosscheck::test
