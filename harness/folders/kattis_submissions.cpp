// The submissions of a Kattis package, and what their folders and submissions.yaml promise of them.
#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <fnmatch.h>

#include "crosscheck/harness/folders/kattis.hpp"
#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/problem_yaml.hpp"
#include "crosscheck/harness/judging/judge.hpp"
#include "crosscheck/harness/programs/sources.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

// The verdicts here that each of Kattis's covers. A run that is stopped for its output might as
// well have gone on to its time limit.
const std::map<std::string, Strings>& kattis_verdicts() {
  static const std::map<std::string, Strings> all = {{"AC", {"accepted"}},
                                                     {"WA", {"wrong-answer", "output-limit"}},
                                                     {"TLE", {"time-limit", "output-limit"}},
                                                     {"RTE", {"runtime-error", "memory-limit"}}};
  return all;
}

bool covers(const Strings& codes, const std::string& verdict) {
  return std::ranges::any_of(codes, [&](const std::string& code) {
    return contains(kattis_verdicts().at(code), verdict);
  });
}

// Whether the pattern fits the path or a folder above it. Braces hold alternatives.
bool glob_matches(std::string pattern, const std::string& path) {
  const std::size_t close = pattern.find('}');
  const std::size_t open = pattern.rfind('{', close);
  if (close == std::string::npos || open == std::string::npos) {
    if (pattern.ends_with('/')) pattern.pop_back();
    return fnmatch(pattern.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  }
  for (std::size_t start = open + 1; start <= close;) {
    const std::size_t end = pattern.find_first_of(",}", start);
    const std::string choice = replaced(pattern.substr(start, end - start), " ", "");
    if (glob_matches(pattern.substr(0, open) + choice + pattern.substr(close + 1), path))
      return true;
    start = end + 1;
  }
  return false;
}

// What the submissions that fit one pattern must get on the tests that fit another.
struct Requirement {
  [[nodiscard]] bool bounds_time_on(const std::string& test) const {
    return glob_matches(tests, test) && bounds_time.value_or(!contains(permitted, "TLE"));
  }

  [[nodiscard]] std::string breach_in(const Submission::Results& results) const {
    const std::string by = escaped(tests == "*" ? programs : programs + ": " + tests);
    std::optional<bool> is_met;
    for (const auto& [test, verdict] : results) {
      if (!glob_matches(tests, test)) continue;
      if (!covers(permitted, verdict)) {
        return fmt::format("`{}` permits only {}, but the test {} gives {}", by,
                           fmt::join(permitted, " or "), escaped(test), verdict);
      }
      is_met = is_met.value_or(false) || covers(required, verdict);
    }
    if (is_met.value_or(true)) return "";
    return fmt::format("`{}` requires {} on some test", by, fmt::join(required, " or "));
  }

  std::string programs;
  Strings permitted = {"AC", "WA", "TLE", "RTE"};  // On every test.
  Strings required = {"AC", "WA", "TLE", "RTE"};   // On at least one.
  std::string tests = "*";
  std::optional<bool> bounds_time;  // Whether the time limit must leave room for these runs.
  std::string language;
  std::string entrypoint;
};

std::vector<Requirement> default_requirements(bool is_legacy) {
  const Strings any = Requirement().permitted;
  std::vector<Requirement> all = {
      {"accepted", {"AC"}},
      {"brute_force", {"AC", "TLE", "RTE"}, {"TLE", "RTE"}},
      {"partially_accepted", any, {"AC"}},
      {"rejected", any, {"WA", "TLE", "RTE"}},
      {"run_time_error", is_legacy ? any : Strings{"AC", "RTE"}, {"RTE"}},
      {"time_limit_exceeded",
       is_legacy ? Strings{"AC", "WA", "TLE"} : Strings{"AC", "TLE"},
       {"TLE"}},
      {"wrong_answer", {"AC", "WA"}, {"WA"}}};
  if (is_legacy) {
    for (Requirement& each : all) each.bounds_time = each.programs == "accepted";
  }
  return all;
}

Strings verdict_codes_in(const YAML::Node& value) {
  Strings codes = words_in(value);
  const auto is_known = [](const std::string& code) { return kattis_verdicts().contains(code); };
  if (codes.empty() || !std::ranges::all_of(codes, is_known)) {
    refuse_at(value, "expected some of AC, WA, TLE and RTE");
  }
  return codes;
}

// False if the key is of another kind.
bool read_promise(Requirement& requirement, const std::string& key, const YAML::Node& value) {
  if (key == "permitted") {
    requirement.permitted = verdict_codes_in(value);
  } else if (key == "required") {
    requirement.required = verdict_codes_in(value);
  } else if (key == "language") {
    requirement.language = value.Scalar();
  } else if (key == "entrypoint") {
    requirement.entrypoint = value.Scalar();
  } else if (key == "use_for_time_limit") {
    if (value.Scalar() == "upper") requirement.required = {"TLE"};
    if (value.Scalar() == "lower") std::erase(requirement.permitted, "TLE");
    if (!value.as<bool>(true)) requirement.bounds_time = false;
  } else {
    return false;
  }
  return true;
}

// A key that is given replaces that of the default for the same folder.
void read_requirement(std::vector<Requirement>& all, const Requirement& blank,
                      const YAML::Node& keys, Strings& notes) {
  if (!keys.IsMap() && !keys.IsNull()) refuse_at(keys, "expected keys such as `permitted`");
  const std::size_t at =
      std::ranges::find_if(all,
                           [&](const Requirement& each) {
                             return each.programs == blank.programs && each.tests == blank.tests;
                           }) -
      all.begin();
  if (at == all.size()) all.push_back(blank);
  for (const auto& each : keys) {
    const std::string key = each.first.Scalar();
    const YAML::Node value = each.second;
    if (read_promise(all[at], key, value)) continue;
    if (key == "score" || key == "message") {
      notes.push_back(fmt::format("no `{}` of submissions.yaml is checked", key));
    } else if (blank.tests == "*" && (key.starts_with("sample") || key.starts_with("secret") ||
                                      key.starts_with('*') || key.starts_with('{'))) {
      // This spelling keeps it apart from the requirement on all tests.
      read_requirement(all, {.programs = blank.programs, .tests = key == "*" ? "*/" : key}, value,
                       notes);
    } else if (key != "authors" && key != "model_solution") {
      refuse_at(each.first, fmt::format("`{}` is no key here, nor a pattern of tests", key));
    }
  }
}

// The verdict of the default grader on the tests whose names start so.
bool grader_accepts(const std::map<std::string, Grading>& gradings,
                    const Submission::Results& results, const std::string& start) {
  const Grading grading = gradings.contains(start) ? gradings.at(start) : Grading();
  std::map<std::string, bool> members;
  for (const auto& [test, verdict] : results) {
    const std::string member = test.substr(0, test.find('/', start.size()));
    if (!test.starts_with(start) || members.contains(member)) continue;
    members[member] =
        member == test ? verdict == "accepted" : grader_accepts(gradings, results, member + '/');
  }
  if (contains(grading.flags, "ignore_sample")) members.erase("sample");
  bool has_failed = false;
  for (const auto& [member, is_accepted] : members) {
    if (is_accepted && contains(grading.flags, "accept_if_any_accepted")) return true;
    has_failed = has_failed || !is_accepted;
    if (has_failed && grading.stops_at_failure) break;
  }
  return !has_failed || contains(grading.flags, "always_accept");
}

// The verdicts that it may end up with.
Strings verdicts_under(const std::vector<Requirement>& requirements) {
  Strings verdicts = judging::any_failure();
  verdicts.insert(verdicts.begin(), "accepted");
  for (const Requirement& each : requirements) {
    const bool must_fail = !contains(each.required, "AC");
    if (must_fail) std::erase(verdicts, "accepted");
    if (each.tests != "*") continue;
    std::erase_if(verdicts, [&](const std::string& verdict) {
      return !covers(each.permitted, verdict) || (must_fail && !covers(each.required, verdict));
    });
  }
  return verdicts;
}

// Kattis's codes for the languages that are known here.
const std::map<std::string, std::string>& kattis_languages() {
  static const std::map<std::string, std::string> all = {{"c", "c"},
                                                         {"cpp", "c++"},
                                                         {"csharp", "c#"},
                                                         {"go", "go"},
                                                         {"java", "java"},
                                                         {"javascript", "javascript"},
                                                         {"kotlin", "kotlin"},
                                                         {"python2", "python2"},
                                                         {"python3", "python"},
                                                         {"python3numpy", "python"},
                                                         {"ruby", "ruby"},
                                                         {"rust", "rust"}};
  return all;
}

void obey_metadata(Parts& parts, const fs::path& program, const Requirement& requirement) {
  const fs::path key = fs::weakly_canonical(program);
  if (kattis_languages().contains(requirement.language)) {
    parts.languages[key] = language_named(kattis_languages().at(requirement.language));
    parts.obstacles.erase(key);
  } else if (!requirement.language.empty()) {
    parts.obstacles[key] =
        fmt::format("its language {} cannot be run", escaped(requirement.language));
  }
  const fs::path& entrypoint = requirement.entrypoint;
  if (!entrypoint.empty() && entries_of(program).size() > 1 && !is_main(entrypoint)) {
    parts.obstacles[key] = "a program cannot be started at the `entrypoint` " + shown(entrypoint);
  }
}

void add_submission(Parts& parts, const KattisPackage& package, const fs::path& program,
                    std::vector<Requirement> own) {
  if (const std::string cause = obstacle_to_running(program); !cause.empty()) {
    parts.obstacles[fs::weakly_canonical(program)] = cause;
  }
  for (const Requirement& each : own) obey_metadata(parts, program, each);
  const bool has_grader = package.is_legacy || !parts.kept.scoring.empty();
  const bool must_score = has_grader && program.parent_path().filename() == "partially_accepted";
  const auto rule = [own, must_score,
                     gradings = package.gradings](const Submission::Results& results) {
    Submission::Ruling ruling = {.is_accepted = grader_accepts(gradings, results, "")};
    if (must_score && !ruling.is_accepted) ruling.breach = "`partially_accepted` requires a score";
    for (const Requirement& each : own) {
      if (ruling.breach.empty()) ruling.breach = each.breach_in(results);
    }
    return ruling;
  };
  parts.submissions.push_back({program, verdicts_under(own), rule});
  if (!parts.time_rule) return;
  for (const StoredTest& test : parts.tests) {
    const auto bounds = [&](const Requirement& each) { return each.bounds_time_on(test.name); };
    if (std::ranges::any_of(own, bounds)) parts.time_rule->runs[program].insert(test.name);
  }
}

// Kattis runs Python with PyPy, and its limits are set for that.
void fit_to_kattis(Solution& solution, const Strings& codes) {
  const bool is_source = fs::is_regular_file(solution.file) || is_kattis_program(solution.file);
  if (!is_source || !obstacle_to_running(solution.file).empty()) return;
  const Language* const language =
      solution.language != nullptr ? solution.language : language_of_program(solution.file);
  if (language == nullptr) return;
  const auto is_its_code = [&](const std::string& code) {
    return kattis_languages().contains(code) &&
           language_named(kattis_languages().at(code))->extensions == language->extensions;
  };
  if (!codes.empty() && std::ranges::none_of(codes, is_its_code)) {
    solution.obstacle = fmt::format("the package's judge takes only {}",
                                    escaped(fmt::to_string(fmt::join(codes, ", "))));
  }
  const Language* const pypy = language_named("pypy");
  if (language->name == "python" && compiler_of(*pypy)) solution.language = pypy;
}

}  // namespace

void add_kattis_submissions(Parts& parts, const KattisPackage& package) {
  const fs::path top = package.folder / "submissions";
  std::vector<Requirement> all = default_requirements(package.is_legacy);
  read_yaml(top / "submissions.yaml", [&](const YAML::Node& root) {
    for (const auto& each : root) {
      read_requirement(all, {each.first.Scalar()}, each.second, parts.notes);
    }
  });
  Strings left_out;
  for (const fs::path& place : entries_of(top)) {
    if (!fs::is_directory(place) && is_kattis_program(place))
      left_out.push_back(shown(place.filename()));
    for (const fs::path& program : entries_of(place)) {
      const std::string name = program.lexically_relative(top);
      std::vector<Requirement> own;
      std::ranges::copy_if(all, std::back_inserter(own), [&](const Requirement& each) {
        return glob_matches(each.programs, name);
      });
      if (!own.empty() && is_kattis_program(program)) {
        add_submission(parts, package, program, std::move(own));
      } else {
        left_out.push_back(shown(name));
      }
    }
  }
  if (!left_out.empty()) {
    parts.notes.push_back(
        fmt::format("these are no submissions, as they are in no language or promise nothing: {}",
                    fmt::join(left_out, ", ")));
  }
  parts.fit = [codes = package.languages](Solution& solution) { fit_to_kattis(solution, codes); };
}

}  // namespace crosscheck
