#include "crosscheck/harness/format/letter_quotas.hpp"

#include <algorithm>

namespace crosscheck::format {
namespace {

bool counts(const LetterQuotas::Quota& quota, char letter) {
  return quota.letters.find(letter) != std::string_view::npos;
}

}  // namespace

bool LetterQuotas::is_allowed(char letter) const {
  // Quotas may share letters, and then one letter serves several.
  long long needed = 0;
  std::string seen;
  for (const Quota& quota : quotas_) {
    const int taken = counts(quota, letter) ? 1 : 0;
    if (taken > quota.allowed || quota.needed - taken >= cells_) return false;
    if (quota.needed <= taken || seen.find_first_of(quota.letters) != std::string::npos) continue;
    needed += quota.needed - taken;
    seen += quota.letters;
  }
  return quotas_.empty() || needed < cells_;
}

// Left to the suggestions, a scarce letter would be used up in the first few cells.
long long LetterQuotas::scattered(std::string_view letters, long long suggested,
                                  std::uint64_t bits) const {
  const auto place_of = [&](const Quota& quota) {
    const std::size_t place = letters.find(quota.letters[bits % quota.letters.size()]);
    return place < letters.size() ? static_cast<long long>(place) : suggested;
  };
  // One case in five meets the first quota at once and the others at the very end, which puts a
  // maze's start and goal far apart. A case uses none, half or all of the optional letters.
  const bool at_the_ends = style_ % 5 == 0;
  const auto optional_halves = static_cast<long long>(style_ / 5 % 3);
  auto draw = static_cast<long long>(bits / 64 % static_cast<std::uint64_t>(cells_));
  std::string scarce;
  for (const Quota& quota : quotas_) {
    const bool is_scarce = quota.allowed < cells_;
    if (is_scarce) scarce += quota.letters;
    const long long spare = is_scarce ? quota.allowed - quota.needed : 0;
    draw -= quota.needed + spare * optional_halves / 2;
    if (at_the_ends ? &quota == quotas_.data() && quota.needed > 0 : draw < 0) {
      return place_of(quota);
    }
  }
  const std::size_t plain = letters.find_first_not_of(scarce);
  const bool stays =
      scarce.find(letters[suggested]) == std::string::npos || plain == std::string_view::npos;
  return stays ? suggested : static_cast<long long>(plain);
}

long long LetterQuotas::repair(std::string_view letters, long long suggested) {
  if (quotas_.empty()) return suggested;
  if (const std::optional<std::uint64_t> bits = out_.random_bits()) {
    suggested = scattered(letters, suggested, *bits);
  }
  if (is_allowed(letters[suggested])) return suggested;
  // NOLINTNEXTLINE(readability-qualified-auto): an iterator need not be a pointer.
  const auto other = std::find_if(letters.begin(), letters.end(),
                                  [this](char letter) { return is_allowed(letter); });
  return other == letters.end() ? suggested : other - letters.begin();
}

void LetterQuotas::take(char letter) {
  --cells_;
  for (Quota& quota : quotas_) {
    if (!counts(quota, letter)) continue;
    quota.needed = std::max(0LL, quota.needed - 1);
    --quota.allowed;
  }
}

}  // namespace crosscheck::format
