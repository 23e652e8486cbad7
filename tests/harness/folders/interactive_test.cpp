#include "sums.hpp"

namespace crosscheck::test {
namespace {

// The interactor says a number, and wants to hear its double.
class Interactive : public Sums {
 protected:
  Interactive() {
    write("echo/input.format", "n\nwhere\n1 <= n <= 1000\n");
    write("echo/problem.yaml", "limits: {time_limit: 0.3}");
    write_interactor("");
  }

  void write_interactor(const std::string& after_asking) const {
    write_script("echo/interactor", "read n < \"$1\"; echo $n; " + after_asking + R"sh(
read reply || { echo 'no reply' >&2; exit 2; }
[ "$reply" = $((2 * n)) ] || { echo no; echo "$reply is wrong" >&2; sleep 0.02; exit 1; }
echo yes)sh");
  }

  Json hunt_script(const std::string& body) {
    write_script("s", "read n; " + body);
    return report({"echo", "s", "--cases", "20", "--no-explain"});
  }

  Outcome hunt_right_one() {
    write_script("s", "read n; echo $((2 * n))");
    return hunt({"echo", "s", "--cases", "5"});
  }
};

TEST_F(Interactive, AFailureIsShrunkAndShownFromBothSides) {
  EXPECT_VERDICT(hunt_script("echo $((2 * n)); read reply"), "no-failure-found");
  const Json found = hunt_script("echo $((n < 37 ? 2 * n : 0)); read reply");
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(found["input"], "37\n");
  EXPECT_EQ(found["transcript"], "< 37\n> 0\n< no\n");
  EXPECT_EQ(found["reason"], "0 is wrong");
  EXPECT_CONTAINS(
      hunt({"s", "--interactor", "echo/interactor", "--input-format", "echo/input.format"}).out,
      "< 37\n> 0\n< no\n");
}

TEST_F(Interactive, WhicheverSideEndsFirstTheBlameIsRight) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"echo 0; read reply; kill -SEGV $$", "wrong-answer"},
      {"echo 0; while :; do :; done", "wrong-answer"},
      {"exit 0", "wrong-answer"},
      {"kill -SEGV $$", "runtime-error"},
      {"echo $((2 * n)); read reply; exit 3", "runtime-error"},
      {"exec >&-; while :; do :; done", "time-limit"}};
  for (const auto& [body, verdict] : cases) EXPECT_VERDICT(hunt_script(body), verdict) << body;
}

TEST_F(Interactive, ASolutionThatDoesNotFlushIsToldSo) {
  write("lazy.c",
        "#include <stdio.h>\nint main() { int n; char reply[9]; scanf(\"%d\", &n);"
        "printf(\"%d\\n\", 2 * n); scanf(\"%8s\", reply); }");
  const Json found = report({"echo", "lazy.c", "--time-limit", "600"});
  EXPECT_VERDICT(found, "time-limit");
  EXPECT_CONTAINS(found["reason"].get<std::string>(), "Flush the output");
  EXPECT_EQ(found["transcript"], "< 1\n");
}

TEST_F(Interactive, EndlessQuestionsAreTheSolutionsFault) {
  write_script("echo/interactor",
               "while read q; do for i in $(seq 300); do :; done; echo no; done");
  write_script("s", "while :; do echo well; read reply; done");
  EXPECT_CONTAINS(command({"judge", "echo", "s", "--count", "1"}).out,
                  "kept the interactor replying");
}

TEST_F(Interactive, TheSolutionNeverSeesTheCase) {
  EXPECT_VERDICT(hunt_script("grep -qrs . . && n=0; echo $((2 * n))"), "no-failure-found");
}

TEST_F(Interactive, AFaultyInteractorConvictsNobody) {
  for (const auto& [fault, cause] : {std::pair("kill -SEGV $$", "crashed with SIGSEGV"),
                                     {"exit 3", "gave no verdict"},
                                     {"sleep 600", "hangs"},
                                     {"exit 0", "accepts a solution that says only"}}) {
    write_interactor(fault);
    const Outcome outcome = hunt_right_one();
    EXPECT_EQ(outcome.exit_code, 2) << fault;
    EXPECT_CONTAINS(outcome.err, "the interactor echo/interactor " + std::string(cause));
  }
  write_interactor("n=0");
  write_script("echo/reference", "read m; echo $((m + m))");
  EXPECT_CONTAINS(hunt_right_one().err, "the reference echo/reference fails this case too");
}

TEST_F(Interactive, ACheckerJudgesWhatTheInteractorWrote) {
  write_script("echo/interactor", R"(cat "$1"; read reply; echo "$reply" > "$2")");
  write_script("echo/checker", R"(cmp -s "$2" "$3")");
  write_script("echo/reference", "read m; echo $((m + m))");
  EXPECT_EQ(hunt_right_one().exit_code, 0);
  EXPECT_EQ(hunt_script("echo $((n < 37 ? 2 * n : 0))")["input"], "37\n");
}

TEST_F(Interactive, AKattisPackageKeepsItsProtocolAndItsBuildScript) {
  write("kattis/problem.yaml", "validation: custom interactive\nvalidator_flags: 3\n");
  write("kattis/.timelimit", "1\n");
  write("kattis/data/secret/1.in", "5\n");
  write("kattis/data/secret/1.ans", "");
  write_script("kattis/output_validators/v/build", "cc v.c -o jury");
  write_script("kattis/output_validators/v/run", R"sh("$(dirname "$0")/jury" "$@")sh");
  write("kattis/output_validators/v/v.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  int n, reply = 0;
  fscanf(fopen(words[1], "r"), "%d", &n);
  printf("%d\n", n), fflush(stdout), scanf("%d", &reply);
  return reply == n * atoi(words[4]) ? 42 : 43;
})");
  write("kattis/submissions/accepted/a.py", "print(3 * int(input()))\n");
  write("kattis/submissions/wrong_answer/w.py", "print(2 * int(input()))\n");
  write("kattis/submissions/run_time_error/r.py", "print(1 // 0)\n");
  const Outcome judged = command({"judge", "kattis"});
  EXPECT_EQ(judged.exit_code, 0) << judged.out << judged.err;
  EXPECT_CONTAINS(judged.out, "runtime-error");
}

TEST_F(Interactive, JudgeTakesItAndSolveDoesNot) {
  write_script("good", "read n; echo $((2 * n))");
  write_script("bad", "read n; echo $n");
  const Outcome judged = command({"judge", "echo", "good", "bad", "--count", "4", "--json"});
  EXPECT_EQ(judged.exit_code, 1) << judged.err;
  const Json solutions = Json::parse(judged.out)["solutions"];
  EXPECT_EQ(solutions[0]["verdict"], "accepted");
  EXPECT_EQ(solutions[1]["verdict"], "wrong-answer");
  EXPECT_CONTAINS(command({"solve", "echo"}, "1\n").err, "is interactive");
}

}  // namespace
}  // namespace crosscheck::test
