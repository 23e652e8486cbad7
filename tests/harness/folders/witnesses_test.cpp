// Who gives the right answer, and what happens when they disagree.
#include "sums.hpp"

namespace crosscheck::test {
namespace {

// It gives up at once where a brute force would run out of means.
const std::string brute_force =
    summing(R"(if (n > 30) return fputs("std::bad_alloc", stderr), 1;)");

std::string ones(int count) {
  std::string text = std::to_string(count) + "\n1";
  while (--count > 0) text += " 1";
  return text + '\n';
}

class Witnesses : public Sums {
 protected:
  Witnesses() { write("long.c", summing("sum += n >= 40;")); }

  Outcome gen() { return command({"gen", "sums", "--out", "set", "--count", "6"}); }

  void expect_nothing_written(int exit_code, const std::string& cause) {
    const Outcome outcome = gen();
    EXPECT_EQ(outcome.exit_code, exit_code);
    EXPECT_CONTAINS(outcome.err, cause);
    EXPECT_FALSE(fs::exists(path("set/manifest.json")));
  }
};

TEST_F(Witnesses, AStoredAnswerCountsHoweverSlowTheReferenceIs) {
  write("sums/reference.c", brute_force);
  write("sums/tests/big.in", ones(50));
  write("sums/tests/big.ans", "50\r\n");
  EXPECT_EQ(report({"sums", "long.c", "--cases", "1", "--no-explain"})["input"], ones(50));
  EXPECT_EQ(command({"solve", "sums"}, ones(50)).out, "50\n");
  const Outcome judged = command({"judge", "sums", "long.c"});
  EXPECT_EQ(judged.exit_code, 1);
  EXPECT_CONTAINS(judged.err, "rests on the stored answer of tests/big alone");
}

TEST_F(Witnesses, AFasterOneAnswersWhereTheReferenceCannot) {
  write("sums/reference.c", brute_force);
  for (const char* place : {"sums/engine.c", "sums/submissions/accepted/a.c"}) {
    write(place, summing(""));
    EXPECT_EQ(report({"sums", "long.c", "--no-explain"})["input"], ones(40));
    fs::remove(path(place));
  }
}

TEST_F(Witnesses, AFasterOneMustAgreeOnSmallCasesFirst) {
  write("sums/reference.c", brute_force);
  write("sums/engine.c", summing("sum += n != 1;"));
  const Outcome outcome = command({"solve", "sums"}, ones(50));
  EXPECT_EQ(outcome.exit_code, 3);
  EXPECT_EQ(outcome.out, "");
  EXPECT_CONTAINS(outcome.err, "shrunk:\n2\n1 1\n");
}

TEST_F(Witnesses, ThoseThatDisagreeConvictNobodyAndWriteNothing) {
  write("sums/reference.c", summing("sum = (int)sum;"));
  write("sums/submissions/accepted/a.c", summing("/* Not a copy of right.c. */"));
  const Outcome hunted = hunt({"sums", "right.c"});
  EXPECT_EQ(hunted.exit_code, 3);
  EXPECT_CONTAINS(hunted.err, "reference sums/reference.c:\n-2147483648\naccepted submission");
  expect_nothing_written(3, "accepted/a.c");

  fs::remove_all(path("sums/submissions"));
  write("sums/tests/wide.in", "3\n1000000000 1000000000 1000000000\n");
  write("sums/tests/wide.ans", "3000000000\n");
  expect_nothing_written(2, "reference.c fails the test sums/tests/wide.in");
  EXPECT_EQ(hunt({"sums", "narrow.c"}).exit_code, 2);
}

TEST_F(Witnesses, TheHuntedProgramIsNoWitnessForItself) {
  write("sums/submissions/accepted/a.c", read("three.c"));
  EXPECT_VERDICT(report({"sums", "three.c", "--no-explain"}), "wrong-answer");
}

TEST_F(Witnesses, AReferenceMustEarnTrustBeforeItsAnswersAreWritten) {
  write("sums/reference.c", summing("sum = getpid() ^ (long long)&sum;"));
  expect_nothing_written(2, "gives different answers");
  write("sums/reference.c", summing("return 0;"));
  expect_nothing_written(2, "prints nothing");
  write("sums/reference.c", summing("int s = 0; while (n--) s += a[n]; sum = s;"));
  expect_nothing_written(2, "signed integer overflow");

  write("sums/reference.c", summing("if (n < 3) return 0;"));
  EXPECT_EQ(command({"solve", "sums"}, "1\n1\n").exit_code, 0) << "an empty answer may be right";
}

TEST_F(Witnesses, AFailedTestIsShrunkAroundTheCasesThatTheyDisagreeOn) {
  write("sums/submissions/accepted/a.c", summing("sum += n == 3;"));
  write("sums/tests/six.in", ones(6));
  EXPECT_EQ(hunt({"sums", "three.c"}).exit_code, 3) << "the reference may be the wrong one";
  fs::remove_all(path("crosscheck-failures"));

  write("sums/tests/six.ans", "6\n");
  const Json found = report({"sums", "three.c", "--no-explain"});
  EXPECT_VERDICT(found, "wrong-answer");
  EXPECT_EQ(found["input"], ones(4));
  EXPECT_EQ(read(found["file"].get<std::string>()), ones(4));
  EXPECT_CONTAINS(found["err"].get<std::string>(), "is not valid:\n" + ones(3) + "reference");
}

TEST_F(Witnesses, AnAnswerOfOneAloneIsMarked) {
  EXPECT_CONTAINS(gen().err, "6 answers unverified");
  EXPECT_EQ(Json::parse(read("set/manifest.json"))["cases"][0]["verified"], false);
  write("sums/engine.c", summing(""));
  EXPECT_EQ(gen().err.find("unverified"), std::string::npos);
  EXPECT_EQ(Json::parse(read("set/manifest.json"))["cases"][0]["verified"], true);
}

TEST_F(Witnesses, ACheckerMustRefuseSomething) {
  write_script("sums/checker", "echo WA");
  write("in", "1\n1\n");
  for (const Words& words : {Words{"hunt", "sums", "three.c"},
                             {"judge", "sums", "three.c", "--count", "2"},
                             {"check", "sums", "in", "in"}}) {
    const Outcome outcome = command(words);
    EXPECT_EQ(outcome.exit_code, 2) << words[0];
    EXPECT_CONTAINS(outcome.err, "accepts every output");
  }
}

TEST_F(Sums, ANearMissNamesItsFlagAndGivesWayToARealFailure) {
  write("sums/reference.c", summing(R"(printf(" YES ");)"));
  for (const auto& [start, flags] : {std::pair<std::string, Words>{" Yes ", {"--ignore-case"}},
                                     {"YES ", {"--compare", "tokens"}},
                                     {" YES +", {"--tolerance", "0"}}}) {
    write("near.c", summing("printf(\"" + start + "\");"));
    Words words = {"sums", "near.c", "--cases", "20", "--no-explain"};
    const Json found = report(words);
    EXPECT_VERDICT(found, "wrong-answer");
    EXPECT_EQ(found["forgiven_by"], flags[0] + (flags.size() > 1 ? ' ' + flags[1] : ""));
    EXPECT_EQ(found["runs"], 20);
    words.insert(words.end(), flags.begin(), flags.end());
    EXPECT_VERDICT(report(words), "no-failure-found");
  }
  write("near.c", summing(R"(printf(" Yes "); sum += n >= 3;)"));
  const Json real = report({"sums", "near.c", "--no-explain"});
  EXPECT_EQ(real["input"], "3\n1 1 1\n");
  EXPECT_FALSE(real.contains("forgiven_by"));
  EXPECT_EQ(real["reason"], "token 2 is '4', expected '3'");
  EXPECT_EQ(hunt({"sums", "near.c", "--tolerance", "1"}).exit_code, 2);
}

TEST_F(Sums, AProgramGetsTheBlanksOfItsCase) {
  write("gen.c", generating(R"(printf("%*d\r\n", rand() % 3, 7);)"));
  write_script("count", "wc -c");
  write_script("two", "echo 2");
  EXPECT_EQ(report({"two", "--reference", "count", "--generator", "gen.c"})["input"], " 7\n");
}

TEST_F(Sums, CountsDistinctCases) {
  write("gen.c", generating(R"(printf("1\n%d\n", rand() % 3);)"));
  const Json found =
      report({"right.c", "--reference", "right.c", "--generator", "gen.c", "--cases", "40"});
  EXPECT_EQ(found["runs"], 40);
  EXPECT_EQ(found["distinct_cases"], 3);
}

}  // namespace
}  // namespace crosscheck::test
