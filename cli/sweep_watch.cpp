#include "crosscheck/cli/sweep_watch.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace crosscheck::cli {
namespace {

std::string rounded_time(double seconds) {
  constexpr std::uint64_t minute = 60;
  constexpr std::uint64_t hour = 60 * minute;
  constexpr std::uint64_t day = 24 * hour;
  if (seconds < 10) return fmt::format("{:.1f} s", seconds);
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e18));
  if (whole < minute) return fmt::format("{} s", whole);
  if (whole < hour) return fmt::format("{} min {} s", whole / minute, whole % minute);
  if (whole < day) return fmt::format("{} h {} min", whole / hour, whole % hour / minute);
  return fmt::format("{} d {} h", with_commas(whole / day), whole % day / hour);
}

}  // namespace

std::string with_commas(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string progress_text(const std::string& unit, std::uint64_t blocks, std::uint64_t first,
                          SweepProgress progress, double seconds) {
  const auto done = static_cast<double>(progress.blocks);
  const auto all = static_cast<double>(blocks);
  const double left = seconds * (all - done) / static_cast<double>(progress.blocks - first);
  return fmt::format("{:.1f}%, {} {}, {} left", 100 * done / all, with_commas(progress.checked),
                     unit, rounded_time(left));
}

}  // namespace crosscheck::cli
