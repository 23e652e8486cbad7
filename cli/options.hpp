// The options that several commands share, and what is made of them.
#pragma once

#include "crosscheck/cli/command.hpp"
#include "crosscheck/cli/console.hpp"
#include "crosscheck/harness/programs/program.hpp"
#include "crosscheck/harness/testset/build.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"
#include "crosscheck/harness/testset/stored.hpp"

namespace crosscheck::cli {

Option jobs_option();
Option json_option();
Option full_rules_option();
Option time_limit_option();
Option memory_limit_option();
Option protocol_option();
Option count_option();
Option set_seed_option();
Option tests_option();
// Those that say when two outputs are equal.
std::vector<Option> comparison_options();

// The conventions by which judges call validators and checkers.
enum class Protocol { own, testlib, kattis };

Protocol chosen_protocol(const Arguments& arguments);
// For a fault that is not the contestant's.
Exit fault_exit(Protocol protocol);

bool has_comparison_option(const Arguments& arguments);

// The problem's own comparison as the flags change it. It has none if a checker judges its outputs,
// and a flag is then an Error.
Comparison chosen_comparison(const Arguments& arguments, const std::optional<Comparison>& own);

// It shows progress on the line, and prints notes. It must not outlive the line.
Listener listener_on(StatusLine& status);

// From --count, --seed and --jobs.
TestSetPlan chosen_plan(const Arguments& arguments, StatusLine& status);

// Those of --tests, or else the problem's own, or else its samples and a generated set. --count and
// --seed ask for the last.
std::vector<judging::Test> chosen_tests(const Arguments& arguments, const TestSetPlan& plan);

// Tells the user what became of the set that was in the folder before.
void note_replaced(const Replaced& replaced);

// The file as a solution, with the limits and the folders of headers that the options give it.
Solution chosen_solution(const Arguments& arguments, const fs::path& file);

}  // namespace crosscheck::cli
