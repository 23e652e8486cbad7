// The scores, for people and for programs.
#pragma once

#include "crosscheck/harness/judging/judge.hpp"

namespace crosscheck::judging {

struct Report {
  std::string problem;
  std::vector<Test> tests;
  std::vector<Score> scores;
  std::vector<fs::path> skipped;
  bool compares_answers = true;  // Of every test.
};

// A table, and then why each solution failed that should not have.
std::string to_text(const Report& report);
std::string to_json(const Report& report);
std::string to_csv(const Report& report);
std::string to_junit(const Report& report);

}  // namespace crosscheck::judging
