#include "crosscheck/harness/testset/output_folder.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <unistd.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/testset/sha256.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view manifest_format = "crosscheck-manifest";
constexpr std::string_view staging_name = ".crosscheck-staging";

// In falling order, which puts NAME.in before NAME.ans.
using Paths = std::set<std::string, std::greater<>>;

// While it lives, other runs wait for the folder, and signals to stop wait for this run.
class Claim {
 public:
  explicit Claim(const fs::path& folder) : staging_(folder / staging_name) {
    fs::create_directories(folder);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    // Some file systems have no locks. One run at a time is still safe there.
    flock(descriptor_, LOCK_EX);
    interrupts_.emplace();
    clear_staging();
  }
  ~Claim() {
    clear_staging();
    close(descriptor_);
  }
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;

  // Nothing takes a file of that name for a case, even if a killed run leaves it behind.
  [[nodiscard]] fs::path staged(std::size_t number) const {
    return staging_ / std::to_string(number);
  }

 private:
  void clear_staging() const {
    std::error_code ignored;
    fs::remove_all(staging_, ignored);
  }

  fs::path staging_;
  int descriptor_ = -1;
  std::optional<DeferredInterrupts> interrupts_;
};

bool is_taken(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }
bool is_plain_file(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }

[[noreturn]] void refuse(const fs::path& path) {
  throw Error(fmt::format(
      "{} is in the way: this tool did not write it, or it has been changed since. Nothing was "
      "written; move it, or choose another folder",
      shown(path)));
}

bool stays_inside(const fs::path& folder, const fs::path& path) {
  const fs::path relative =
      fs::weakly_canonical(folder / path).lexically_relative(fs::canonical(folder));
  return !relative.empty() && relative != "." && *relative.begin() != "..";
}

// One never takes the place of another: nobody who asks for tests means to lose a package, or the
// tests of another problem.
std::string contents_of(const auto& manifest) {
  const auto problem = manifest.find("problem");
  const bool named = problem != manifest.end() && problem->is_string();
  return fmt::format("{} for {}", manifest.contains("export") ? "an export" : "a test set from gen",
                     named ? escaped(problem->template get<std::string>()) : "no problem");
}

// What the folder's manifest lists.
struct Earlier {
  Paths own;  // The manifest itself, and the files that are still as they were written.
  Paths edited;
};

Earlier earlier_files(const fs::path& folder, const std::string& wanted) {
  const fs::path path = folder / manifest_name;
  if (!is_plain_file(path)) return {};
  auto manifest = nlohmann::json::parse(read_text(path), nullptr, false);
  if (!manifest.is_object() || manifest["format"] != manifest_format) refuse(path);
  if (manifest["format_version"] != manifest_version) {
    throw Error(fmt::format("{} has format version {}, and this tool knows only version {}",
                            shown(path), manifest["format_version"].dump(-1, ' ', true),
                            manifest_version));
  }
  if (contents_of(manifest) != wanted) {
    throw Error(fmt::format("{} holds {}. Nothing was written; choose another folder",
                            shown(folder), contents_of(manifest)));
  }
  Earlier earlier{.own = {std::string(manifest_name)}};
  for (const auto& [name, hash] : manifest["sha256"].items()) {
    if (!is_taken(folder / name) || !stays_inside(folder, name)) continue;
    const bool same = is_plain_file(folder / name) && hash == sha256(read_file(folder / name));
    (same ? earlier.own : earlier.edited).insert(name);
  }
  return earlier;
}

// An input and its answer stay or go together.
bool belongs_to_edited(const fs::path& file, const Paths& edited) {
  return std::ranges::any_of(std::array{".in", ".ans", ".out"}, [&](const char* extension) {
    return edited.contains(fs::path(file).replace_extension(extension));
  });
}

void require_room(const fs::path& folder, const OutputFile& file, const Paths& own) {
  for (fs::path above = fs::path(file.path).parent_path(); !above.empty();
       above = above.parent_path()) {
    if (is_taken(folder / above) && !fs::is_directory(folder / above)) refuse(folder / above);
  }
  const fs::path path = folder / file.path;
  if (!is_taken(path) || own.contains(file.path)) return;
  if (!is_plain_file(path) || read_file(path, file.text.size() + 1) != file.text) refuse(path);
}

// The folders that this empties go too: to a judge, an empty one is a program or a group of cases.
void remove_with_folders(const fs::path& folder, const fs::path& file) {
  fs::remove(folder / file);
  for (fs::path above = file.parent_path(); !above.empty(); above = above.parent_path()) {
    if (!stays_inside(folder, above) || rmdir((folder / above).c_str()) != 0) return;
  }
}

// A killed run leaves only files that the manifest of that moment lists, and no input without its
// answer: old inputs go before their answers, and the manifest leads the new.
Replaced swap_in(const fs::path& folder, std::span<const OutputFile> files,
                 const std::optional<std::string>& replacing) {
  const Claim claim(folder);
  const auto [own, edited] = replacing ? earlier_files(folder, *replacing) : Earlier();
  Paths fresh;
  for (const OutputFile& file : files) {
    require_room(folder, file, own);
    fresh.insert(file.path);
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    write_file(claim.staged(i), files[i].text);
    if (!files[i].executable) continue;
    fs::permissions(claim.staged(i),
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
  }
  Replaced replaced;
  std::ranges::set_difference(edited, fresh, std::back_inserter(replaced.kept), std::greater());
  for (const std::string& old : own) {
    if (old == manifest_name || (!fresh.contains(old) && belongs_to_edited(old, edited))) continue;
    remove_with_folders(folder, old);
    if (!fresh.contains(old)) ++replaced.removed;
  }
  for (std::size_t i = 0; i < files.size(); ++i) {
    const fs::path path = folder / files[i].path;
    fs::create_directories(path.parent_path());
    fs::rename(claim.staged(i), path);
  }
  return replaced;
}

Replaced write_all(const fs::path& folder, std::span<const OutputFile> files,
                   const std::optional<std::string>& replacing) {
  try {
    return swap_in(folder, files, replacing);
  } catch (const fs::filesystem_error& error) {
    throw Error(fmt::format("cannot write to {}: {}", shown(folder), error.code().message()));
  }
}

}  // namespace

void add_files(const fs::path& folder, std::span<const OutputFile> files) {
  write_all(folder, files, std::nullopt);
}

Replaced replace_files(const fs::path& folder, std::span<const OutputFile> files,
                       const nlohmann::ordered_json& about) {
  nlohmann::ordered_json manifest = {{"format", manifest_format},
                                     {"format_version", manifest_version}};
  manifest.update(about);
  // An ordered object finds its keys one by one, which is too slow for a large set.
  std::map<std::string, std::string> hashes;
  for (const OutputFile& file : files) hashes[file.path] = sha256(file.text);
  manifest["sha256"] = hashes;

  std::vector<OutputFile> all{{std::string(manifest_name), manifest.dump(2) + '\n'}};
  all.insert(all.end(), files.begin(), files.end());
  return write_all(folder, all, contents_of(about));
}

}  // namespace crosscheck
