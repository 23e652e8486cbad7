// Failing cases kept for later runs: FOLDER/PROBLEM/HASH.in, in the judge's format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/io/files.hpp"
#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

inline constexpr std::string_view default_failure_folder = "crosscheck-failures";

// Saving the same case again gives the same file.
fs::path save_case(const fs::path& folder, const Problem& problem, std::string_view input);

// Keeps the best case so far on disk, in place of the one before it.
class CaseKeeper {
 public:
  // With an empty folder it keeps nothing.
  CaseKeeper(fs::path folder, const Problem& problem)
      : folder_(std::move(folder)), problem_(problem) {}

  // A folder that cannot be written must not cost the user the counterexample, so it never throws.
  void keep(std::string_view input);

  // The file that is there now stays, whatever is kept next.
  void leave() { file_is_ours_ = false; }

  [[nodiscard]] const std::optional<fs::path>& file() const { return file_; }
  [[nodiscard]] const std::string& why_not_saved() const { return why_not_saved_; }

 private:
  fs::path folder_;
  const Problem& problem_;
  std::optional<fs::path> file_;
  bool file_is_ours_ = false;  // One that was there before stays.
  std::string why_not_saved_;
};

// Sorted; empty if nothing was saved.
std::vector<fs::path> saved_cases(const fs::path& folder, const Problem& problem);

}  // namespace crosscheck
