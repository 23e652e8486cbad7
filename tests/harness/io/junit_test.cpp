#include "crosscheck/harness/io/junit.hpp"

#include <gtest/gtest.h>

#include "crosscheck/harness/io/overwrite.hpp"
#include "crosscheck/harness/io/printable.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {
namespace {

TEST(Printable, KeepsLettersAndSpellsOutAllElse) {
  EXPECT_EQ(printable("José 구슬 李 \U0001F600"), "José 구슬 李 \U0001F600");
  EXPECT_EQ(printable(std::string("\0\x1B[m\n\x7F", 6)), R"(\x00\x1B[m\n\x7F)");
  // A cut letter, a surrogate, a non-character, and a control of the second block.
  EXPECT_EQ(printable("\xEA\xB5 \xED\xA0\x80 \xEF\xBF\xBE \xC2\x9B"),
            R"(\xEA\xB5 \xED\xA0\x80 \xEF\xBF\xBE \xC2\x9B)");
  EXPECT_EQ(printable("a\r\nb", "\n"), "a\\r\nb");
}

TEST(Junit, CountsTheCasesAndKeepsAnyBytesText) {
  const junit::Suite suite = {
      "a&b",
      {{"é\"", 0.25}, {"<2>", 1, junit::Failure{"wrong-answer", "one\ntwo", "]]>\x01\xFF\n\tx"}}}};
  EXPECT_EQ(junit::to_xml(suite), R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="a&amp;b" tests="2" failures="1" errors="0" time="1.250">
    <testcase classname="a&amp;b" name="é&quot;" time="0.250" />
    <testcase classname="a&amp;b" name="&lt;2>" time="1.000">
      <failure type="wrong-answer" message="one\ntwo">]]&gt;\x01\xFF
	x</failure>
    </testcase>
  </testsuite>
</testsuites>
)");
}

TEST(Junit, ReplacesOnlyAReportOfItsOwn) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "report";
  const std::string report = junit::to_xml(junit::Suite{"sums", {{"a.py"}}});
  for (const std::string& earlier : {std::string(), report}) {
    write_file(file, earlier);
    write_report(file, ReportKind::junit, report);
    EXPECT_EQ(read_file(file), report);
  }
  EXPECT_THROW(require_replaceable(file, ReportKind::csv), Error);
  for (const char* foreign :
       {"print(1)\n", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites tests=\"1\">"}) {
    write_file(file, foreign);
    EXPECT_THROW(write_report(file, ReportKind::junit, report), Error);
    EXPECT_EQ(read_file(file), foreign);
  }
}

}  // namespace
}  // namespace crosscheck
