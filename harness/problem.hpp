// A problem as the harness sees it: every case is its input text, in the judge's exact format.
// describe() in describe.hpp makes one of these from a typed description.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/random.hpp"
#include "crosscheck/judge/description.hpp"

namespace crosscheck {

// A case that knows the simpler ones, and makes them one at a time.
struct Shrinkable {
  using Steps = std::function<std::optional<Shrinkable>()>;

  std::string input;
  std::function<Steps()> steps;
};

// A test that came with a problem. Read its files with read_text().
struct StoredTest {
  std::string name;
  std::filesystem::path input;
  std::optional<std::filesystem::path> answer;
  bool is_sample = false;  // The reference must pass it, however long that takes.
};

// A solution that came with a problem.
struct Submission {
  std::filesystem::path program;
  // It should get one of these: "accepted", or the name of a failure, such as "wrong-answer".
  std::vector<std::string> verdicts;
};

class Folder;
class Generator;
class Illustrator;
class Package;
class PasteReader;
class Requests;
class Sweeps;

// Every function may be called from several threads at once. Those that take an input throw an
// InputError if it is not in the judge's format.
struct Problem {
  using Input = std::string_view;

  std::string name;
  std::string alias;
  std::string title;
  Limits limits;
  std::size_t max_case_bytes = 0;

  // How long the case at the start of the text is.
  std::function<std::size_t(std::string_view)> case_length;
  // Reads the case and prints it again.
  std::function<std::string(Input)> reprint;
  // Throws unless the input keeps every promise of the statement.
  std::function<void(Input)> validate;
  // The judge's output. They throw an InputError for a case that has no answer. A problem folder
  // may have no engine.
  std::function<std::string(Input)> reference;
  std::function<std::string(Input)> engine;
  // Judges an output, given a right answer.
  std::function<Verdict(Input, std::string_view output, std::string_view answer)> check;
  // Whether `check` is more than a comparison of tokens.
  bool has_checker = false;
  // Whether the two solvers must print the same bytes even where `check` would accept others.
  bool canonical_answers = true;

  // These give only valid cases.
  std::function<std::string(Random&)> generate;
  std::function<std::string(Random&)> generate_uniform;  // With no aim: the baseline to beat.
  std::function<std::string(Input, Random&)> mutate;
  // Strictly simpler cases, the boldest step first.
  std::function<std::vector<std::string>(Input)> shrink_steps;
  // Any bytes are a valid case.
  std::function<std::string(std::span<const std::uint8_t>)> decode;

  std::vector<Mistake<Input>> mistakes;
  std::vector<CaseClass> classes;
  // The names of the case's classes, the most telling first.
  std::function<std::vector<std::string>(Input)> classify;
  // One number for each behaviour that the case shows, without repeats. Numbers with the same top
  // byte are a family, and in a test set the members of a small family count for more.
  std::function<std::vector<std::uint32_t>(Input)> features;
  // Further ones, too many or too slow for the fuzzer. Only test sets use them.
  std::function<std::vector<std::uint32_t>(Input)> fine_features;
  // Cases that took a long search to find.
  std::function<std::vector<std::string>()> hard_cases;
  // A ready-made test set, the strongest case first. Other sets draw on its variants.
  std::function<std::vector<std::string>()> starters;

  // Everything from here on may be empty.

  // decode(encode(input)) is the input.
  std::function<Bytes(Input)> encode;
  // Plays both solvers side by side, and tells the first step at which they differ.
  std::function<std::optional<std::string>(Input)> compare_steps;
  // Like case_length, but fast, and 0 where that throws.
  std::function<std::size_t(std::string_view)> tidy_length;
  // Appends the engine's answers to the cases that make up the text. False if the text holds
  // anything else, or a case that has no answer; `answers` is then of no use.
  std::function<bool(std::string_view, std::string& answers)> answer_tidy;

  // Reads one case. With a Scanner that writes, it makes one.
  std::function<void(Scanner&)> read;
  // Set if `generate` comes of `read`. Reset it when you replace `generate`.
  std::shared_ptr<const Generator> generator;
  // Like `generate`, for a generator that does its own shrinking.
  std::function<Shrinkable(Random&)> generate_shrinkable;
  // Whether a case is also shrunk by its choices, and not by shrink_steps alone.
  bool shrinks_choices = true;
  // Whether `validate` refuses cases that the solvers would answer.
  bool has_promises = false;
  // Whether the reference can answer the case in time. If not, only the engine runs.
  std::function<bool(Input)> reference_affords;
  std::vector<FastLaw<Input>> fast_laws;
  // The mistakes with other parameters, such as a cap or an order. There may be hundreds: a
  // diagnosis fits them to a program, and a test set catches them, but nothing lists them.
  std::function<std::vector<Mistake<Input>>()> relatives;

  // The same problem without the promises that only the judge makes.
  std::shared_ptr<const Problem> full_rules;

  std::shared_ptr<const PasteReader> paste_reader;  // For solve and show.
  std::shared_ptr<const Illustrator> illustrator;   // For show and hunt.
  std::shared_ptr<const Sweeps> sweeps;             // For sweep.
  std::shared_ptr<const Requests> requests;         // For gen.
  std::shared_ptr<const Package> package;           // For export.
  std::vector<std::filesystem::path> source_files;  // For export, where there is no package.

  // Set if the problem is made of programs. Its functions then throw a PartFailure when one fails.
  std::shared_ptr<Folder> folder;
  // Like `generate`, where a case's number tells its source and its size.
  std::function<std::string(Random&, std::uint64_t number)> generate_numbered;
  std::vector<StoredTest> stored_tests;
  std::vector<Submission> submissions;
  // Whether only the end of its file tells where a case ends.
  bool takes_whole_file = false;
};

}  // namespace crosscheck
