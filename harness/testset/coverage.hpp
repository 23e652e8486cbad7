// What cases test, and which of them test the most.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/choices/domain.hpp"

namespace crosscheck {

// One valid case, and all that it tests.
struct Profile {
  std::string input;
  std::vector<std::string> classes;
  std::vector<std::string> catches;  // The names of mistakes.
  std::vector<std::uint32_t> features;
  std::vector<std::uint32_t> rare_relatives;  // That it catches, by their places in the problem.
  Origin origin;

  [[nodiscard]] Case as_case() const { return {input, origin}; }
};

Profile profile_of(const Problem& problem, Case input);

// Its two halves. The second runs every mistake, and so takes much longer.
Profile traits_of(const Problem& problem, Case input);
std::vector<std::string> mistakes_caught(const Problem& problem, const Case& input);

// Marks the cases that catch a relative which the first few of them do not. Running every relative
// on every case would take too long, and a set catches the others anyway.
void mark_rare_relatives(const Problem& problem, std::span<Profile> strongest, int jobs);

// The places of the `count` strongest cases, or of all if there are fewer. Each one adds the most
// to those before it: first the mistakes that none of them catches, then classes and features. What
// is covered already still counts, but less each time, since one case seldom shows every bug of a
// kind.
std::vector<std::size_t> strongest_first(std::span<const Profile> cases, std::size_t count);

// The classes and the mistakes that a set has no case for, in the problem's order.
struct Gaps {
  [[nodiscard]] bool empty() const { return classes.empty() && mistakes.empty(); }
  // The mistakes first, then the classes.
  [[nodiscard]] std::vector<std::string_view> closed_by(const Profile& profile) const;
  void close(const Profile& profile);

  std::vector<std::string> classes;
  std::vector<std::string> mistakes;
};

}  // namespace crosscheck
