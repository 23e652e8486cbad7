// The table of languages. Commands and allowances follow second-hand reports of BOJ's.
#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/programs/command_line.hpp"
#include "crosscheck/harness/programs/dotnet.hpp"
#include "crosscheck/harness/programs/drivers.hpp"
#include "crosscheck/harness/programs/java.hpp"
#include "crosscheck/harness/programs/language.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

Strings joined(Strings first, const Strings& second) {
  append(first, second);
  return first;
}

// A collector that knew no bound would let garbage pile up beyond the limit.
int heap_megabytes(Limits limits) {
  constexpr int runtime_megabytes = 64;
  constexpr int least = 16;
  return std::max(limits.megabytes - runtime_megabytes, least);
}

Launch launch_native(const Build& build, Limits /*limits*/) {
  if (!is_executable_file(build.folder / "main"))
    throw CompileError("it is a library, not a program\n");
  return {{build.folder / "main"}};
}

// The one beside the compiler is sure to read what that makes.
fs::path runtime_of(const Build& build, std::string_view name) {
  fs::path beside = fs::canonical(build.compiler).replace_filename(name);
  return is_executable_file(beside) ? beside : find_on_path(name).value_or(beside);
}

Language c_family(std::string name, Strings extensions, Strings compilers,
                  const std::vector<std::pair<std::string, std::string>>& standards,
                  const Strings& flags) {
  Language language = {.name = std::move(name),
                       .extensions = std::move(extensions),
                       .compilers = std::move(compilers),
                       .identify = {"--version"},
                       .plain_flags = {"-O2", "-static"},
                       // Older sanitizers crash at random in a relocated program on newer kernels.
                       .sanitizer_flags = {"-O1", "-g", "-no-pie", "-fsanitize=address,undefined",
                                           "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"},
                       .project_files = native_driver(),
                       // A judge does not mind leaks.
                       .environment = {"LC_ALL=C", "ASAN_OPTIONS=detect_leaks=0:print_legend=0",
                                       "LSAN_OPTIONS", "UBSAN_OPTIONS"},
                       .launch = launch_native,
                       .warm = warm_native,
                       .has_headers = true};
  for (const auto& [dialect, flag] : standards) {
    language.dialects.push_back({dialect, language.extensions.front(),
                                 joined({"{}", native_driver_name, flag, "-w", "-DONLINE_JUDGE",
                                         "-DBOJ", "-o", "main", "-lm"},
                                        flags)});
  }
  return language;
}

Language c() {
  // GCC 14 and Clang 16 made errors of these warnings. BOJ's compilers are older.
  Language language =
      c_family("c", {".c"}, {"gcc", "clang"}, {{"C11", "-std=gnu11"}, {"C90", "-std=gnu90"}},
               {"-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion",
                "-Wno-incompatible-pointer-types", "-Wno-return-mismatch", "-Wno-return-type",
                "-Wno-declaration-missing-parameter-type"});
  language.fallback_language = "c++";
  return language;
}

Language cpp() {
  return c_family("c++", {".cpp", ".cc", ".cxx", ".c++", ".C"}, {"g++", "clang++"},
                  {{"C++17", "-std=gnu++17"},
                   {"C++14", "-std=gnu++14"},
                   {"C++20", "-std=gnu++20"},
                   {"C++23", "-std=gnu++2b"}},
                  {});
}

Language rust() {
  Language language = {
      .name = "rust",
      .extensions = {".rs"},
      .compilers = {"rustc"},
      .identify = {"--version"},
      .locate = {"--print", "sysroot"},
      .helper = "cc",
      // The linker is a C compiler.
      .plain_flags = {"-O", "-Clink-arg=-fPIE", std::string("-Clink-arg=") + native_driver_name},
      .project_files = native_driver(),
      .environment = {"RUST_MIN_STACK"},
      .launch = launch_native,
      .warm = warm_native,
      .starts_at_one_file = true};
  for (const std::string edition : {"2021", "2018", "2024"}) {
    language.dialects.push_back(
        {"Rust " + edition, ".rs", {"{}", "--edition", edition, "-Awarnings", "-o", "main"}});
  }
  return language;
}

Language go() {
  return {.name = "go",
          .extensions = {".go"},
          .compilers = {"go"},
          .identify = {"version"},
          .locate = {"env", "GOROOT"},
          .dialects = {{"Go", ".go", {"build", "-o", "main", "{}"}}},
          // It is to download nothing.
          .environment = {"GOTOOLCHAIN=local", "GO111MODULE=off", "CGO_ENABLED=0", "GOENV=off",
                          "GOFLAGS", "GOOS", "GOARCH", "GOGC", "GOMEMLIMIT", "GODEBUG"},
          .cache_variable = "GOCACHE",
          .fill_cache = {"build", "bufio", "container/heap", "fmt", "math/big", "sort"},
          .launch = launch_native,
          .allowance = {1, 2, 1, 512}};
}

// The user's folder comes after Python's own, as it may well hold a solution named queue.py.
Launch launch_python(const Build& build, Limits /*limits*/) {
  const std::size_t start = build.version.find('\n') + 1;
  const std::string own = build.version.substr(start, build.version.find('\n', start) - start);
  return {{build.compiler, "-W", "ignore", build.folder / build.source},
          {fmt::format("PYTHONPATH={}:{}", own, build.origin.string())}};
}

Language python_family(const std::string& name, Allowance allowance) {
  return {
      .name = name,
      .extensions = {".py", ".py3"},
      .compilers = {name + '3'},
      .identify =
          {"-c",
           R"(import sys; print('\n'.join([sys.executable, ':'.join(sys.path[1:]), sys.version])))"},
      .dialects = {{"Python 3", ".py", {"-I", "-W", "ignore", "-m", "py_compile", "{}"}}},
      .environment = {"PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "PYTHONINSPECT",
                      "PYTHONOPTIMIZE", "PYTHONIOENCODING", "PYTHONSAFEPATH", "PYTHONDEVMODE",
                      "PYTHONUNBUFFERED", "PYTHONTRACEMALLOC", "PYTHONINTMAXSTRDIGITS",
                      "PYTHONHASHSEED"},
      .launch = launch_python,
      // The driver ends a case as CPython does.
      .warm = name == "python" ? warm_python : nullptr,
      .adapt = without_coding_line,
      .starts_at_one_file = true,
      .allowance = allowance,
      .starts_slowly = true,
      .interpreters = {name},
      .lookup = {"PYTHONPATH", "-m"}};
}

Language second_version(Language language) {
  language.name += '2';
  language.compilers = {language.name, language.name + ".7"};
  language.dialects = {{"Python 2", ".py", {"-E", "-W", "ignore", "-m", "py_compile", "{}"}}};
  language.warm = nullptr;
  // Without the mark, it takes a source for ASCII.
  language.adapt = [](std::string text) {
    return "\xEF\xBB\xBF" + without_coding_line(std::move(text));
  };
  language.must_be_named = true;
  language.interpreters = {language.name};
  return language;
}

Launch launch_jvm(const Build& build, Limits limits, const Strings& what) {
  if (build.folder.native().find(':') != std::string::npos) {
    throw Error("Java cannot load classes from a path with a colon: set TMPDIR to another folder");
  }
  return {joined(joined({runtime_of(build, "java")}, jvm_options(limits.megabytes)), what)};
}

// Completes the entry of a language that runs on the JVM.
Language on_jvm(Language language) {
  // A class may have a Korean name, and so may its file.
  language.environment = {"LC_ALL=C.UTF-8",   "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JAVA_OPTS",
                          "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "CLASSPATH"};
  language.allowance = {2, 1, 2, 16};
  language.runtime_megabytes = 64;
  language.starts_slowly = true;
  language.memory_error = "java.lang.OutOfMemoryError: Java heap space";
  return language;
}

Launch launch_java(const Build& build, Limits limits) {
  const auto main_class = java_main_class(build.folder, fs::path(build.source).stem().string());
  if (!main_class) throw CompileError("no class has a main method\n");
  return launch_jvm(build, limits, {"-cp", build.folder, *main_class});
}

Language java() {
  return on_jvm(
      {.name = "java",
       .extensions = {".java"},
       .compilers = {"javac"},
       .identify = {"-J-XX:-UsePerfData", "-version"},
       .locate = {"-J-XshowSettings:properties", "-version"},
       .home_label = "java.home = ",
       .dialects = {{"Java",
                     ".java",
                     {"{}", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-nowarn", "-d", "."}}},
       .launch = launch_java,
       .warm = warm_java,
       .file_stem = java_file_stem,
       .interpreters = {"java"},
       .lookup = {"CLASSPATH"}});
}

Launch launch_kotlin(const Build& build, Limits limits) {
  return launch_jvm(build, limits, {"-jar", build.folder / "main.jar"});
}

Language kotlin() {
  return on_jvm(
      {.name = "kotlin",
       .extensions = {".kt"},
       .compilers = {"kotlinc"},
       .helper = "java",
       .dialects = {{"Kotlin",
                     ".kt",
                     {"-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Xmx1920m", "{}",
                      "-nowarn", "-include-runtime", "-d", "main.jar"}}},
       .caveat = "note: see kotlinc -version. Debian's 1.3 lacks readln() and more that BOJ has\n",
       .launch = launch_kotlin,
       .interpreters = {"kotlin"}});
}

constexpr Allowance csharp_allowance = {1, 5, 2, 16};

Launch launch_dotnet(const Build& build, Limits limits) {
  return {{build.compiler, build.folder / "main.dll"},
          {fmt::format("DOTNET_GCHeapHardLimit={:x}", heap_megabytes(limits) * megabyte)}};
}

Language csharp() {
  return {
      .name = "c#",
      .extensions = {".cs"},
      .compilers = {"dotnet"},
      .identify = {"--list-sdks"},
      .dialects = {{"C#",
                    ".cs",
                    {"{}", ".usings.cs", "-nologo", "-optimize", "-unsafe", "-warn:0",
                     "-define:ONLINE_JUDGE,BOJ", "-out:main.dll"}}},
      .leading_arguments = csharp_compiler,
      .project_files = console_project(),
      // With the first switched on, the runtime makes a file far beyond the limit on their size.
      .environment = {"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0",
                      "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_LTTNG=0",
                      "DOTNET_STARTUP_HOOKS", "DOTNET_gcServer"},
      .launch = launch_dotnet,
      .allowance = csharp_allowance,
      .starts_slowly = true,
      .interpreters = {"dotnet"},
      .memory_error = "Out of memory."};
}

Launch launch_mono(const Build& build, Limits /*limits*/) {
  return {{runtime_of(build, "mono"), build.folder / "main.exe"}};
}

Language mono() {
  return {
      .name = "mono",
      .extensions = {".cs"},
      .compilers = {"mcs"},
      .identify = {"--version"},
      .dialects = {{"C#",
                    ".cs",
                    {"{}", "-codepage:utf8", "-optimize+", "-unsafe", "-warn:0",
                     "-define:ONLINE_JUDGE,BOJ", "-r:System.Numerics", "-out:main.exe"}}},
      .environment = {"LC_ALL=C.UTF-8", "MONO_ENV_OPTIONS", "MONO_OPTIONS", "MONO_GC_PARAMS",
                      "MONO_LOG_LEVEL"},
      .caveat = "note: Mono stops at C# 7, and BOJ does not. For newer C#, install the .NET SDK\n",
      .launch = launch_mono,
      .allowance = csharp_allowance,
      .starts_slowly = true,
      .interpreters = {"mono"}};
}

Launch launch_ruby(const Build& build, Limits /*limits*/) {
  return {{build.compiler, "-W0", build.folder / build.source}};
}

Language ruby() {
  return {.name = "ruby",
          .extensions = {".rb"},
          .compilers = {"ruby"},
          .identify = {"-e", "puts RbConfig.ruby, RUBY_DESCRIPTION"},
          .dialects = {{"Ruby", ".rb", {"-W0", "-c", "{}"}}},
          .environment = {"LC_ALL=C.UTF-8", "RUBYOPT"},
          .launch = launch_ruby,
          .adapt = without_coding_line,
          .starts_at_one_file = true,
          .allowance = {1, 5, 1, 512},
          .starts_slowly = true,
          .interpreters = {"ruby"}};
}

Launch launch_node(const Build& build, Limits limits) {
  return {
      {build.compiler, "--stack-size=65536",
       fmt::format("--max-old-space-size={}", heap_megabytes(limits)), build.folder / build.source},
      {node_options(build.folder)}};
}

Language javascript() {
  return {.name = "javascript",
          .extensions = {".js", ".cjs", ".mjs"},
          .compilers = {"node", "nodejs"},
          .identify = {"-p", R"(process.execPath + '\n' + process.version)"},
          .dialects = {{"CommonJS", ".cjs", {"--check", "{}"}},
                       {"an ES module", ".mjs", {"--check", "{}"}}},
          .project_files = node_prelude(),
          // Or console.log could colour a number.
          .environment = {"FORCE_COLOR=0", "NODE_OPTIONS"},
          .launch = launch_node,
          .warm = warm_node,
          .starts_at_one_file = true,
          .allowance = {3, 2, 2, 0},
          .runtime_megabytes = 40,
          .starts_slowly = true,
          .interpreters = {"node"},
          .memory_error = "JavaScript heap out of memory"};
}

}  // namespace

std::span<const Language> languages() {
  static const Language python = python_family("python", {3, 2, 2, 32});
  static const Language pypy = python_family("pypy", {3, 2, 2, 128});
  // An interpreter is known by the start of its name, so the longer names come first.
  static const std::vector<Language> all = {c(),
                                            cpp(),
                                            second_version(python),
                                            python,
                                            second_version(pypy),
                                            pypy,
                                            java(),
                                            javascript(),
                                            rust(),
                                            go(),
                                            kotlin(),
                                            csharp(),
                                            mono(),
                                            ruby()};
  return all;
}

}  // namespace crosscheck
