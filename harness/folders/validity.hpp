// A case is valid if the format accepts it, and for some one group of tests every validator does.
#pragma once

#include <deque>
#include <unordered_set>

#include "crosscheck/harness/folders/part_program.hpp"
#include "crosscheck/harness/format/format.hpp"

namespace crosscheck {

inline constexpr std::size_t most_folder_case_bytes = std::size_t{64} << 20;

// Any number of threads may use it.
class Validity {
 public:
  // Throws an Error for a bad format. `parts` and `cache` must outlive it.
  Validity(const Parts& parts, BuildCache& cache);

  [[nodiscard]] const std::optional<format::Format>& format() const { return format_; }
  [[nodiscard]] std::deque<PartProgram>& validators() { return validators_; }
  // Whether there is anything to ask, and nothing that cannot be asked.
  [[nodiscard]] bool vouches() const {
    return format_ || (!validators_.empty() && parts_.lost_validators.empty());
  }

  // These throw an InputError, or a PartFailure if a validator breaks down.
  void require(std::string_view input);
  void ask_validators(std::string_view input);
  // The places in Parts::groups of those for which every validator accepts the case.
  std::vector<std::size_t> groups_of(std::string_view input);

 private:
  // What each validator has said under each of its flags: nothing, or why it refuses the case.
  using Replies = std::map<std::pair<std::size_t, Strings>, std::optional<std::string>>;

  std::optional<std::string> refusal_for(const TestGroup& group, std::string_view input,
                                         Replies& replies);

  const Parts& parts_;
  std::optional<format::Format> format_;
  std::deque<PartProgram> validators_;
  std::mutex mutex_;
  std::unordered_set<std::size_t> accepted_;  // Hashes. A case is asked about at several stages.
};

}  // namespace crosscheck
