#include "crosscheck/judge/programs.hpp"

#include <cstdio>
#include <memory>
#include <stdexcept>

#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/input_error.hpp"

// Streams are left out: they make each program slower to compile and to start.
namespace crosscheck::programs {
namespace {

constexpr int kattis_accepted = 42;
constexpr int kattis_rejected = 43;
constexpr int testlib_wrong = 1;
constexpr int testlib_malformed = 2;
constexpr int judge_fault = 3;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File open_file(const std::string& path, const char* mode) {
  File file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file) throw std::runtime_error("cannot open " + escaped(path));
  return file;
}

std::string read_all(std::FILE* file) {
  std::string text;
  for (int byte = std::getc(file); byte != EOF; byte = std::getc(file)) {
    text += static_cast<char>(byte);
  }
  if (std::ferror(file) != 0) throw std::runtime_error("cannot read a file");
  return text;
}

std::string read_path(const std::string& path) { return read_all(open_file(path, "rb").get()); }

void write_all(std::FILE* file, const std::string& text) {
  if (std::fputs(text.c_str(), file) == EOF || std::fflush(file) == EOF) {
    throw std::runtime_error("cannot write the result");
  }
}

// Runs `body`. If it throws, says why and gives `failure` instead.
template <class Body>
int exit_code_of(int failure, Body body) {
  try {
    return body();
  } catch (const InputError& error) {
    std::fprintf(stderr, "%s\n", error.message("input").c_str());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return failure;
}

}  // namespace

int solution(const Solver& solve) {
  return exit_code_of(1, [&] {
    write_all(stdout, solve(read_all(stdin)));
    return 0;
  });
}

int input_validator(const Validator& validate) {
  return exit_code_of(kattis_rejected, [&] {
    validate(read_all(stdin));
    return kattis_accepted;
  });
}

int kattis_checker(const Checker& check, int argc, const char* const* argv) {
  return exit_code_of(judge_fault, [&] {
    if (argc < 4) throw std::runtime_error("arguments: INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    const Verdict verdict = check(read_path(argv[1]), read_all(stdin), read_path(argv[2]));
    if (verdict.accepted()) return kattis_accepted;
    const File feedback = open_file(std::string(argv[3]) + "/judgemessage.txt", "wb");
    write_all(feedback.get(), verdict.reason + '\n');
    return kattis_rejected;
  });
}

int testlib_checker(const Checker& check, int argc, const char* const* argv) {
  return exit_code_of(judge_fault, [&] {
    if (argc < 4) throw std::runtime_error("arguments: INPUT OUTPUT ANSWER");
    const Verdict verdict = check(read_path(argv[1]), read_path(argv[2]), read_path(argv[3]));
    if (verdict.accepted()) return 0;
    write_all(stderr, verdict.reason + '\n');
    return verdict.kind == Verdict::Kind::wrong ? testlib_wrong : testlib_malformed;
  });
}

}  // namespace crosscheck::programs
