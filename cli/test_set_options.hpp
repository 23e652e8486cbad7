// The options of the commands that write or use a test set.
#pragma once

#include "crosscheck/cli/command.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/testset/build.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"
#include "crosscheck/harness/testset/stored.hpp"

namespace crosscheck::cli {

Option count_option();
Option set_seed_option();
Option tests_option();

// Shows the progress of long work, and prints its notes.
class StatusPrinter {
 public:
  // The result must not outlive this object.
  Listener listener();
  // Call it before printing anything else.
  void clear() { line_.reset(); }

 private:
  std::optional<StatusLine> line_;
};

// From --count, --seed and --jobs.
TestSetPlan chosen_plan(const Arguments& arguments, StatusPrinter& status);

// Those of --tests, or else the problem's own, or else its samples and a generated set. --count and
// --seed ask for the last.
std::vector<judging::Test> chosen_tests(const Arguments& arguments, const TestSetPlan& plan);

// Tells the user what became of the set that was in the folder before.
void note_replaced(const Replaced& replaced);

// The file as a solution, with the limits and the folders of headers that the options give it.
Solution chosen_solution(const Arguments& arguments, const fs::path& file);

}  // namespace crosscheck::cli
