#include "crosscheck/harness/oracle/reach.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

bool is_below_one_of(const std::vector<Extent>& all, Extent extent) {
  return std::ranges::any_of(all, [&](Extent each) { return each.covers(extent); });
}

bool is_above_one_of(const std::vector<Extent>& all, Extent extent) {
  return std::ranges::any_of(all, [&](Extent each) { return extent.covers(each); });
}

}  // namespace

Extent Extent::of(std::string_view input) {
  constexpr std::size_t longest_number = 19;
  Extent extent;
  std::size_t run = 0;
  for (const char letter : input) {
    const bool is_digit = letter >= '0' && letter <= '9';
    run = is_digit ? run + 1 : 0;
    extent.digits = std::max(extent.digits, std::min(run, longest_number));
    if (is_digit ? run == 1 || run > longest_number : letter > ' ' && letter != '-') {
      ++extent.length;
    }
  }
  return extent;
}

bool Reach::is_worth_trying(Extent extent) const {
  const bool is_proven = is_below_one_of(cheap_, extent);
  if (!is_proven && is_above_one_of(lost_, extent)) return false;
  const bool has_time = dear_seconds_ < 1 + clock_.seconds() / 2;
  return has_time || !is_above_one_of(dear_, extent);
}

// Where only one measure goes beyond all that was cheap, that one is to blame.
Extent Reach::cause_in(Extent extent) const {
  const bool is_longer = !is_below_one_of(cheap_, {extent.length, 0});
  const bool is_greater = !is_below_one_of(cheap_, {0, extent.digits});
  if (is_longer == is_greater) return extent;
  return is_longer ? Extent{extent.length, 0} : Extent{0, extent.digits};
}

void Reach::learn(Extent extent, Cost cost, double seconds) {
  if (cost == Cost::cheap) {
    if (is_below_one_of(cheap_, extent)) return;
    std::erase_if(cheap_, [&](Extent each) { return extent.covers(each); });
    cheap_.push_back(extent);
    return;
  }
  dear_seconds_ += seconds;
  const Extent cause = cause_in(extent);
  if (!is_above_one_of(dear_, cause)) dear_.push_back(cause);
  if (cost == Cost::lost && !is_above_one_of(lost_, cause)) lost_.push_back(cause);
}

}  // namespace crosscheck
