// The tests that came with a problem, and their answers as a witness.
#pragma once

#include <map>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/oracle/witness.hpp"

namespace crosscheck {

// The samples first, and within each kind the short ones. Links to one file count once.
std::vector<StoredTest> in_order_of_running(std::vector<StoredTest> tests);

// Nothing, after a note, if it is invalid. Throws an Error for a sample that is.
std::optional<Case> read_test(const Problem& problem, const StoredTest& test);

// The answer of a test in a group is left as it is.
std::string read_answer(const StoredTest& test);

// It affords the cases that are stored with an answer, however they reach it.
class StoredAnswers : public Witness {
 public:
  // Of the problem's stored tests. None is read until a case of about its size is asked for.
  explicit StoredAnswers(const Problem& problem);

  std::string answer(std::string_view input, Start start) override;
  bool affords(std::string_view input, Patience patience) override;

  // Several groups may hold one case. The first of its tests gives the answer.
  std::vector<const StoredTest*> tests_of(std::string_view input);
  // Null if the case is none of them.
  const StoredTest* test_of(std::string_view input);

 private:
  struct Entry {
    StoredTest test;
    std::optional<std::uint64_t> letters;  // See fingerprint_of_letters().
  };

  Problem problem_;
  std::mutex mutex_;
  std::multimap<std::uintmax_t, Entry> by_size_;
};

}  // namespace crosscheck
