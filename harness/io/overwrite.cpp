#include "crosscheck/harness/io/overwrite.hpp"

#include <array>
#include <fstream>
#include <optional>

#include <fnmatch.h>
#include <sha2.h>

#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view record_name = ".crosscheck-answers";

// A shell pattern for how such a report begins, in this release and in every earlier one.
const char* opening_of(ReportKind kind) {
  switch (kind) {
    case ReportKind::junit:
      return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
             "  <testsuite name=\"*\" tests=\"*\" failures=\"*\" errors=\"0\" time=\"*.???\">\n"
             "    <testcase classname=*";
    case ReportKind::csv:
      return "file,verdict,passed,total,seconds,megabytes,failed_test,reason\r\n*";
    case ReportKind::svg:
      return "*<svg xmlns=* font-family=?monospace? font-size=?13?>*"
             "<rect width=?100%? height=?100%? fill=?white?*";
    case ReportKind::checkpoint:
      return "{\n  \"blocks\": *,\n  \"build\": \"*";
  }
  return "";
}

// Whether writing there would lose something.
bool holds_text(const fs::path& file) {
  std::error_code ignored;
  return fs::is_regular_file(file, ignored) && !fs::is_empty(file, ignored);
}

// The descriptor of the standard stream that goes to this file, as it does to /dev/stdout.
std::optional<int> stream_to(const fs::path& file) {
  std::error_code ignored;
  if (fs::equivalent(file, "/dev/stdout", ignored)) return 1;
  if (fs::equivalent(file, "/dev/stderr", ignored)) return 2;
  return std::nullopt;
}

std::string hash_of(const fs::path& file) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
  if (SHA256File(file.c_str(), digits.data()) == nullptr) throw_system_error("read " + shown(file));
  return digits.data();
}

}  // namespace

void refuse_to_replace(const fs::path& file) {
  throw Error(shown(file) +
              " is in the way: this tool did not write it, or it has been changed since. It stays "
              "as it is; move it, or write somewhere else");
}

void require_replaceable(const fs::path& file, ReportKind kind) {
  constexpr std::size_t opening_bytes = 16384;
  if (std::error_code ignored; fs::is_other(file, ignored) || stream_to(file)) return;
  if (holds_text(file) &&
      fnmatch(opening_of(kind), read_file(file, opening_bytes).c_str(), 0) != 0) {
    refuse_to_replace(file);
  }
  const AtomicFile trial(file);
}

void write_report(const fs::path& file, ReportKind kind, std::string_view text) {
  require_replaceable(file, kind);
  // A stream that the shell sent to a file must keep what it has been given so far.
  if (const std::optional<int> stream = stream_to(file)) {
    if (!write_all(*stream, text)) throw_system_error("write " + shown(file));
  } else {
    write_file(file, text);
  }
}

WrittenAnswers::WrittenAnswers(fs::path folder) : folder_(std::move(folder)) {
  std::ifstream record(folder_ / record_name);
  for (std::string hash, name; record >> hash && std::getline(record.ignore(2), name);) {
    hashes_[name] = hash;
  }
}

std::string WrittenAnswers::name_of(const fs::path& file) const {
  return shown(file.lexically_relative(folder_));
}

bool WrittenAnswers::has(const fs::path& file) const {
  const auto entry = hashes_.find(name_of(file));
  return entry != hashes_.end() && entry->second == hash_of(file);
}

void WrittenAnswers::commit(AtomicFile& answer, const fs::path& file) {
  const std::string hash = answer.draft().empty() ? "" : hash_of(answer.draft());
  if (holds_text(file)) {
    if (hash_of(file) == hash) return;
    if (!has(file)) refuse_to_replace(file);
  }
  answer.commit();
  if (hash.empty()) return;
  hashes_[name_of(file)] = hash;
  // Lines are only added, so that runs side by side lose none. The last one for a name counts.
  std::ofstream record(folder_ / record_name, std::ios::app);
  record << hash << "  " << name_of(file) << '\n' << std::flush;
  if (!record) throw_system_error("write " + shown(folder_ / record_name));
}

}  // namespace crosscheck
