#include <gtest/gtest.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/java.hpp"
#include "crosscheck/harness/programs/language.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {
namespace {

using namespace std::string_literals;

TEST(SplitCommand, HonoursQuotesAndExpandsNothing) {
  EXPECT_EQ(split_command("  a\tb  "), Strings({"a", "b"}));
  EXPECT_EQ(split_command(R"(a\ b 'c "d' "e \" \n" '' f'g'h)"),
            Strings({"a b", "c \"d", "e \" \\n", "", "fgh"}));
  EXPECT_EQ(split_command("$HOME * ~ '|'"), Strings({"$HOME", "*", "~", "|"}));
  EXPECT_EQ(split_command(" "), Strings());
}

TEST(SplitCommand, RefusesWhatOnlyAShellCouldDo) {
  for (const char* line : {"a 'b", "a \"b", "a\\", "a | b", "a <in", "a && b", "a; b"}) {
    EXPECT_THROW(split_command(line), Error) << line;
  }
}

TEST(SourceText, GivesUtf8WithLineFeeds) {
  const std::string wanted = "a // 구슬\nb\n";
  EXPECT_EQ(source_text(wanted), wanted);
  EXPECT_EQ(source_text("\xEF\xBB\xBF" + wanted), wanted);
  EXPECT_EQ(source_text("a // 구슬\r\nb\r"), wanted);
  EXPECT_EQ(source_text("a // \xB1\xB8\xBD\xBD\r\nb\r\n"), wanted);
  EXPECT_EQ(source_text("\xFF\xFEx\0\x6C\xAD\r\0\n\0"s), "x구\n");
  EXPECT_EQ(source_text("\xFE\xFF\0x\xAD\x6C"s), "x구");
  EXPECT_EQ(source_text("\x8C\x63 \\~"), "똠 \\~");
  EXPECT_EQ(source_text(""), "");
}

TEST(SourceText, LosesNoCodeToBytesOfAnotherEncoding) {
  EXPECT_EQ(source_text("// caf\xE9\nint x;\xE9"), "// caf\uFFFD\nint x;\uFFFD");
}

TEST(SourceText, BlanksOnlyARealCodingLine) {
  EXPECT_EQ(without_coding_line("#!x\n# coding: cp949\nx"), "#!x\n               \nx");
  for (const char* same : {"", "coding = 1\n", "x = 1 # coding\n", "\n\n# coding: cp949\n"}) {
    EXPECT_EQ(without_coding_line(same), same);
  }
}

TEST(Java, NamesTheFileAfterThePublicTopLevelClass) {
  EXPECT_EQ(java_file_stem("public class B13460{}"), "B13460");
  EXPECT_EQ(java_file_stem("package a;\npublic final /* x */ class\n구슬_탈출 {}"), "구슬_탈출");
  EXPECT_EQ(java_file_stem("class A { public class Inner {} }"), "Main");
  EXPECT_EQ(java_file_stem("// public class A\n/* public class B */ public enum C {}"), "C");
  EXPECT_EQ(java_file_stem(R"(class A { char c = '{'; String s = "\"{"; } public class B {})"),
            "B");
  EXPECT_EQ(java_file_stem("class A { String s = \"\"\"\n\"{\"\"\"; } public record B() {}"), "B");
  EXPECT_EQ(java_file_stem("/* open"), "Main");
}

TEST(Java, StartsMainOrElseThePublicClass) {
  const TemporaryFolder folder;
  const std::string with_main = "\1\0\4main"s;
  write_file(folder.path() / "a/Helper.class", "\1\0\6domain"s);
  EXPECT_EQ(java_main_class(folder.path(), "Helper"), std::nullopt);
  write_file(folder.path() / "a/Draft.class", with_main);
  EXPECT_EQ(java_main_class(folder.path(), "Helper"), "a.Draft");
  write_file(folder.path() / "a/Solution.class", with_main);
  EXPECT_EQ(java_main_class(folder.path(), "Solution"), "a.Solution");
  write_file(folder.path() / "a/Main.class", with_main);
  EXPECT_EQ(java_main_class(folder.path(), "Solution"), "a.Main");
}

TEST(Language, FollowsFromTheFileName) {
  EXPECT_EQ(language_of_source("a.c")->name, "c");
  EXPECT_EQ(language_of_source("a.C")->name, "c++");
  EXPECT_EQ(language_of_source("A.CPP")->name, "c++");
  EXPECT_EQ(language_of_source("a.kt")->name, "kotlin");
  EXPECT_EQ(language_of_source("a.out"), nullptr);
  EXPECT_EQ(language_of_interpreter("/usr/bin/pypy3")->name, "pypy");
  EXPECT_EQ(language_of_interpreter("/python/sh"), nullptr);
}

}  // namespace
}  // namespace crosscheck
