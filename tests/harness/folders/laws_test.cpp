#include "sums.hpp"

namespace crosscheck::test {
namespace {

class SumLaws : public Sums {
 protected:
  SumLaws() {
    write("sums/input.format", sums_format + "laws\nshuffle(a)\n");
    write("first.c", summing("sum += n >= 3 && a[0] > a[1];"));
  }

  Json alone(const std::string& solution, Words more = {}) {
    more.insert(more.end(),
                {solution, "--input-format", "sums/input.format", "--cases", "60", "--no-explain"});
    return report(more);
  }
};

TEST_F(SumLaws, ConvictWithNoReferenceAndShrinkBothCases) {
  const Json found = alone("first.c");
  EXPECT_VERDICT(found, "broken-law");
  EXPECT_EQ(found["law"], "shuffle(a)");
  EXPECT_EQ(found["input"], "3\n1 1 2\n");
  EXPECT_EQ(found["other_input"], "3\n2 1 1\n");
  EXPECT_EQ(found["other_output"], "5\n");
  EXPECT_VERDICT(
      report({"first.c", "--input-format", "sums/input.format", "--replay", found["file"]}),
      "broken-law");
  EXPECT_VERDICT(alone("right.c"), "no-failure-found");
}

TEST_F(SumLaws, CheckWhatIsTooLargeForTheReference) {
  write("sums/reference.c", summing("if (n > 30) return fputs(\"MemoryError\", stderr), 1;"));
  write("large.c", summing("if (n > 100) sum += a[0] > a[n - 1];"));
  const Json found = report({"sums", "large.c", "--cases", "300", "--no-explain"});
  EXPECT_VERDICT(found, "broken-law");
  EXPECT_TRUE(found["other_input"].get<std::string>().starts_with("101\n"));
}

TEST_F(SumLaws, OneThatTheReferenceBreaksIsTheFormatsFault) {
  const Outcome outcome = hunt({"sums", "first.c", "--reference", "first.c"});
  EXPECT_EQ(outcome.exit_code, 2);
  EXPECT_CONTAINS(outcome.err, "the reference breaks the law shuffle(a)");
}

TEST_F(SumLaws, ConvictNoOutputThatMayBeRight) {
  write("near.c", summing("printf(\"%f\\n\", a[0] < a[n - 1] ? 0.991 : 1.009);"));
  EXPECT_VERDICT(alone("near.c", {"--tolerance", "0.01"}), "no-failure-found");
  EXPECT_VERDICT(alone("near.c", {"--tolerance", "0.001"}), "broken-law");

  // It prints the place of a greatest value, which the checker compares with the answer's.
  write("place.c", summing("sum = 0; for (int i = 0; i < n; ++i) if (a[i] > a[sum]) sum = i;"));
  write_script("alike",
               "at() { tail -n 1 $1 | cut -d ' ' -f $(($(cat $2) + 1)); }\ntest \"$(at $1 $2)\" = "
               "\"$(at $1 $3)\"");
  fs::remove_all(path("crosscheck-failures"));
  EXPECT_VERDICT(
      report({"sums", "place.c", "--reference", "place.c", "--checker", "alike", "--cases", "12"}),
      "no-failure-found");
}

TEST_F(SumLaws, SeparateFindsStateLeftBetweenTests) {
  write("sums/input.format", "t\nrepeat t:\n  a\nwhere\n1 <= t, a <= 50\nlaws\nseparate(t)\n");
  write("stale.c", summing("int most = 0; for (int i = 0; i < n; ++i) printf(\"%d\\n\", most = "
                           "a[i] > most ? a[i] : most); return 0;"));
  const Json found = alone("stale.c");
  EXPECT_EQ(found["input"], "2\n2\n1\n");
  EXPECT_EQ(found["other_input"], "1\n1\n");
}

}  // namespace
}  // namespace crosscheck::test
