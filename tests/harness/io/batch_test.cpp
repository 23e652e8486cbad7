#include "crosscheck/harness/io/batch.hpp"

#include <algorithm>
#include <atomic>

#include <gtest/gtest.h>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/parallel.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/tests/support/samples.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::test {
namespace {

// The answers, and after them the error if there is one.
std::string transcript(const Problem& problem, const std::string& text,
                       const BatchOptions& options) {
  std::string out;
  try {
    solve_batch(problem, text_source(text), [&](std::string_view part) { out += part; }, options);
  } catch (const InputError& error) {
    out += error.message("f");
  } catch (const Disagreement& disagreement) {
    out += "disagreement on " + disagreement.input();
  }
  return out;
}

void expect_on_every_path(const Problem& problem, const std::string& text,
                          const std::string& expected) {
  for (const Impl impl : {Impl::both, Impl::engine}) {
    for (const BatchOptions& options :
         {BatchOptions{impl, 1, false}, BatchOptions{impl, 3, false}, BatchOptions{impl, 1, true},
          BatchOptions{impl, 3, true, 333}}) {
      EXPECT_EQ(transcript(problem, text, options), expected) << problem.name;
    }
  }
}

struct Stream {
  Stream(const Problem& problem, int count) {
    Random random(count);
    for (int i = 0; i < count; ++i) {
      const std::string input = problem.domain->generate_uniform(random).text;
      text += input;
      answers += problem.reference(input);
    }
  }
  std::string text;
  std::string answers;
};

TEST(Batch, AnswersInOrderAcrossUntidyText) {
  for (const Problem& problem : builtin_problems()) {
    const Stream stream(problem, 270);
    expect_on_every_path(problem, stream.text + "Next:\r\n" + stream.text,
                         stream.answers + stream.answers);
  }
}

TEST(Batch, StopsAtTheFirstBadCaseAndNamesItsLine) {
  const Problem& problem = builtin_problem("15671");
  const Stream stream(problem, 300);
  const auto line = std::count(stream.text.begin(), stream.text.end(), '\n') + 2;
  expect_on_every_path(
      problem, stream.text + "1\n1 1\n" + stream.text,
      stream.answers + "f:" + std::to_string(line) + ":1: move 1 at (1,1) flips nothing");
}

TEST(Batch, ReturnsToTheTidyReaderAfterACountOrAnUntidyCase) {
  for (const char* name : {"13460", "15671"}) {
    Problem problem = builtin_problem(name);
    int read_slowly = 0;  // The tolerant reader has each of its cases measured.
    problem.reading.case_length = [&, length = problem.reading.case_length](std::string_view text) {
      ++read_slowly;
      return length(text);
    };
    const Stream stream(problem, 1000);
    const Stream one(problem, 1);
    for (const std::string& start : {"1001\n" + one.text, "Input:\r\n  " + one.text}) {
      read_slowly = 0;
      EXPECT_EQ(transcript(problem, start + stream.text, {Impl::both, 1}),
                one.answers + stream.answers);
      EXPECT_LT(read_slowly, 20) << start;
    }
  }
}

TEST(Batch, HoldsTidyCasesAgainstTheirCount) {
  const Problem& problem = builtin_problem("13460");
  std::string boards;
  for (int i = 0; i < 6; ++i) boards += two_tilt_board;
  const std::string complaint = "f:1:1: this number gives the count of cases as ";
  expect_on_every_path(problem, "4\n" + boards,
                       "2\n2\n2\n2\n" + complaint + "4, but more follows on line 22");
  expect_on_every_path(problem, "7\n" + boards,
                       "2\n2\n2\n2\n2\n2\n" + complaint + "7, but the input holds 6");
}

TEST(Batch, NamesTheLineOfABadCaseAmongTidyOnesAfterATitle) {
  const Problem& problem = builtin_problem("15671");
  const Stream stream(problem, 300);
  const auto line = std::count(stream.text.begin(), stream.text.end(), '\n') + 3;
  expect_on_every_path(
      problem, "Input:\n" + stream.text + "1\n1 1\n" + stream.text,
      stream.answers + "f:" + std::to_string(line) + ":1: move 1 at (1,1) flips nothing");
}

TEST(Batch, DoesNotAnswerATidyCaseThatTheNextLineSpoils) {
  expect_on_every_path(builtin_problem("13460"), two_tilt_board + two_tilt_board + "#####\n",
                       "2\nf:11:1: the header says 4 rows, but the board has more");
}

TEST(Batch, StopsAtADisagreement) {
  Problem problem = builtin_problem("13460");
  problem.engine = [right = problem.engine](std::string_view input) {
    return input == two_path_board ? "7\n" : right(input);
  };
  const Stream stream(problem, 200);
  EXPECT_EQ(
      transcript(problem, stream.text + two_path_board + stream.text, {Impl::both, 3, true, 500}),
      stream.answers + "disagreement on " + two_path_board);
}

TEST(Batch, WritesNothingMoreAfterAFailedWrite) {
  const Problem& problem = builtin_problem("13460");
  std::atomic<int> writes = 0;
  const Sink failing = [&](std::string_view) {
    if (++writes == 3) throw Error("full");
  };
  EXPECT_THROW(solve_batch(problem, text_source(Stream(problem, 500).text), failing,
                           {Impl::engine, 4, true, 200}),
               Error);
  EXPECT_EQ(writes, 3);
}

TEST(Batch, ReadsOnlyABoundedWayAhead) {
  for (const std::string separator : {"", "\n"}) {
    const std::string unit = two_tilt_board + separator;
    std::atomic<std::size_t> read = 0;
    const Source endless = [&](std::span<char> buffer) {
      for (char& byte : buffer) byte = unit[read++ % unit.size()];
      return buffer.size();
    };
    std::size_t answered = 0;
    const Sink sink = [&](std::string_view answers) {
      answered += answers.size() / 2;
      EXPECT_LT(read - answered * unit.size(), 150'000U);
      if (answered > 20'000) throw Error("enough");
    };
    EXPECT_THROW(
        solve_batch(builtin_problem("13460"), endless, sink, {Impl::engine, 2, true, 4096}), Error);
  }
}

TEST(ParallelFor, VisitsEachNumberOnceAndPassesOnAFailure) {
  std::vector<int> visits(1000);
  parallel_for(4, visits.size(), [&](std::uint64_t index) { ++visits[index]; });
  EXPECT_EQ(visits, std::vector<int>(1000, 1));
  EXPECT_THROW(parallel_for(4, 1ULL << 60, [](std::uint64_t) { throw Error("stop"); }), Error);
}

}  // namespace
}  // namespace crosscheck::test
