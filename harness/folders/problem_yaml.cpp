#include "crosscheck/harness/folders/problem_yaml.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/io/text/lines.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

constexpr auto how_to_write =
    "write `limits: {time_limit: SECONDS, memory: MB}` and `validator_flags: float_tolerance 1e-6`";

// A text, a person or a source with a name, or a list of those.
std::string names_in(const YAML::Node& value) {
  if (!value) return "";
  if (value.IsMap()) return names_in(value["name"]);
  Strings names;
  for (const YAML::Node& each : value) names.push_back(names_in(each));
  return value.Scalar() + fmt::to_string(fmt::join(names, ", "));
}

double tolerance_after(const std::string& flag, const std::string& word, const YAML::Node& flags) {
  const auto value = YAML::Node(word).as<double>(-1);
  const bool is_sound = value >= 0 && value <= std::numeric_limits<double>::max();
  if (!is_sound) {
    refuse_at(flags,
              fmt::format("{} must be followed by a number such as 1e-6, not `{}`", flag, word));
  }
  if (value >= 1 && flag != "float_absolute_tolerance") {
    refuse_at(flags,
              fmt::format("{} {} is relative, and so would accept 0 for every answer. For six "
                          "digits, write 1e-6",
                          flag, word));
  }
  return value;
}

Tolerance with_tolerance(const Comparison& comparison, bool absolute, bool relative, double value) {
  const Tolerance old = comparison.tolerance.value_or(Tolerance());
  return {absolute ? value : old.absolute, relative ? value : old.relative};
}

// The parser says only "illegal map value" of what editors and web pages leave in a file.
std::string plain_yaml(const fs::path& file) {
  constexpr std::string_view no_break_space = "\u00A0";
  std::string plain;
  Lines lines(text_source(read_text(file, most_settings_bytes)), most_settings_bytes, 1);
  while (const std::optional<Line> line = lines.next()) {
    if (!line->text.starts_with("```")) plain += replaced(line->text, no_break_space, " ");
    plain += '\n';
  }
  return plain;
}

}  // namespace

void refuse_at(const YAML::Node& place, const std::string& cause) {
  throw YAML::Exception(place.Mark(), cause);
}

void require_keys(const YAML::Node& map, std::string_view known, std::string_view advice) {
  if (!map || map.IsNull()) return;
  if (!map.IsMap()) refuse_at(map, fmt::format("expected `key: value`; {}", advice));
  std::set<std::string> seen;
  for (const auto& each : map) {
    const std::string key = each.first.Scalar();
    if (!contains(tokens(known), key)) {
      refuse_at(each.first, fmt::format("`{}` is no key here; {}", key, advice));
    }
    if (!seen.insert(key).second) refuse_at(each.first, fmt::format("`{}` is given twice", key));
  }
}

void read_credits(Parts& parts, const YAML::Node& root) {
  const auto keep = [&](const char* key, const std::string& text) {
    if (!text.empty()) parts.kept.keys[key] = text;
  };
  for (const char* key : {"author", "source", "source_url", "license", "rights_owner", "uuid"}) {
    keep(key, names_in(root[key]));
  }
  keep("keywords", fmt::to_string(fmt::join(words_in(root["keywords"]), " ")));
  if (const YAML::Node credits = root["credits"]) {
    keep("author", names_in(credits.IsMap() ? credits["authors"] : credits));
  }
  if (const YAML::Node source = root["source"]; source && source.IsMap()) {
    keep("source_url", names_in(source["url"]));
  }
  // A map has it in several languages.
  const YAML::Node name = root["name"];
  if (name && name.IsMap() && name.size() > 0) {
    parts.kept.title = names_in(name["en"] ? name["en"] : name.begin()->second);
  } else {
    parts.kept.title = names_in(name);
  }
}

void read_problem_yaml(Parts& parts, const fs::path& file) {
  read_yaml(file, [&](const YAML::Node& root) {
    // The keys from `name` on are those of Kattis that cannot change a verdict.
    require_keys(root,
                 "limits type validation validator_flags output_validator_flags "
                 "output_validator_args name uuid version problem_format_version author credits "
                 "source source_url license rights_owner embargo_until keywords",
                 how_to_write);
    require_keys(root["limits"], "time_limit memory", how_to_write);
    read_credits(parts, root);
    read_limits(parts.limits, root);
    for (const char* key : {"type", "validation"}) {
      for (const std::string& word : words_in(root[key])) {
        if (word == "pass-fail" || word == (parts.checker ? "custom" : "default")) continue;
        refuse_at(root[key], fmt::format("`{}: {}` does not fit a pass-fail problem {} a checker",
                                         key, word, parts.checker ? "with" : "without"));
      }
    }
    const YAML::Node flags = comparison_flags(root);
    read_comparison(parts.comparison, flags);
    if (parts.checker && !words_in(flags).empty()) {
      parts.notes.emplace_back("the checker decides alone, without the flags of problem.yaml");
    }
  });
}

void read_limits(Limits& limits, const YAML::Node& root) {
  for (const char* misplaced : {"time_limit", "memory", "memory_limit", "tolerance"}) {
    if (root[misplaced]) refuse_at(root[misplaced], how_to_write);
  }
  const YAML::Node given = root["limits"];
  if (!given || !given.IsMap()) return;
  if (const YAML::Node seconds = given["time_limit"]) {
    limits.seconds = positive(seconds, "time_limit", most_problem_seconds);
  }
  if (const YAML::Node memory = given["memory"]) {
    limits.megabytes = std::max(1, int(positive(memory, "memory", most_problem_megabytes)));
  }
}

void read_yaml(const fs::path& file, const std::function<void(const YAML::Node&)>& read) {
  if (!fs::exists(fs::symlink_status(file))) return;
  const std::string text = plain_yaml(file);
  try {
    bool is_read = false;
    for (const YAML::Node& root : YAML::LoadAll(text)) {
      if (root.IsNull()) continue;
      if (!root.IsMap()) refuse_at(root, "expected lines of `key: value`");
      if (is_read) refuse_at(root, "a second document begins here; remove the `---` above");
      read(root);
      is_read = true;
    }
  } catch (const YAML::Exception& error) {
    const bool has_tabs = text.find("\n\t") != std::string::npos;
    throw Error(fmt::format("{}:{}:{}: {}{}", shown(file), error.mark.line + 1,
                            error.mark.column + 1, escaped(error.msg),
                            has_tabs ? "; indent with spaces, not tabs" : ""));
  }
}

double positive(const YAML::Node& value, const std::string& key, double most) {
  const double number = value.as<double>(0);
  if (number > 0 && number <= most) return number;
  throw YAML::Exception(value.Mark(),
                        fmt::format("{} must be a number above 0 and at most {}", key, most));
}

Strings words_in(const YAML::Node& value) {
  Strings words;
  if (!value) return words;
  if (value.IsMap()) throw YAML::Exception(value.Mark(), "expected words, or a list of them");
  for (const std::string_view word : tokens(value.Scalar())) words.emplace_back(word);
  for (const YAML::Node& word : value) {
    if (word.size() > 0) refuse_at(word, "expected a word");
    words.push_back(word.Scalar());
  }
  return words;
}

YAML::Node comparison_flags(const YAML::Node& root) {
  std::optional<YAML::Node> found;
  for (const char* key : {"validator_flags", "output_validator_flags", "output_validator_args"}) {
    if (!root[key]) continue;
    if (found) refuse_at(root[key], "the flags are given twice; put them under one key");
    found.emplace(root[key]);
  }
  return found.value_or(YAML::Node(YAML::NodeType::Undefined));
}

void read_comparison(Comparison& comparison, const YAML::Node& flags) {
  const std::string text = fmt::to_string(fmt::join(words_in(flags), " "));
  const std::vector<std::string_view> words = tokens(text);
  std::set<std::string> settled;
  for (auto word = words.begin(); word != words.end();) {
    const std::string flag(*word++);
    const auto sets = [&](const char* setting, const char* one, const char* other) {
      if (flag != one && flag != other) return false;
      if (settled.insert(setting).second) return true;
      refuse_at(flags, fmt::format("{} sets {} a second time", flag, setting));
    };
    const bool absolute =
        sets("the absolute tolerance", "float_tolerance", "float_absolute_tolerance");
    const bool relative =
        sets("the relative tolerance", "float_tolerance", "float_relative_tolerance");
    if (absolute || relative) {
      const double value =
          tolerance_after(flag, std::string(word == words.end() ? "" : *word++), flags);
      comparison.tolerance = with_tolerance(comparison, absolute, relative, value);
    } else if (sets("the rule for case", "case_sensitive", "case_insensitive")) {
      comparison.ignores_case = flag == "case_insensitive";
    } else if (sets("the rule for blanks", "space_change_sensitive", "space_change_insensitive")) {
      comparison.unit =
          flag == "space_change_sensitive" ? Comparison::Unit::lines : Comparison::Unit::tokens;
    } else {
      refuse_at(flags,
                fmt::format("unknown flag `{}`; there are case_sensitive, case_insensitive, "
                            "space_change_sensitive, space_change_insensitive, float_tolerance X, "
                            "float_absolute_tolerance X and float_relative_tolerance X",
                            flag));
    }
  }
}

}  // namespace crosscheck
