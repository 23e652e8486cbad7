// validate, check and show.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/picture.hpp"
#include "crosscheck/harness/io/shell.hpp"
#include "crosscheck/tests/support/samples.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

using Codes = std::vector<int>;

TEST(Validate, SpeaksEachProtocol) {
  Tool tool;
  const auto codes = [&](const std::string& problem, const std::string& input) {
    return Codes{tool.run({"validate", problem}, input).exit_code,
                 tool.run({"validate", problem, "--protocol", "testlib"}, input).exit_code,
                 tool.run({"validate", problem, "--protocol", "kattis"}, input).exit_code};
  };
  EXPECT_EQ(codes("13460", two_tilt_board), (Codes{0, 0, 42}));
  EXPECT_EQ(codes("15671", three_move_log), (Codes{0, 0, 42}));
  EXPECT_EQ(codes("13460", two_tilt_board + "\n"), (Codes{1, 3, 43}));
  EXPECT_EQ(codes("15671", tied_log), (Codes{1, 3, 43}));
  EXPECT_EQ(codes("15671", "1\n1 1\n"), (Codes{1, 3, 43}));
  EXPECT_EQ(codes("1000", ""), (Codes{2, 3, 2}));
}

TEST(Validate, ReportsEachFile) {
  Tool tool;
  tool.write("set/a.in", two_tilt_board);
  tool.write("set/b.in", "4 5\r\n");
  const Outcome outcome = tool.run({"validate", "13460", "set", "missing"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_CONTAINS(outcome.err, "set/b.in:1:4: expected a line feed, found a carriage return");
  EXPECT_CONTAINS(outcome.err, "1 valid, 1 invalid, 1 not read");
}

TEST(Check, SpeaksEachProtocol) {
  Tool tool;
  const auto codes = [&](const std::string& input, const std::string& output,
                         const std::string& answer) {
    tool.write("in", input);
    tool.write("out", output);
    tool.write("ans", answer);
    return Codes{
        tool.run({"check", "15644", "in", "out", "ans"}).exit_code,
        tool.run({"check", "15644", "in", "out", "ans", "--protocol", "testlib"}).exit_code,
        tool.run({"check", "15644", "--protocol", "kattis", "in", "ans", "notes/"}, output)
            .exit_code};
  };
  EXPECT_EQ(codes(two_path_board, " 2 DR \r\n", "2\nRD\n"), (Codes{0, 0, 42}));
  EXPECT_EQ(codes(two_path_board, "2\nDL\n", "2\nDR\n"), (Codes{1, 1, 43}));
  EXPECT_CONTAINS(tool.read("notes/judgemessage.txt"), "wrong answer: ");
  EXPECT_EQ(codes(two_path_board, "", "2\nRD\n"), (Codes{1, 2, 43}));
  EXPECT_EQ(codes(two_path_board, "-1\n", "-1\n"), (Codes{2, 3, 2}));
  EXPECT_EQ(codes("4 6\n", "2\nRD\n", "2\nRD\n"), (Codes{2, 3, 2}));
}

TEST(Check, SaysWhyAndNeedsNoAnswerFile) {
  Tool tool;
  tool.write("in", two_tilt_board);
  EXPECT_EQ(tool.run({"check", "13460", "in", "-"}, "2").out, "accepted\n");
  EXPECT_EQ(tool.run({"check", "13460", "in", "-"}, "\x1B[2J").out,
            "wrong answer: token 1 is '\\x1B[2J', expected '2'\n");
  EXPECT_CONTAINS(tool.run({"check", "13460", "in", "/dev/zero"}).out, "the output is longer");
  EXPECT_CONTAINS(tool.run({"check", "13460", "-", "-"}).err, "only one");
  EXPECT_CONTAINS(tool.run({"check", "13460", "--protocol", "kattis", "in", "in"}).err,
                  "FEEDBACK_DIR");
}

TEST(Check, ReadsAnOutputInAnyEncoding) {
  using namespace std::string_literals;
  Tool tool;
  tool.write("in", two_tilt_board);
  const auto check = [&](const std::string& output) {
    return tool.run({"check", "13460", "in", "-"}, output).out;
  };
  EXPECT_EQ(check("\uFEFF2\r\n"), "accepted\n");
  EXPECT_EQ(check("\xFF\xFE\x32\0\r\0\n\0"s), "accepted\n");
  EXPECT_CONTAINS(check("\xFF\xFE\x33\0"s), "token 1 is '3'");
  EXPECT_CONTAINS(check("\xFF\xFE\x32\0\n"s), "wrong answer: the UTF-16 text ends in the middle");
}

TEST(Check, NotesALayoutThatBojRejects) {
  Tool tool;
  tool.write("in", two_tilt_board);
  const Outcome outcome = tool.run({"check", "15644", "in", "-"}, "2\n\nDR\n");
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_CONTAINS(outcome.err, "note: line 2 of the output is blank, which BOJ rejects");
  EXPECT_EQ(tool.run({"check", "15644", "in", "-"}, "2 DR \n").err, "");
}

TEST(Validate, NamesAnEncodingThatTheJudgeDoesNotUse) {
  for (const std::string& input : {"\uFEFF" + two_tilt_board, std::string("4\0 \0\x35\0", 6)}) {
    EXPECT_CONTAINS(Tool().run({"validate", "13460"}, input).err, "the file is not plain UTF-8");
  }
}

TEST(Validate, FollowsLinksToFoldersAndReportsABrokenOne) {
  Tool tool;
  tool.write("set/good.in", two_tilt_board);
  tool.write("elsewhere/bad.in", "x");
  fs::create_directory_symlink("../elsewhere", tool.path("set/linked"));
  fs::create_directory_symlink("../set", tool.path("elsewhere/back"));
  EXPECT_CONTAINS(tool.run({"validate", "13460", "set"}).err, "1 valid, 1 invalid\n");
  EXPECT_CONTAINS(tool.run({"audit", "13460", "set"}).out, "linked/bad.in:1:1");
  fs::remove_all(tool.path("elsewhere"));
  EXPECT_CONTAINS(tool.run({"validate", "13460", "set"}).err, "cannot read set/linked");
}

TEST(Show, DrawsEachTilt) {
  EXPECT_EQ(Tool().run({"show", "13460"}, two_tilt_board).out,
            "start       1: down     2: right\n"
            "# # # # #   # # # # #   # # # # #\n"
            "# R # B #   # . # B #   # . # B #\n"
            "# . O # #   # R O # #   # . O # #\n"
            "# # # # #   # # # # #   # # # # #\n"
            "\n"
            "Red drops after 2 tilts: DR\n");
  EXPECT_CONTAINS(Tool().run({"show", "13460"}, "3 5\n#####\n#RBO#\n#####\n").out,
                  "No sequence of tilts wins.");
}

TEST(Show, DrawsEachMoveAndPass) {
  const std::string picture = Tool().run({"show", "15671"}, three_move_log).out;
  EXPECT_CONTAINS(picture, "start         1: B (2,3)    2: W (2,2)    3: B (2,1)\n");
  EXPECT_CONTAINS(picture, ". . . . . .   . . B . . .   . W B . . .   B B B . . .\n");
  EXPECT_CONTAINS(picture, "Black has more discs, 5 to 2.");

  const Problem& judged = builtin_problem("15671");
  Random random(1);
  int with_pass = 0;
  for (int round = 0; round < 100; ++round) {
    const std::string log = judged.full_rules->domain->generate(random).text;
    if (to_text(judged.illustrator->draw(log), false).find("passes") == std::string::npos) continue;
    EXPECT_ANY_THROW(judged.domain->validate(log));
    ++with_pass;
  }
  EXPECT_GT(with_pass, 0);
}

TEST(Show, ColoursOnlyWhenAsked) {
  const Picture picture = builtin_problem("13460").illustrator->draw(two_tilt_board);
  EXPECT_CONTAINS(to_text(picture, true), "\x1B[1;31mR\x1B[0m");
}

TEST(Show, EscapesTheFileNameInSvgAndKeepsTheInput) {
  Tool tool;
  tool.write("<a>&\x01.in", two_tilt_board);
  EXPECT_EQ(tool.run({"show", "13460", "<a>&\x01.in", "--svg", "play.svg"}).exit_code, 0);
  EXPECT_CONTAINS(tool.read("play.svg"), ">13460: &lt;a&gt;&amp;\\x01.in</text>");
  EXPECT_EQ(tool.run({"show", "13460", "<a>&\x01.in", "--svg", "-"}).out, tool.read("play.svg"));
  EXPECT_EQ(tool.run({"show", "13460", "<a>&\x01.in", "--svg", "<a>&\x01.in"}).exit_code, 2);
  EXPECT_EQ(tool.run({"show", "13460", "--svg", "/dev/full"}, two_tilt_board).exit_code, 2);
}

TEST(Show, ReplacesOnlyAPictureOfItsOwn) {
  Tool tool;
  const auto show = [&] { return tool.run({"show", "13460", "--svg", "a.svg"}, two_tilt_board); };
  const std::string logo = "<svg xmlns='http://www.w3.org/2000/svg'><rect width='9'/></svg>\n";
  tool.write("a.svg", logo);
  EXPECT_CONTAINS(show().err, "a.svg is in the way");
  EXPECT_EQ(tool.read("a.svg"), logo);
  // As release 1.1.0 began one.
  tool.write(
      "a.svg",
      "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='1' viewBox='0 0 4 1' "
      "font-family='monospace' font-size='13'>\n<rect width='100%' height='100%' fill='white'/>\n");
  EXPECT_EQ(show().exit_code, 0);
  EXPECT_EQ(show().exit_code, 0);
}

TEST(Show, AddsToTheFileThatStandardOutputGoesTo) {
  Tool tool;
  tool.write("log", "earlier\n");
  tool.run({"show", "13460", "--svg", "/dev/stdout"}, two_tilt_board,
           [&] { dup2(open(tool.path("log").c_str(), O_WRONLY | O_APPEND), STDOUT_FILENO); });
  EXPECT_TRUE(tool.read("log").starts_with("earlier\n<?xml"));
  EXPECT_CONTAINS(tool.read("log"), "</svg>\nstart");
}

TEST(Sweep, ARestartReplacesOnlyACheckpoint) {
  Tool tool;
  tool.write("notes.json", "{\"blocks\": 3}\n");
  const Outcome outcome =
      tool.run({"sweep", "13460", "--cells", "3", "--checkpoint", "notes.json", "--restart"});
  EXPECT_CONTAINS(outcome.err, "notes.json is in the way");
  EXPECT_EQ(tool.read("notes.json"), "{\"blocks\": 3}\n");
}

TEST(ShellWord, QuotesOnlyWhatNeedsIt) {
  EXPECT_EQ(shell_word("a/b-1.in"), "a/b-1.in");
  EXPECT_EQ(shell_word("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(shell_word("a\\'\n"), R"($'a\\\'\n')");
}

}  // namespace
}  // namespace crosscheck::test
