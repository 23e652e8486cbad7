// Programs of several files: headers, modules and folders.
#include <future>

#include <gtest/gtest.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck {
namespace {

// Sets a variable for as long as it lives.
class Setting {
 public:
  Setting(const char* name, const std::string& value) : name_(name) {
    if (const char* const old = std::getenv(name)) old_ = old;
    setenv(name, value.c_str(), 1);
  }
  ~Setting() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }
  Setting(const Setting&) = delete;
  Setting& operator=(const Setting&) = delete;

 private:
  const char* name_;
  std::optional<std::string> old_;
};

std::string printing(const std::string& before, const std::string& number) {
  return before + "\n#include <stdio.h>\nint main(void) { printf(\"%d\", " + number + "); }\n";
}

class Prepare : public testing::Test {
 protected:
  [[nodiscard]] fs::path path(const std::string& name) const {
    return folder.path() / "a \"b\":c" / name;
  }
  void write(const std::string& name, const std::string& text) const {
    write_file(path(name), text);
  }
  std::string output(const std::string& name, std::vector<fs::path> include_folders = {}) {
    const Program program = prepare(
        {.file = path(name), .include_folders = std::move(include_folders)}, {2, 256}, cache);
    const RunResult result = pool.run({.command = program.command,
                                       .environment = program.environment,
                                       .limits = {20, 20, 256 * megabyte, megabyte}});
    return result.out + result.err;
  }

  TemporaryFolder folder;
  Setting cache_home{"XDG_CACHE_HOME", folder.path() / "cache"};
  BuildCache cache;
  RunnerPool pool;
};

TEST_F(Prepare, FindsHeadersAndNoticesEachChange) {
  const std::string includes = "#include \"../params.h\"\n # include \"lib.h\"";
  write("gen/a.c", printing(includes, "A + B + C"));
  write("params.h", "#define A 100\n#define NEXT \"deep/c.h\"\n#include NEXT");
  write("deep/c.h", "#define C 1");
  write("common/lib.h", "#define B 10");
  EXPECT_EQ(output("gen/a.c", {path("common")}), "111");
  write("deep/c.h", "#define C 2");
  EXPECT_EQ(output("gen/a.c", {path("common")}), "112");
  write("common/lib.h", "#define B 20");
  EXPECT_EQ(output("gen/a.c", {path("common")}), "122");
  write("gen/lib.h", "#define B 30");
  EXPECT_EQ(output("gen/a.c", {path("common")}), "132");
  EXPECT_EQ(files_under(path(""), "").size(), 5);
}

TEST_F(Prepare, NoticesHeadersThatOnlyTheCompilerCanName) {
  const fs::path far = folder.path() / "far $#";
  const Setting search("CPATH", far);
  write("a.c", printing("#define NAME(x) <x.h>\n#include NAME(lib)\n#include <kit/all>", "A + B"));
  write_file(far / "lib.h", "#define A 1");
  write("kit/all", "#include \"kit/b\"");
  write("kit/b", "#if __has_include(<c.h>)\n#define B 30\n#else\n#define B 10\n#endif");
  EXPECT_EQ(output("a.c"), "11");
  write_file(far / "lib.h", "#define A 2");
  EXPECT_EQ(output("a.c"), "12");
  write_file(far / "c.h", "");
  EXPECT_EQ(output("a.c"), "32");
  write("kit/b", "#define B 40");
  EXPECT_EQ(output("a.c"), "42");
}

TEST_F(Prepare, NamesAMissingHeader) {
  for (const auto& [line, header] : {std::pair("#include \"testlib.h\"", "testlib.h"),
                                     {"#include <a/b.hpp>", "a/b.hpp"},
                                     {"nonsense", ""}}) {
    write("a.cpp", line);
    try {
      ADD_FAILURE() << output("a.cpp");
    } catch (const CompileError& error) {
      EXPECT_EQ(error.missing_header(), header);
    }
  }
}

TEST_F(Prepare, FindsPythonModulesBesideTheSourceButPrefersTheLibrary) {
  write("a.py", "import heapq, helper\nprint(heapq.nsmallest(1, helper.numbers))");
  write("helper.py", "numbers = [3, 2]");
  write("heapq.py", "raise SystemExit('another solution')");
  EXPECT_EQ(output("a.py"), "[2]\n");
  write("helper.py", "numbers = [3, 1]");
  EXPECT_EQ(output("a.py"), "[1]\n");
  EXPECT_EQ(files_under(path(""), "").size(), 3);
}

TEST_F(Prepare, CompilesTheSourcesOfAFolderTogether) {
  write("v/-check.cpp", printing("#include \"shared.h\"\n#include \"part.cpp\"", "f() + g()"));
  write("v/part.cpp", "int g() { return 1; }");
  write("v/sub/f.cc", "int f() { return 10; }");
  write("shared.h", "int f();");
  fs::create_symlink("../shared.h", path("v/shared.h"));
  EXPECT_EQ(output("v"), "11");
  write("v/sub/f.cc", "int f() { return 20; }");
  EXPECT_EQ(output("v/"), "21");
  EXPECT_EQ(files_under(path(""), "").size(), 5);
}

TEST_F(Prepare, StartsAPythonFolderAtMainOrAtItsOnlySource) {
  write("v/check.py", "print(1)");
  EXPECT_EQ(output("v"), "1\n");
  write("v/other.py", "");
  EXPECT_THROW(output("v"), Error);
  write("v/main.py", "import check; print(2)");
  EXPECT_EQ(output("v"), "1\n2\n");
  write("v/stray.c", "");
  EXPECT_THROW(output("v"), Error);
}

TEST_F(Prepare, ServesManyThreadsAndAsksTheCompilersVersionOnce) {
  const fs::path gcc = folder.path() / "bin/gcc";
  const fs::path tally = folder.path() / "tally";
  write_file(gcc, "#!/bin/sh\n[ $1 = --version ] && printf x >>" + tally.string() + "\nexec " +
                      find_on_path("gcc").value_or("").string() + " \"$@\"");
  fs::permissions(gcc, fs::perms::owner_all);
  const Setting search("PATH", gcc.parent_path().string() + ':' + std::getenv("PATH"));
  std::vector<std::future<std::string>> outputs;
  for (int thread = 0; thread < 6; ++thread) {
    const std::string name = std::to_string(thread) + ".c";
    write(name, printing("", std::to_string(thread % 3)));
    outputs.push_back(std::async(std::launch::async, [this, name] { return output(name); }));
  }
  std::string all;
  for (std::future<std::string>& each : outputs) all += each.get();
  EXPECT_EQ(all, "012012");
  EXPECT_EQ(read_file(tally), "x");
}

}  // namespace
}  // namespace crosscheck
