#include "crosscheck/harness/testset/output_folder.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sha2.h>
#include <sys/file.h>
#include <unistd.h>

#include "crosscheck/harness/io/decode.hpp"
#include "crosscheck/harness/io/overwrite.hpp"
#include "crosscheck/harness/oracle/answers.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/system/interrupt.hpp"
#include "crosscheck/harness/verify.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view manifest_format = "crosscheck-manifest";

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

bool stays_inside(const fs::path& folder, const fs::path& path) {
  const fs::path relative =
      fs::weakly_canonical(folder / path).lexically_relative(fs::canonical(folder));
  return !relative.empty() && relative != "." && *relative.begin() != "..";
}

// One never takes the place of another: nobody who asks for tests means to lose a package, or the
// tests of another problem.
std::string contents_of(bool is_export, const std::string& problem) {
  return fmt::format("{} for {}", is_export ? "an export" : "a test set from gen",
                     escaped(problem));
}

std::string text_at(const auto& manifest, const char* key) {
  const auto value = manifest.find(key);
  return value != manifest.end() && value->is_string() ? value->template get<std::string>() : "";
}

std::string contents_of(const auto& manifest) {
  return contents_of(manifest.contains("export"), text_at(manifest, "problem"));
}

[[noreturn]] void refuse_folder(const fs::path& folder, const std::string& contents) {
  throw Error(fmt::format("{} holds {}. Nothing was written; remove it, or choose another folder",
                          shown(folder), contents));
}

// What the folder's manifest lists.
struct Earlier {
  Paths own;  // The manifest itself, and the files that are still as they were written.
  Paths edited;
  std::string reference;  // As reference_from() gave it, if the manifest tells.
};

Earlier earlier_files(const fs::path& folder, const std::string& wanted) {
  const fs::path path = folder / manifest_name;
  if (!is_plain_file(path)) return {};
  auto manifest = nlohmann::json::parse(read_text(path), nullptr, false);
  if (!manifest.is_object() || manifest["format"] != manifest_format) refuse_to_replace(path);
  if (manifest["format_version"] != manifest_version) {
    throw Error(fmt::format("{} has format version {}, and this tool knows only version {}",
                            shown(path), manifest["format_version"].dump(-1, ' ', true),
                            manifest_version));
  }
  if (contents_of(manifest) != wanted) refuse_folder(folder, contents_of(manifest));
  Earlier earlier{.own = {std::string(manifest_name)}, .reference = text_at(manifest, "reference")};
  for (const auto& [name, hash] : manifest["sha256"].items()) {
    if (!is_taken(folder / name) || !stays_inside(folder, name)) continue;
    const bool same = is_plain_file(folder / name) && hash == sha256(read_file(folder / name));
    (same ? earlier.own : earlier.edited).insert(name);
  }
  return earlier;
}

// Whether the problem could have made the earlier cases, to judge by the shortest of them.
bool fits(const Problem& problem, const fs::path& folder, const Earlier& earlier) {
  constexpr std::size_t most_tried = 20;
  std::multimap<std::uintmax_t, fs::path> inputs;
  for (const fs::path name : earlier.own) {
    if (name.extension() == ".in") inputs.emplace(fs::file_size(folder / name), name);
  }
  std::size_t tried = 0;
  for (auto [size, name] : inputs) {
    if (++tried > most_tried) break;
    const std::string input = read_file(folder / name);
    const bool valid = is_valid(problem, input);
    // A set that names no reference is older than that key. Its problem may have been edited since.
    if (earlier.reference.empty()) {
      if (valid) return true;
      continue;
    }
    if (!valid) return false;
    if (!earlier.own.contains(name.replace_extension(".ans"))) name.replace_extension(".out");
    if (!earlier.own.contains(name)) continue;
    const std::optional<std::string> answer = first_answer(problem, input, Patience::usual);
    if (answer && !problem.check(input, read_file(folder / name), *answer).accepted()) return false;
  }
  return inputs.empty() || !earlier.reference.empty();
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
    if (is_taken(folder / above) && !fs::is_directory(folder / above))
      refuse_to_replace(folder / above);
  }
  const fs::path path = folder / file.path;
  if (!is_taken(path) || own.contains(file.path)) return;
  if (!is_plain_file(path) || read_file(path, file.text.size() + 1) != file.text)
    refuse_to_replace(path);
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
  const auto [own, edited, reference] = replacing ? earlier_files(folder, *replacing) : Earlier();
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

std::string sha256(std::string_view bytes) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return SHA256Data(data, bytes.size(), digits.data());
}

std::string reference_from(const fs::path& folder, const Problem& problem) {
  const fs::path reference = problem.reference->program();
  if (reference.empty()) return "";
  // The file itself may be a link to one that several problems share.
  const fs::path home = fs::canonical(fs::absolute(reference).parent_path());
  const fs::path path = fs::relative(home, fs::absolute(folder)) / reference.filename();
  return is_utf8(path.native()) ? path.native() : shown(path);
}

void require_own_folder(const fs::path& folder, const Problem& problem, bool is_export) {
  if (std::error_code ignored; !fs::is_directory(folder, ignored)) return;
  const std::string contents = contents_of(is_export, problem.name);
  const Earlier earlier = earlier_files(folder, contents);
  const fs::path now = reference_from(folder, problem);
  const fs::path then = earlier.reference;
  if (now.empty() || now.parent_path() == then.parent_path()) return;
  // Where the earlier reference is gone, the problem or the set may only have been moved.
  const bool is_elsewhere = !then.empty() && is_taken(folder / then);
  if (is_elsewhere || !fits(problem, folder, earlier)) {
    refuse_folder(folder, contents + ", which is another problem of the same name");
  }
}

void add_files(const fs::path& folder, std::span<const OutputFile> files) {
  write_all(folder, files, std::nullopt);
}

Replaced replace_files(const fs::path& folder, std::span<const OutputFile> files,
                       const nlohmann::ordered_json& about) {
  nlohmann::ordered_json manifest = {{"format", manifest_format},
                                     {"format_version", manifest_version}};
  manifest.update(about);
  if (text_at(manifest, "reference").empty()) manifest.erase("reference");
  // An ordered object finds its keys one by one, which is too slow for a large set.
  std::map<std::string, std::string> hashes;
  for (const OutputFile& file : files) hashes[file.path] = sha256(file.text);
  manifest["sha256"] = hashes;

  std::vector<OutputFile> all{{std::string(manifest_name), manifest.dump(2) + '\n'}};
  all.insert(all.end(), files.begin(), files.end());
  return write_all(folder, all, contents_of(about));
}

}  // namespace crosscheck
