#include "crosscheck/harness/oracle/stored_answers.hpp"

#include <set>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/support/replaced.hpp"

namespace crosscheck {
namespace {

std::uintmax_t size_or_most(const fs::path& file) {
  std::error_code ignored;
  return fs::file_size(file, ignored);
}

std::string text_of_test(const Problem& problem, const StoredTest& test) {
  return (test.group ? read_file : read_text)(test.input, problem.reading.max_case_bytes + 1);
}

// It leaves out the blanks, so it is the same for a file and for the case that is read from it.
std::uint64_t fingerprint_of_letters(std::string text) {
  std::erase_if(text, [](unsigned char byte) { return byte <= ' '; });
  return fingerprint(text);
}

}  // namespace

std::vector<StoredTest> in_order_of_running(std::vector<StoredTest> tests) {
  std::ranges::sort(tests, {}, [](const StoredTest& test) {
    return std::tuple(!test.is_sample, size_or_most(test.input), test.input);
  });
  std::set<fs::path> seen;
  std::erase_if(tests, [&](const StoredTest& test) {
    return test.answer && !seen.insert(fs::weakly_canonical(test.input)).second;
  });
  return tests;
}

std::optional<Case> read_test(const Problem& problem, const StoredTest& test) {
  try {
    return problem.domain->parse(text_of_test(problem, test));
  } catch (const InputError& error) {
    const std::string cause = error.message(test.input.string());
    if (test.is_sample) {
      throw Error("a sample is invalid, so either it or what judges inputs is wrong: " + cause);
    }
    problem.notes.add("skipped an invalid test: " + cause);
    return std::nullopt;
  }
}

std::string read_answer(const StoredTest& test) {
  return test.group ? read_file(test.answer.value())
                    : with_line_feeds(read_text(test.answer.value()));
}

StoredAnswers::StoredAnswers(const Problem& problem)
    : problem_{.domain = problem.domain, .reading = problem.reading, .notes = problem.notes} {
  for (const StoredTest& test : problem.corpus.tests) {
    if (test.answer) by_size_.emplace(size_or_most(test.input), Entry{test});
  }
}

const StoredTest* StoredAnswers::test_of(std::string_view input) {
  const std::vector<const StoredTest*> tests = tests_of(input);
  return tests.empty() ? nullptr : tests.front();
}

std::vector<const StoredTest*> StoredAnswers::tests_of(std::string_view input) {
  // A file may lack its last line feed, and other blanks or encodings can make it much longer.
  const auto first = by_size_.lower_bound(input.size() / 2);
  const auto last = by_size_.upper_bound(8 * input.size() + 4096);
  std::vector<const StoredTest*> found;
  if (first == last) return found;
  const std::uint64_t letters = fingerprint_of_letters(std::string(input));
  for (auto each = first; each != last; ++each) {
    Entry& entry = each->second;
    {
      const std::scoped_lock lock(mutex_);
      if (!entry.letters)
        entry.letters = fingerprint_of_letters(text_of_test(problem_, entry.test));
      if (entry.letters != letters) continue;
    }
    if (entry.test.group && text_of_test(problem_, entry.test) == input) {
      found.push_back(&entry.test);
    } else if (const std::optional<Case> stored = read_test(problem_, entry.test)) {
      if (stored->text == input) found.push_back(&entry.test);
    }
  }
  return found;
}

bool StoredAnswers::affords(std::string_view input, Patience /*patience*/) {
  return test_of(input) != nullptr;
}

std::string StoredAnswers::answer(std::string_view input, Start /*start*/) {
  return read_answer(*test_of(input));
}

}  // namespace crosscheck
