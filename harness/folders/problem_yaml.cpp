#include "crosscheck/harness/folders/problem_yaml.hpp"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/io/text/lines.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

void read_keys(Parts& parts, const YAML::Node& root) {
  for (const char* misplaced : {"time_limit", "memory", "memory_limit", "tolerance"}) {
    if (!root[misplaced]) continue;
    throw YAML::Exception(root[misplaced].Mark(),
                          "write `limits: {time_limit: SECONDS, memory: MB}` and "
                          "`validator_flags: float_tolerance 1e-6`");
  }
  if (const YAML::Node limits = root["limits"]; limits && limits.IsMap()) {
    if (const YAML::Node seconds = limits["time_limit"]) {
      parts.limits.seconds = positive(seconds, "time_limit", most_problem_seconds);
    }
    if (const YAML::Node memory = limits["memory"]) {
      parts.limits.megabytes = std::max(1, int(positive(memory, "memory", most_problem_megabytes)));
    }
  }
  for (const char* key : {"validator_flags", "output_validator_flags", "output_validator_args"}) {
    read_comparison(parts.comparison.tolerance, root[key]);
  }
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

void read_problem_yaml(Parts& parts, const fs::path& file) {
  read_yaml(file, [&](const YAML::Node& root) { read_keys(parts, root); });
}

void read_yaml(const fs::path& file, const std::function<void(const YAML::Node&)>& read) {
  if (!fs::exists(file)) return;
  const std::string text = plain_yaml(file);
  try {
    const YAML::Node root = YAML::Load(text);
    if (root.IsNull()) return;
    if (!root.IsMap()) throw YAML::Exception(root.Mark(), "expected lines of `key: value`");
    read(root);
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
  for (const YAML::Node& word : value) words.push_back(word.Scalar());
  return words;
}

// Such as "float_tolerance 1e-6".
Strings read_comparison(std::optional<Tolerance>& tolerance, const YAML::Node& flags) {
  Strings all = words_in(flags);
  std::stringstream words(fmt::to_string(fmt::join(all, " ")));
  for (std::string flag; words >> flag;) {
    if (!flag.starts_with("float_") || !flag.ends_with("_tolerance")) continue;
    double value = -1;
    if (!(words >> value) || value < 0) {
      throw YAML::Exception(flags.Mark(), flag + " must be followed by a number");
    }
    if (!tolerance) tolerance.emplace();
    if (flag != "float_relative_tolerance") tolerance->absolute = value;
    if (flag != "float_absolute_tolerance") tolerance->relative = value;
  }
  return all;
}

}  // namespace crosscheck
