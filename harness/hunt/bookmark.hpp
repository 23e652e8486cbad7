// How far a long hunt has come, kept as FOLDER/PROBLEM/hunt-KEY.json.
#pragma once

#include <cstdint>

#include "crosscheck/harness/programs/program.hpp"

namespace crosscheck::hunt {

struct Bookmark {
  std::uint64_t passed = 0;  // Cases of the order, not counting saved ones.
  double seconds = 0;        // Of a hunt that was stopped before its time was up.
  std::string basis;         // See Basis. A file of version 1 has none.
};

// All that the passes of a hunt rest on: the user's files, and the options.
class Basis {
 public:
  Basis(const Problem& problem, const Solution& solution);

  [[nodiscard]] const std::string& digest() const { return digest_; }
  // Whether nothing has changed since the bookmark was written to the file.
  [[nodiscard]] bool upholds(const Bookmark& bookmark, const fs::path& file) const;

 private:
  std::string digest_;
  fs::file_time_type last_change_ = fs::file_time_type::min();
};

// Hunts of other programs, or with another seed, have other files.
fs::path bookmark_file(const fs::path& folder, const Problem& problem, const Program& program,
                       std::uint64_t seed);

// The start, if there is no such file. Throws an Error for a damaged one.
Bookmark read_bookmark(const fs::path& file);
void write_bookmark(const fs::path& file, const Bookmark& bookmark);

}  // namespace crosscheck::hunt
