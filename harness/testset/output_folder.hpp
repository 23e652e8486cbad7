// Writes many files into a folder that may hold other people's work. Nothing changes until every
// file is written out in full and known to overwrite nothing foreign. Failures throw an Error.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "crosscheck/harness/io/files.hpp"

namespace crosscheck {

struct Problem;

inline constexpr std::string_view manifest_name = "manifest.json";
inline constexpr int manifest_version = 1;
// It lies in the folder while a run writes there, and after one was killed.
inline constexpr std::string_view staging_name = ".crosscheck-staging";

// Files appear in the order given, so an answer should come before its input.
struct OutputFile {
  std::string path;  // Relative to the folder.
  std::string text;
  bool executable = false;
};

// What became of the earlier files that no new one took the place of.
struct Replaced {
  std::size_t removed = 0;
  std::vector<std::string> kept;  // These were edited, and stay with the rest of their cases.
};

// The hash by which a manifest knows a file, as sha256sum prints it.
std::string sha256(std::string_view bytes);

// For the manifest's key "reference", which tells problems of one name apart: the path from the
// folder to that program. Empty for a problem that is built in.
std::string reference_from(const fs::path& folder, const Problem& problem);
// Throws if the folder's manifest is that of another problem, or of the other command. Call it
// before the work, which may be long.
void require_own_folder(const fs::path& folder, const Problem& problem, bool is_export);

// Only adds. A file that is there already must have the same text.
void add_files(const fs::path& folder, std::span<const OutputFile> files);

// Puts the files in place of those that the folder's manifest lists and that nobody has changed
// since. The new manifest holds the format version, the keys of `about`, and each file's hash.
Replaced replace_files(const fs::path& folder, std::span<const OutputFile> files,
                       const nlohmann::ordered_json& about);

}  // namespace crosscheck
