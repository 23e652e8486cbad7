// A problem as the harness sees it: where its cases come from, who knows their answers, and how an
// output is judged. describe() makes one from a C++ description, and open_problem() from a folder.
#pragma once

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/random.hpp"
#include "crosscheck/judge/description.hpp"

namespace crosscheck {

// A test that came with a problem.
struct StoredTest {
  std::string name;
  std::filesystem::path input;
  std::optional<std::filesystem::path> answer;
  bool is_sample = false;  // The reference must pass it, however long that takes.
  // Its place in Problem::group_checks. A test that has one is run as its bytes are, as its own
  // judge would run it.
  std::optional<std::size_t> group;
};

// A solution that came with a problem.
struct Submission {
  using Results = std::map<std::string, std::string>;  // The verdicts, by the name of the test.
  struct Ruling {
    std::string breach;        // How the results break its promise, if they do. Safe to print.
    bool is_accepted = false;  // For a part of the score, although it fails some tests.
  };

  std::filesystem::path program;
  // It should get one of these: "accepted", or the name of a failure, such as "wrong-answer".
  std::vector<std::string> verdicts;
  // If its package promises more than that. It then has to run on every test.
  std::function<Ruling(const Results&)> rule;
};

class Domain;
class Illustrator;
class Interactor;
class Laws;
class Package;
class PasteReader;
class Requests;
class Sweeps;
class Witness;
struct Solution;

// Every function may be called from several threads at once. Those that take an input throw an
// InputError if it is not in the judge's format, and a PartFailure if a program of the problem
// breaks down on it.
struct Problem {
  // The text of one case.
  using Input = std::string_view;

  // Gives the judge's output, or throws an InputError for a case that has no answer.
  class Solver {
   public:
    using Function = std::function<std::string(Input)>;

    Solver() = default;
    explicit Solver(std::shared_ptr<Witness> witness) : witness_(std::move(witness)) {}
    // Without `affords`, it is quick enough for every case.
    Solver(Function answer, std::function<bool(Input)> affords);

    template <class Answer>
      requires(!std::same_as<Answer, Solver> && std::convertible_to<Answer, Function>)
    Solver(Answer answer) : Solver(std::move(answer), nullptr) {}

    std::string operator()(Input input) const;
    explicit operator bool() const { return witness_ != nullptr; }
    Witness* operator->() const { return witness_.get(); }

   private:
    std::shared_ptr<Witness> witness_;
  };

  // Judges an output, given a right answer.
  struct Check {
    static Check by(const Comparison& comparison);

    Verdict operator()(Input input, std::string_view output, std::string_view answer) const {
      return judge(input, output, answer);
    }

    std::function<Verdict(Input, std::string_view output, std::string_view answer)> judge;
    bool is_custom = false;  // Whether it accepts other tokens than the answer's.
    // Whether two solvers must print the same bytes even where it would accept others.
    bool canonical_answers = false;
    std::optional<Comparison> comparison;  // If it is no more than that.
    std::filesystem::path program;         // If a program does the judging.
    bool may_accept_all = false;           // Whether that is worth a note, and not a refusal.
  };

  // How the cases in a file are told apart.
  struct Reading {
    std::size_t max_case_bytes = 0;
    // How long the case at the start of the text is.
    std::function<std::size_t(std::string_view)> case_length;
    bool takes_whole_file = false;  // Whether only the end of its file tells where a case ends.
    bool has_promises = false;      // Whether the solvers would answer a case that is invalid.

    // These may be empty.

    // Like case_length, but fast, and 0 where that throws.
    std::function<std::size_t(std::string_view)> tidy_length;
    // Reads the case and prints it again.
    std::function<std::string(Input)> reprint;
    std::shared_ptr<const PasteReader> paste_reader;
  };

  // What an engine offers beside its answers. Each may be empty.
  struct Fast {
    std::vector<FastLaw<Input>> laws;
    // Plays both solvers side by side, and tells the first step at which they differ.
    std::function<std::optional<std::string>(Input)> compare_steps;
    // Appends the engine's answers to the cases that make up the text. False if the text holds
    // anything else, or a case that has no answer; `answers` is then of no use.
    std::function<bool(std::string_view, std::string& answers)> answer_tidy;
  };

  // What tells a strong case from a weak one. Each may be empty.
  struct Traits {
    std::vector<CaseClass> classes;
    // The names of the case's classes, the most telling first.
    std::function<std::vector<std::string>(Input)> classify;
    // One number for each behaviour that the case shows, without repeats. Numbers with the same top
    // byte are a family, and in a test set the members of a small family count for more.
    std::function<std::vector<std::uint32_t>(Input)> features;
    // Further ones, too many or too slow for the fuzzer. Only test sets use them.
    std::function<std::vector<std::uint32_t>(Input)> fine_features;
  };

  // The cases that come with the problem.
  struct Corpus {
    using Texts = std::vector<std::string>;

    // Cases that took a long search to find.
    std::function<Texts()> hard_cases = [] { return Texts(); };
    // A ready-made test set, the strongest case first. Other sets draw on its variants.
    std::function<Texts()> starters = [] { return Texts(); };
    std::vector<StoredTest> tests;
    // Tests that are kept as a generator and a seed. One gives nothing if its case is invalid.
    std::vector<std::function<std::optional<std::string>()>> seeded_tests;
  };

  // The problem's own programs. A description has none.
  struct Programs {
    std::vector<std::function<void()>> builds;  // Each compiles one that a search will need.
    // Changes with whatever they do.
    std::function<std::string()> identity = [] { return std::string(); };
    std::vector<std::filesystem::path> files;            // All else that a verdict can rest on.
    std::vector<std::filesystem::path> include_folders;  // Solutions get them too.
    bool are_confined = false;
    // Applies what a package says of solutions, such as their languages.
    std::function<void(Solution&)> fit = [](Solution&) {};
  };

  // What the user should know, gathered for whoever reports. Copies share it.
  class Notes {
   public:
    Notes();
    // The text must be safe to print. One that came before is dropped.
    void add(const std::string& text) const;
    [[nodiscard]] std::vector<std::string> take() const;

   private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
  };

  std::string name;
  std::string alias;
  std::string title;
  Limits limits;
  std::optional<std::uint64_t> output_bytes;  // If its judge has such a limit.

  std::shared_ptr<const Domain> domain;
  Reading reading;
  Corpus corpus;
  Traits traits;

  // The witnesses of the right answer, in the order of their authority. Only the reference is
  // always there.
  Solver stored_answers;
  Solver reference;
  Solver engine;
  std::vector<Solver> accepted;
  Check check;
  std::vector<Check> group_checks;  // For each group of a package's tests.
  // If there is one, it judges a solution by talking to it, and the reference only gives it the
  // answer file that it is owed.
  std::shared_ptr<Interactor> interactor;
  // If so, `reference` affords no case, and only stored tests have answers.
  bool lacks_reference = false;
  std::shared_ptr<const Laws> laws;  // Those of its format, if it has any.
  Fast fast;

  std::vector<Mistake<Input>> mistakes;
  // The mistakes with other parameters, such as a cap or an order. There may be hundreds: a
  // diagnosis fits them to a program, and a test set catches them, but nothing lists them.
  std::function<std::vector<Mistake<Input>>()> relatives;
  std::vector<Submission> submissions;

  Programs programs;
  Notes notes;
  // What a report should say of the cases so far, in whole sentences that are safe to print.
  std::function<std::vector<std::string>()> remarks = [] { return std::vector<std::string>(); };

  // What single commands use. Each may be empty.
  std::shared_ptr<const Problem> full_rules;        // Without the promises of the judge alone.
  std::shared_ptr<const Illustrator> illustrator;   // For show and hunt.
  std::shared_ptr<const Sweeps> sweeps;             // For sweep.
  std::shared_ptr<const Requests> requests;         // For gen.
  std::shared_ptr<const Package> package;           // For export.
  std::vector<std::filesystem::path> source_files;  // For export, where there is no package.
};

}  // namespace crosscheck
