// The protocols of an exported package's programs: exit codes, and where each text goes.
#include "crosscheck/judge/programs.hpp"

#include <cstdio>
#include <cstdlib>

#include <gtest/gtest.h>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck::programs {
namespace {

std::string echo(std::string_view input) {
  if (input.empty()) throw InputError({}, "it is empty");
  return std::string(input);
}

// Each of the files "case", "answer", "wrong" and "empty" holds what its name says.
class Protocols : public testing::Test {
 protected:
  Protocols() {
    for (const char* name : {"case", "answer", "wrong"}) write_file(folder_.path() / name, name);
    write_file(folder_.path() / "empty", "");
  }

  [[nodiscard]] std::string read(const char* name) const {
    return read_file(folder_.path() / name);
  }

  void expect(const std::function<int()>& main, const char* input, int code, const char* errors,
              const char* output = "out") const {
    const auto run = [&] {
      fs::current_path(folder_.path());
      const bool is_ready = std::freopen(input, "r", stdin) && std::freopen(output, "w", stdout);
      std::_Exit(is_ready ? main() : -1);
    };
    EXPECT_EXIT(run(), testing::ExitedWithCode(code), errors);
  }

  static std::function<int()> checker(decltype(kattis_checker)* protocol,
                                      std::vector<const char*> arguments) {
    arguments.insert(arguments.begin(), "checker");
    const auto check = [](auto input, auto output, auto answer) {
      return echo(input) == "case" ? compare_tokens(output, answer) : Verdict::wrong("mixed up");
    };
    return [=] { return protocol(check, std::ssize(arguments), arguments.data()); };
  }

 private:
  TemporaryFolder folder_;
};

TEST_F(Protocols, OfASolutionAndAValidator) {
  const auto solve = [] { return solution(echo); };
  expect(solve, "case", 0, "^$");
  EXPECT_EQ(read("out"), "case");
  expect(solve, "empty", 1, "input:1:1: it is empty");
  expect(solve, "case", 1, "cannot write", "/dev/full");
  const auto flood = [](auto) { return std::string(1 << 20, '1'); };
  expect([&] { return solution(flood); }, "case", 1, "cannot write", "/dev/full");
  expect([] { return input_validator(echo); }, "case", 42, "^$");
  expect([] { return input_validator(echo); }, "empty", 43, "it is empty");
}

TEST_F(Protocols, OfAKattisChecker) {
  expect(checker(kattis_checker, {"case", "answer", "."}), "answer", 42, "^$");
  expect(checker(kattis_checker, {"case", "answer", "."}), "wrong", 43, "^$");
  EXPECT_EQ(read("judgemessage.txt"), "token 1 is 'wrong', expected 'answer'\n");
  expect(checker(kattis_checker, {"empty", "answer", "."}), "answer", 3, "input:1:1");
  expect(checker(kattis_checker, {"case", "answer"}), "answer", 3, "FEEDBACK_DIR");
}

TEST_F(Protocols, OfATestlibChecker) {
  for (const auto& [output, code, errors] : {std::tuple("answer", 0, "^$"),
                                             {"wrong", 1, "expected 'answer'\n$"},
                                             {"empty", 2, "the output ends"},
                                             {"gone", 3, "cannot open gone"},
                                             {".", 3, "cannot read"}}) {
    expect(checker(testlib_checker, {"case", output, "answer"}), "empty", code, errors);
  }
  expect(checker(testlib_checker, {"case", "answer"}), "empty", 3, "INPUT OUTPUT ANSWER");
}

}  // namespace
}  // namespace crosscheck::programs
