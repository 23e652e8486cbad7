#include "crosscheck/problems/paste/skipped.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace crosscheck {

void Skipped::add(std::string_view what, std::size_t line) {
  constexpr std::size_t most_ranges = 20;
  auto kind = std::ranges::find(kinds_, what, &Kind::what);
  if (kind == kinds_.end()) kind = kinds_.insert(kind, {std::string(what)});
  if (std::exchange(kind->last_line, line) == line) return;

  // Look-ahead brings some lines early.
  auto& ranges = kind->ranges;
  const auto near =
      std::ranges::find_if(ranges, [&](auto each) { return line <= each.second + 1; });
  if (near != ranges.end() && line + 1 >= near->first) {
    *near = {std::min(near->first, line), std::max(near->second, line)};
  } else if (ranges.size() < most_ranges) {
    ranges.emplace(near, line, line);
  } else {
    ++kind->more;
  }
}

std::vector<std::string> Skipped::notes() const {
  std::vector<std::string> notes;
  for (const Kind& kind : kinds_) {
    std::vector<std::string> lines;
    lines.reserve(kind.ranges.size());
    for (const auto& [first, last] : kind.ranges) {
      lines.push_back(first == last ? std::to_string(first) : fmt::format("{}-{}", first, last));
    }
    const bool several = kind.ranges.front().first != kind.ranges.back().second;
    notes.push_back(fmt::format("{} (line{} {}{})", kind.what, several ? "s" : "",
                                fmt::join(lines, ", "),
                                kind.more == 0 ? "" : fmt::format(" and {} more", kind.more)));
  }
  return notes;
}

}  // namespace crosscheck
