#include "crosscheck/tests/harness/hunt/hunter.hpp"

namespace crosscheck::test {
namespace {

TEST(Sandbox, BuildsAndRunsEveryLanguage) {
  for (const std::string extension : {"c", "py", "java", "js", "rs", "go", "kt", "cs", "rb"}) {
    Json report = Hunter().report(
        {"15644", solution_path("right." + extension), "--sandbox", "--cases", "3"});
    EXPECT_VERDICT(report, "no-failure-found") << extension;
  }
}

}  // namespace
}  // namespace crosscheck::test
