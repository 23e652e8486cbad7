#include <array>
#include <csignal>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include "crosscheck/tests/support/samples.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

void expect_answer(const Outcome& outcome, const std::string& answer) {
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out, answer);
  EXPECT_EQ(outcome.err, "");
}

void expect_error(const Outcome& outcome, const std::string& cause) {
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_CONTAINS(outcome.err, cause);
}

TEST(Solve, PrintsExactlyTheJudgesOutputUnderEachImpl) {
  Tool tool;
  for (const std::string impl : {"both", "engine", "reference"}) {
    expect_answer(tool.run({"solve", "13459", "--impl", impl}, two_tilt_board), "1\n");
    expect_answer(tool.run({"solve", "marble2", "--impl", impl}, two_tilt_board), "2\n");
    expect_answer(tool.run({"solve", "15644", "-", "--impl", impl}, two_path_board), "2\nRD\n");
    expect_answer(tool.run({"solve", "15653", "--impl", impl}, two_tilt_board), "2\n");
    expect_answer(tool.run({"solve", "othello", "--impl", impl}, three_move_log),
                  three_move_answer);
  }
}

TEST(Solve, NotesWhatItSkipped) {
  const Outcome outcome = Tool().run({"solve", "13460"}, "Input:\n" + two_tilt_board);
  EXPECT_EQ(outcome.out, "2\n");
  EXPECT_EQ(outcome.err, "note: <stdin>: skipped a title (line 1)\n");
}

TEST(Solve, NamesTheFlagThatWouldHelp) {
  Tool tool;
  expect_error(tool.run({"solve", "15671"}, tied_log), "--full-rules");
  expect_answer(tool.run({"solve", "15671", "--full-rules"}, tied_log),
                "......\n.WB...\n..WB..\n..BW..\n......\n......\nDraw\n");
  expect_error(tool.run({"solve", "13460"}, two_tilt_board + two_tilt_board), "--batch");
  expect_answer(tool.run({"solve", "13460", "--batch"}, two_tilt_board + two_tilt_board), "2\n2\n");
}

TEST(Solve, ShowsAndSavesADisagreement) {
  Problem problem = builtin_problem("13460");
  problem.engine = [](std::string_view) { return "3\n"; };
  Tool tool(problem);
  const Outcome outcome = tool.run({"solve", "13460"}, two_tilt_rows);
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_EQ(outcome.out, "");
  const std::string shrunk = "3 5\n#####\n#RBO#\n#####\n";
  EXPECT_CONTAINS(outcome.err, shrunk + "\nreference:\n-1\nengine:\n3\n");
  EXPECT_CONTAINS(outcome.err, "crosscheck solve 13460 crosscheck-failures/13460/");
  EXPECT_EQ(read_file(files_under(tool.path("crosscheck-failures"), ".in").at(0)), shrunk);

  expect_answer(tool.run({"solve", "13460", "--impl", "engine"}, two_tilt_board), "3\n");
  expect_answer(tool.run({"solve", "13460", "--impl", "reference"}, two_tilt_board), "2\n");
  EXPECT_EQ(tool.run({"show", "13460"}, two_tilt_board).exit_code, 3);

  Tool unwritable(problem);
  unwritable.write("crosscheck-failures", "a file");
  const Outcome unsaved = unwritable.run({"solve", "13460"}, two_tilt_board);
  EXPECT_EQ(unsaved.exit_code, 3);
  EXPECT_CONTAINS(unsaved.err, "Not saved");
}

TEST(Solve, GoesOnAfterABadFile) {
  Tool tool;
  tool.write("in/a.in", two_tilt_board);
  tool.write("in/b\x1B.in", "4 5\n");
  tool.write("in/deep/c.in", two_tilt_board);
  tool.write("in/notes.txt", "not an input");
  tool.write("out/b\x1B.ans", "kept\n");
  fs::create_directory(tool.path("empty"));
  const Outcome outcome = tool.run({"solve", "13460", "missing", "empty", "in", "--out", "out"});
  expect_error(outcome, "2 of 5 inputs answered, 3 failed");
  EXPECT_CONTAINS(outcome.err, "in/b\\x1B.in:1:4: the header says 4 rows");
  EXPECT_CONTAINS(outcome.err, "cannot read missing: No such file");
  EXPECT_CONTAINS(outcome.err, "no *.in file is under empty");
  EXPECT_EQ(tool.read("out/a.ans") + tool.read("out/deep/c.ans") + tool.read("out/b\x1B.ans.stale"),
            "2\n2\nkept\n");
  EXPECT_TRUE(fs::remove(tool.path("out/.crosscheck-answers")));
  EXPECT_EQ(files_under(tool.path("out"), "").size(), 3U);
}

TEST(Solve, ReplacesOnlyTheAnswersThatItWrote) {
  Tool tool;
  const auto solve = [&](const char* problem) {
    return tool.run({"solve", problem, "t", "--out", "t/"});
  };
  tool.write("t/a b.in", two_tilt_board);
  EXPECT_EQ(solve("13460").exit_code, 0);
  EXPECT_EQ(solve("13459").exit_code, 0);
  EXPECT_EQ(tool.read("t/a b.ans"), "1\n");

  tool.write("t/a b.ans", "2\n");
  EXPECT_EQ(solve("13460").exit_code, 0) << "the same answer is no obstacle";
  expect_error(solve("13459"), "a b.ans is in the way");
  EXPECT_EQ(tool.read("t/a b.ans"), "2\n");
}

TEST(Solve, LeavesSomeoneElsesAnswerWhereItIsIfTheSolversDisagree) {
  Problem problem = builtin_problem("13460");
  problem.engine = [](auto) { return std::string("7\n"); };
  Tool tool(problem);
  tool.write("a.in", two_tilt_board);
  tool.write("a.ans", "2\n");
  EXPECT_EQ(tool.run({"solve", "13460", "a.in", "--out", "."}).exit_code, 3);
  EXPECT_EQ(tool.read("a.ans"), "2\n");
}

TEST(Solve, NeverWritesTwoAnswersOrAnInputToOneFile) {
  Tool tool;
  tool.write("a/x.in", two_tilt_board);
  tool.write("b/x.in", two_path_board);
  expect_error(tool.run({"solve", "15644", "a", "b", "--out", "out"}), "b/x.in is not answered");
  EXPECT_EQ(tool.read("out/x.ans"), "2\nDR\n");
  tool.write("y.ans", two_tilt_board);
  expect_error(tool.run({"solve", "13460", "y.ans", "--out", "."}), "overwritten");
  EXPECT_EQ(tool.read("y.ans"), two_tilt_board);
}

TEST(Solve, LeavesNoPartOfABatchsAnswerFile) {
  Tool tool;
  expect_error(tool.run({"solve", "13460", "--batch", "--out", "out"},
                        two_tilt_board + two_tilt_board + "4 5\n"),
               "<stdin>:11:4");
  EXPECT_TRUE(fs::is_empty(tool.path("out")));
}

TEST(Solve, SetsAsideTheAnswerOfAnInputThatHasGoneBad) {
  for (const char* option : {"--batch", "--impl=both"}) {
    Tool tool;
    tool.write("a.ans", "2\n");
    fs::remove(tool.path("a.in"));
    tool.run({"solve", "13460", "a.in", "--out", ".", option});
    EXPECT_EQ(tool.read("a.ans"), "2\n");
    tool.write("a.in", "4 5\n");
    EXPECT_CONTAINS(tool.run({"solve", "13460", "a.in", "--out", ".", option}).err, "a.ans.stale");
    EXPECT_FALSE(fs::exists(tool.path("a.ans")));
    tool.write("a.ans", "3\n");
    tool.run({"solve", "13460", "a.in", "--out", ".", option});
    EXPECT_EQ(tool.read("a.ans.stale") + tool.read("a.ans.2.stale"), "2\n3\n");
  }
}

TEST(Solve, LeavesNoDraftWhenItIsInterrupted) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Problem problem = builtin_problem("13460");
    problem.engine = [=](auto) { return std::to_string(raise(signal)); };
    Tool tool(problem);
    const Outcome outcome = tool.run({"solve", "13460", "--out", "answers"}, two_tilt_board,
                                     [=] { std::signal(signal, SIG_DFL); });
    EXPECT_EQ(outcome.exit_code, 128 + signal);
    EXPECT_TRUE(fs::is_empty(tool.path("answers")));
  }
}

TEST(Solve, FailsWhenItsOutputIsLost) {
  Tool tool;
  const auto to_full_disk = [] { dup2(open("/dev/full", O_WRONLY), STDOUT_FILENO); };
  const auto to_closed_pipe = [] {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) == 0) dup2(ends[1], STDOUT_FILENO);
    close(ends[0]);
  };
  expect_error(tool.run({"solve", "13460"}, two_tilt_board, to_full_disk), "No space left");
  expect_error(tool.run({"solve", "13460", "--batch"}, two_tilt_board, to_closed_pipe),
               "Broken pipe");

  std::string many;
  for (int i = 0; i < 200; ++i) many += two_tilt_board;
  const auto with_small_quota = [] {
    const rlimit limit{200, 200};
    setrlimit(RLIMIT_FSIZE, &limit);
  };
  expect_error(tool.run({"solve", "13460", "--batch", "--out", "out"}, many, with_small_quota),
               "cannot write out/stdin.ans");
  EXPECT_TRUE(fs::is_empty(tool.path("out")));
}

TEST(Solve, RefusesAnEndlessLine) {
  Tool tool;
  expect_error(tool.run({"solve", "13460", "/dev/zero"}),
               "/dev/zero:1:1: a case or a line is longer");
  expect_error(tool.run({"solve", "15671", "--batch", "/dev/zero"}), "longer than the limit");
  EXPECT_EQ(tool.run({"validate", "13460", "/dev/zero"}).exit_code, 1);
}

TEST(Usage, MistakesExitWith2) {
  Tool tool;
  expect_error(tool.run({}), "a command is needed");
  expect_error(tool.run({"sovle"}), "sovle");
  expect_error(tool.run({"solve"}), "PROBLEM is required");
  expect_error(tool.run({"solve", "1000"}), "unknown problem '1000'; choose from 13459 (marble1)");
  expect_error(tool.run({"solve", "13460", "--impl", "fast"}), "--impl must be one of");
  expect_error(tool.run({"solve", "13460", "--full-rules"}), "does not apply");
  expect_error(tool.run({"solve", "13460", "--out", ""}), "--out");
  for (const std::string jobs : {"0", "-1", "2x", "1e3", "99999999999999999999"}) {
    expect_error(tool.run({"solve", "13460", "--jobs", jobs}), "--jobs");
  }
}

TEST(Usage, OnlyTheProtocolOptionChoosesTestlibsCode) {
  Tool tool;
  expect_error(tool.run({"solve", "1000", "testlib"}), "unknown problem");
  EXPECT_EQ(tool.run({"check", "13460", "--protocol", "testlib"}).exit_code, 3);
  EXPECT_EQ(tool.run({"check", "13460", "--protocol=testlib"}).exit_code, 3);
}

TEST(Usage, EveryCommandsHelpHasAnExample) {
  Tool tool;
  for (const std::string command : {"list", "solve", "validate", "check", "show", "sweep", "gen",
                                    "audit", "export", "hunt", "judge"}) {
    const Outcome outcome = tool.run({command, "--help"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_CONTAINS(outcome.out, ":\n  crosscheck " + command);
  }
  EXPECT_CONTAINS(tool.run({"--version"}).out, "crosscheck ");
  EXPECT_CONTAINS(tool.run({"list"}).out, "15671  othello  Othello");
}

TEST(Usage, OffersTheFullRulesOnlyIfAProblemHasThem) {
  EXPECT_CONTAINS(Tool().run({"solve", "--help"}).out, "--full-rules");
  const Outcome help = Tool(builtin_problem("13460")).run({"solve", "--help"});
  EXPECT_CONTAINS(help.out, "--impl");
  EXPECT_EQ(help.out.find("--full-rules"), std::string::npos);
}

}  // namespace
}  // namespace crosscheck::test
