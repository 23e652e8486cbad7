// The process that a campaign starts: libFuzzer calls it to make each case and to run it.
#include "crosscheck/harness/fuzzing/fuzzer.hpp"

#include <sstream>
#include <unordered_set>

#include <dlfcn.h>
#include <fmt/format.h>

#include "crosscheck/harness/fuzzing/builds.hpp"
#include "crosscheck/harness/fuzzing/inputs.hpp"
#include "crosscheck/harness/fuzzing/leads.hpp"
#include "crosscheck/harness/fuzzing/runtime/driver.hpp"
#include "crosscheck/harness/hunt/constants.hpp"

namespace crosscheck::fuzzing {
namespace {

// Holds libFuzzer's arguments, one on each line.
constexpr const char* arguments_variable = "CROSSCHECK_FUZZ_ARGUMENTS";
constexpr const char* weak_variable = "CROSSCHECK_FUZZ_WEAK";
constexpr std::size_t most_input_bytes = 8 * megabyte;

std::string value_of(const char* variable) {
  const char* const value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

// libFuzzer keeps the corpus and picks each parent. This makes the next case, and runs it.
class Fuzzer {
 public:
  explicit Fuzzer(const Task& task)
      : problem_(task.problem),
        inputs_(problem_),
        target_(target_for(task, value_of(weak_variable) != "0")),
        constants_(hunt::constants_in(
            {task.hunt ? task.hunt->solution.file : "", problem_.reference->program()})),
        editor_(*problem_.domain, constants_) {}

  void test(std::string_view bytes, std::span<std::uint8_t> counters) {
    const bool is_proposed = !proposed_.empty() && bytes == proposed_;
    const std::optional<Case> input =
        is_proposed ? inputs_.case_in(bytes) : inputs_.valid_case_in(bytes);
    if (!is_proposed) leads_.drop();
    if (input) test(*input, counters);
    if (!input && bytes.size() > 1) {
      refused_.insert(std::hash<std::string_view>()(bytes));
      problem_.notes.add("some stored inputs are no valid cases now. They stay, but do not run");
    }
    counters[0] = 1;  // libFuzzer cannot start from an empty corpus.
    const double seconds = since_last_run_.lap();
    if (is_proposed && bytes.size() > short_case_bytes) long_seconds_ += seconds;
    ++runs_;
    for (const std::string& note : problem_.notes.take()) tell("note", note);
    if (since_last_pulse_.seconds() < 0.5 && runs_ > 3) return;
    since_last_pulse_.lap();
    fmt::print(stderr, "#{}\tpulse  cov: {}\n", runs_, coverage_.size());
    for (const std::string& remark : problem_.remarks()) tell("remark", remark);
  }

  std::string_view mutate(std::string_view parent, Random random) {
    constexpr int most_tries = 40;
    if (inputs_.are_numbers()) {
      return proposed_ = std::to_string(fresh_ < inputs_.stored() ? fresh_++ : random.bits() >> 1);
    }
    if (refused_.contains(std::hash<std::string_view>()(parent))) parent = {};
    for (int tries = 1;; ++tries) {
      const std::optional<Case> input =
          tries < most_tries ? proposal(parent, random) : problem_.domain->generate_small(random);
      if (!input) continue;
      proposed_ = Inputs::bytes_of(*input);
      const std::size_t hash = std::hash<std::string>()(input->text);
      const bool is_repeat = std::exchange(tried_[hash % tried_.size()], hash) == hash;
      const bool fits = proposed_.size() <= most_input_bytes;
      if (fits && (!is_repeat || tries >= most_tries)) return proposed_;
      if (!fits) problem_.notes.add("cases of over 8 MB are left out; a hunt runs those");
      if (tries == 2 * most_tries) throw Error("every case is too long to fuzz: the limit is 8 MB");
      leads_.drop();
    }
  }

 private:
  void test(const Case& input, std::span<std::uint8_t> counters) {
    // The campaign sets this only for a search. Otherwise it asks about one case.
    if (value_of(weak_variable).empty()) {
      if (target_->explain(input, value_of("CROSSCHECK_FUZZ_SAVE"))) std::abort();
      return;
    }
    Observation seen = target_->run(input);
    const bool is_long = input.text.size() > short_case_bytes;
    const Novelty novelty = coverage_.add(seen, is_long, counters);
    if (target_->fails(input, novelty != Novelty::none)) std::abort();
    if (inputs_.are_numbers()) return;
    leads_.learn([&] { return input; }, std::move(seen), novelty);
    if (novelty != Novelty::progress || is_long) return;
    latest_ = input;
    turns_of_latest_ = 200;
  }

  // The cases of a hunt, with its stored and its long ones, get a share of the time.
  std::optional<Case> proposal(std::string_view parent, Random& random) {
    constexpr int percent_leads = 55;
    constexpr int percent_fresh = 15;
    constexpr int percent_latest = 50;
    constexpr double long_share = 0.15;
    const double seconds_for_long = long_share * clock_.seconds() - long_seconds_;
    if (seconds_for_long > 0 && fresh_ < inputs_.stored()) return next_of_a_hunt(random);
    // One long case can take seconds, in which most failures show in short ones.
    const bool may_be_long = seconds_for_long > 0.3;
    if (random.percent(percent_leads)) {
      if (std::optional<Case> lead = leads_.next(random)) return lead;
    }
    // Progress often comes in a series, so the last case that made some goes before the others.
    if (turns_of_latest_ > 0 && random.percent(percent_latest)) {
      --turns_of_latest_;
      return editor_.at_random(latest_, random);
    }
    if (parent.size() > 1 && !random.percent(percent_fresh)) {
      if (parent.size() > short_case_bytes && !may_be_long) return std::nullopt;
      return editor_.at_random(inputs_.case_in(parent).value(), random);
    }
    return fresh_case(may_be_long, random);
  }

  std::optional<Case> fresh_case(bool may_be_long, Random& random) {
    constexpr int percent_of_each_aim = 20;
    const Domain& domain = *problem_.domain;
    const Size size = random.between(0, may_be_long && fresh_ > 0 ? largest_size : 3);
    if (domain.corner_count() > 0 && random.percent(percent_of_each_aim)) {
      return domain.corner(random.below(domain.corner_count()), random, size);
    }
    if (random.percent(percent_of_each_aim)) return domain.generate_with(constants_, random, size);
    return may_be_long ? next_of_a_hunt(random) : domain.generate_small(random);
  }

  Case next_of_a_hunt(Random& random) {
    if (!hunts_cases_) hunts_cases_ = hunt::strongest_first(problem_, random.bits());
    return hunts_cases_->at(fresh_++);
  }

  const Problem& problem_;
  Inputs inputs_;
  std::unique_ptr<FuzzTarget> target_;
  Coverage coverage_;
  Constants constants_;
  Editor editor_;
  Leads leads_ = Leads(editor_, coverage_);
  std::optional<CaseSource> hunts_cases_;
  std::uint64_t fresh_ = 0;
  std::string proposed_;
  std::vector<std::size_t> tried_ = std::vector<std::size_t>(1 << 16);  // Hashes of recent cases.
  std::unordered_set<std::size_t> refused_;  // Hashes of the stored inputs that are not valid.
  Case latest_;
  int turns_of_latest_ = 0;
  std::uint64_t runs_ = 0;
  double long_seconds_ = 0;
  Stopwatch clock_;
  Stopwatch since_last_run_;
  Stopwatch since_last_pulse_;
};

void tell_unreached_lines(const Task& task, const fs::path& corpus) {
  if (!task.hunt) return;
  BuildCache cache;
  const LineCounter counter(task.problem, task.hunt->solution, cache);
  if (!counter.can_count()) return;
  const Inputs inputs(task.problem);
  std::vector<Case> cases;
  for (const fs::path& file : files_under(corpus, "")) {
    if (auto input = inputs.valid_case_in(read_file(file))) cases.push_back(std::move(*input));
  }
  for (const std::string& line : counter.unreached_by(cases)) tell("unreached", line);
}

const std::function<int()>* report_exception = nullptr;

auto or_stop(const auto& work) {
  try {
    return work();
  } catch (...) {
    tell("stopped", "by this error");
    _exit((*report_exception)());
  }
}

[[noreturn]] void drive(const Task& task, Strings words) {
  void* const library = dlopen(libfuzzer_in(task.tools).c_str(), RTLD_NOW);
  if (library == nullptr) throw Error(fmt::format("cannot load libFuzzer: {}", dlerror()));
  static Fuzzer* const fuzzer = new Fuzzer(task);
  const auto test = [](const std::uint8_t* data, std::size_t size, std::uint8_t* counters) {
    or_stop([&] {
      fuzzer->test({reinterpret_cast<const char*>(data), size}, {counters, counter_slots});
    });
  };
  const auto mutate = [](std::uint8_t* data, std::size_t size, std::size_t, unsigned seed) {
    return or_stop([&] {
      char* const bytes = reinterpret_cast<char*>(data);
      return fuzzer->mutate({bytes, size}, Random(seed)).copy(bytes, most_input_bytes);
    });
  };
  // -shrink keeps the shortest case for each feature.
  words.insert(words.begin(), {"crosscheck-fuzz", fmt::format("-max_len={}", most_input_bytes),
                               "-shrink=1", "-mutate_depth=2", "-entropic_scale_per_exec_time=1"});
  const auto start =
      reinterpret_cast<decltype(&crosscheck_drive)>(dlsym(library, "crosscheck_drive"));
  _exit(start(static_cast<int>(words.size()), argv_of(words).data(), {test, mutate}));
}

}  // namespace

bool is_fuzzer() { return !value_of(arguments_variable).empty(); }

void run_fuzzer(Task task, const std::function<int()>& report) {
  report_exception = &report;
  task.tools = value_of(tools_variable);
  task.shrink_seconds = std::strtod(value_of("CROSSCHECK_FUZZ_SHRINK").c_str(), nullptr);
  if (task.hunt) task.hunt->jobs = 1;
  Strings words;
  std::istringstream lines(value_of(arguments_variable));
  for (std::string line; std::getline(lines, line);) words.push_back(line);
  unsetenv(arguments_variable);
  (void)task.problem.notes.take();  // The campaign has shown those of the start.
  or_stop([&] {
    if (words.front() != "unreached") drive(task, words);
    tell_unreached_lines(task, words.back());
  });
  _exit(0);
}

}  // namespace crosscheck::fuzzing
