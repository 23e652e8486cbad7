#include "crosscheck/harness/folders/validity.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "crosscheck/harness/format/model.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

// Validators refuse by any exit code and by failed assertions, but not by a bug in their own text.
bool has_broken_down(const RunResult& run) {
  if (run.status.ending == Ending::signalled) return run.status.code != SIGABRT;
  return run.status.ending != Ending::exited ||
         mentions(run.err, {"nameerror", "modulenotfounderror", "importerror", "referenceerror",
                            "zerodivisionerror", "runtimeerror"});
}

// A traceback ends with its cause.
std::string refusal_in(const RunResult& run) {
  constexpr std::size_t most_bytes = 200;
  std::string_view text = run.err.empty() ? run.out : run.err;
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  if (text.empty()) return "";
  return ": " + escaped(text.substr(text.rfind('\n') + 1, most_bytes));
}

std::optional<std::string> ask_validator(PartProgram& validator, const ValidatorPart& part,
                                         const Strings& flags, std::string_view input) {
  const RunResult run = validator.run(
      {.input = std::string(input), .arguments = flags, .normal_codes = {0, 1, 2, 3, 42, 43}});
  const bool has_exited = run.status.ending == Ending::exited;
  if (has_exited && contains(part.valid_codes, run.status.code)) return std::nullopt;
  if (has_broken_down(run)) validator.blame_for(run, input);
  return validator.title() + " refuses it" + refusal_in(run);
}

format::Format load_format(const fs::path& file) {
  try {
    return format::Format(read_text(file, format::most_format_bytes + 1));
  } catch (const InputError& error) {
    throw Error(error.message(file.string()));
  }
}

}  // namespace

Validity::Validity(const Parts& parts, BuildCache& cache) : parts_(parts) {
  if (parts.format) format_ = load_format(*parts.format);
  for (const Part& part : parts.validators)
    validators_.emplace_back("validator", part, parts, cache);
}

void Validity::require(std::string_view input) {
  if (input.size() > most_folder_case_bytes) {
    throw InputError({},
                     fmt::format("a case may have at most {} MB", most_folder_case_bytes >> 20));
  }
  if (format_) {
    Scanner in(input);
    format_->read(in);
    in.end();
  }
  ask_validators(input);
}

void Validity::ask_validators(std::string_view input) {
  constexpr std::size_t most_remembered = 100'000;
  if (validators_.empty()) return;
  const std::size_t hash = std::hash<std::string_view>()(input);
  if (const std::scoped_lock lock(mutex_); accepted_.contains(hash)) return;
  // The last group comes first, as it tends to allow the most.
  const std::vector<TestGroup>& groups = parts_.groups;
  Replies replies;
  if (const auto refusal =
          refusal_for(groups.empty() ? TestGroup() : groups.back(), input, replies)) {
    const auto admits = [&](const TestGroup& each) { return !refusal_for(each, input, replies); };
    if (std::none_of(groups.rbegin(), groups.rend(), admits)) throw InputError({}, *refusal);
  }
  const std::scoped_lock lock(mutex_);
  if (accepted_.size() == most_remembered) accepted_.clear();
  accepted_.insert(hash);
}

std::vector<std::size_t> Validity::groups_of(std::string_view input) {
  std::vector<std::size_t> found;
  Replies replies;
  for (std::size_t group = 0; group < parts_.groups.size(); ++group) {
    if (!refusal_for(parts_.groups[group], input, replies)) found.push_back(group);
  }
  return found;
}

std::optional<std::string> Validity::refusal_for(const TestGroup& group, std::string_view input,
                                                 Replies& replies) {
  for (std::size_t index = 0; index < validators_.size(); ++index) {
    const ValidatorPart& part = parts_.validators[index];
    const Strings flags = group.flags_for(part.file);
    const auto [reply, is_new] = replies.try_emplace({index, flags});
    if (is_new) reply->second = ask_validator(validators_[index], part, flags, input);
    if (reply->second) return reply->second;
  }
  return std::nullopt;
}

}  // namespace crosscheck
