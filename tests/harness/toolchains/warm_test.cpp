// Warm starts of the runtimes that need the group `toolchains`.
#include "crosscheck/tests/harness/programs/pooled.hpp"

namespace crosscheck::test {
namespace {

// `n` is the input plus the number of earlier runs that it can see.
std::string java_echo(const std::string& body) {
  return R"(import java.io.*; import java.util.*;
    public class Main {
      static int runs;
      public static void main(String[] a) throws Exception {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt() + runs++;
        String text = n + a[0] + a[1];)" +
         body + "}}";
}

TEST(WarmJava, StartsEachCaseAnewHoweverTheLastOneEnded) {
  EXPECT_EQ(Pooled("a.java", java_echo(R"(
    in.close();
    if (n % 3 == 0) { try (PrintWriter out = new PrintWriter(System.out)) { out.println(text); } }
    if (n % 3 == 1) new Thread(null, () -> System.out.println(text), "", 1 << 26).start();
    if (n % 3 == 2) {
      try { System.out.println(text); System.exit(0); } finally { System.out.println("after"); }
    })"))
                .echoes(),
            all_warm);
}

TEST(WarmJava, RunsNothingAfterAnExitInAnyThread) {
  EXPECT_EQ(Pooled("a.java", java_echo(R"(
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));
    Thread worker = new Thread(() -> {
      try { out.println(text); System.exit(0); } finally { out.println("worker"); }
    });
    worker.start();
    if (n % 2 == 0) { worker.join(); out.println("main"); })"))
                .echoes(),
            all_warm);
}

TEST(WarmJava, LeavesAProgramThatChangesTheRuntimeToFreshProcesses) {
  Pooled program("a.java", java_echo(R"(
    if (System.setProperty("seen", "yes") == null) System.out.println(text);)"));
  EXPECT_EQ(program.echoes(), 0);
  EXPECT_FALSE(program->is_warm());
}

TEST(WarmNode, StartsEachCaseAnewHoweverTheLastOneEnded) {
  EXPECT_EQ(Pooled("a.js", R"(#!/usr/bin/env node
    if (globalThis.seen || [].seen || process.seen || console.seen) throw 'leaked';
    seen = Array.prototype.seen = process.seen = console.seen = true;
    const Map = require('fs').readFileSync('/dev/stdin').toString().trim();
    const text = Map + process.argv.slice(2).join('');
    if (Map % 3 == 0) process.on('exit', () => process.stdout.write(text + '\n'));
    if (Map % 3 == 1) (async () => { await 0; setTimeout(() => console.log(text)); })();
    if (Map % 3 == 2 && require.main === module) {
      require('node:readline').createInterface({input: process.stdin, output: process.stdout})
        .on('line', (line) => console.log(line + process.argv[2] + process.argv[3]))
        .on('close', () => { try { process.exit(); } finally { console.log('after'); } });
    })")
                .echoes(),
            all_warm);
}

TEST(WarmNode, LeavesAProgramThatChangesTheRuntimeToFreshProcesses) {
  Pooled program("a.js", R"(const fs = require('fs');
    fs.runs = (fs.runs ?? -1) + 1;
    console.log(+fs.readFileSync(0) + fs.runs + process.argv.slice(2).join(''));)");
  EXPECT_EQ(program.echoes(), 0);
  EXPECT_FALSE(program->is_warm());
}

TEST(WarmRust, ReadsEachCasesInputAndArguments) {
  EXPECT_EQ(Pooled("a.rs", R"(fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    println!("{}{}", line.trim(), std::env::args().skip(1).collect::<String>());
  })")
                .echoes(),
            all_warm);
}

TEST(WarmSandbox, KeepsItsRuntimeToo) {
  for (const auto& [name, source] :
       {std::pair<std::string, std::string>("a.java", java_echo("System.out.println(text);")),
        {"a.py", "import sys\nprint(input() + ''.join(sys.argv[1:]))"}}) {
    EXPECT_EQ(Pooled(name, source, Isolation::sandbox).echoes(), all_warm) << name;
  }
}

}  // namespace
}  // namespace crosscheck::test
