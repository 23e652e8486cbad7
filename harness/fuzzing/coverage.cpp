#include "crosscheck/harness/fuzzing/coverage.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace crosscheck::fuzzing {
namespace {

std::uint32_t mixed(std::uint32_t id, std::uint64_t detail) {
  return ((detail << 32 | id) * 0x9E3779B97F4A7C15 >> 32) * 0x85EBCA6B >> 8;
}

// libFuzzer's own ranges: 1, 2, 3, 4 to 7, 8 to 15, 16 to 31, 32 to 127, and more.
unsigned range_of(std::uint8_t times) {
  if (times < 4) return times - 1;
  return static_cast<unsigned>(std::bit_width(times)) - (times < 64 ? 0 : 1);
}

// Exact while it is small, and then two grades for each doubling.
std::uint64_t grade_of(std::uint64_t distance) {
  constexpr std::uint64_t exact = 64;
  if (distance < exact) return distance;
  const auto width = static_cast<std::uint64_t>(std::bit_width(distance));
  return exact + 2 * width + (distance >> (width - 2) & 1);
}

}  // namespace

void Observation::add(const Trace& trace, std::uint32_t program) {
  for (std::uint32_t at = 0; at < Trace::edge_slots; at += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &trace.edges[at], sizeof eight);
    for (std::uint32_t edge = at; eight != 0 && edge < at + 8; ++edge) {
      if (trace.edges[edge] != 0) counts.push_back({mixed(edge, program), trace.edges[edge]});
    }
  }
  for (Site site : std::span(trace.sites, std::min(trace.site_count, Trace::most_sites))) {
    site.id += program << 30;
    if (site.bits <= 64) sites.push_back(site);
  }
}

Novelty Coverage::note(Observation::Count count, bool is_long, std::span<std::uint8_t> counters) {
  if (count.times == 0) return Novelty::none;
  constexpr unsigned long_bit = 1 << 15;
  const std::size_t at = count.feature % counters.size();
  counters[at] = std::max(counters[at], count.times);
  const unsigned before = ranges_[at];
  ranges_[at] |= is_long ? long_bit : 1U << range_of(count.times);
  if ((is_long ? before : before & ~long_bit) == 0) return Novelty::progress;
  return is_long || before == ranges_[at] ? Novelty::none : Novelty::counts;
}

// A compiler may turn a branch into arithmetic, so the outcomes count beside the edges.
Novelty Coverage::note_site(const Site& site, std::uint32_t steps, bool is_long,
                            std::span<std::uint8_t> counters) {
  const auto once = [](std::uint8_t times) { return std::min<std::uint8_t>(times, 1); };
  const Novelty novelty =
      std::max({note({mixed(site.id, 4), once(site.less)}, is_long, counters),
                note({mixed(site.id, 5), once(site.greater)}, is_long, counters),
                note({mixed(site.id, 6), site.equal}, is_long, counters)});
  std::uint64_t& nearest = nearest_.try_emplace(site.id, UINT64_MAX).first->second;
  if (site.equal > 0) nearest = 0;
  if (site.bits == 0 || is_long) return novelty;
  // Only a record counts, or every distance would earn a place in the corpus. To come as near in
  // fewer steps is one too, since that drops what leads away again.
  const std::uint64_t grade = grade_of(site.pairs[0].distance());
  const std::uint64_t record = grade << 32 | steps;
  if (record >= nearest) return novelty;
  nearest = record;
  note({mixed(site.id, 7 + grade)}, is_long, counters);
  return Novelty::progress;
}

Novelty Coverage::add(const Observation& seen, bool is_long, std::span<std::uint8_t> counters) {
  ranges_.resize(counters.size());
  is_counted_.resize(counters.size());
  Novelty novelty = Novelty::none;
  for (const Observation::Count count : seen.counts) {
    novelty = std::max(novelty, note(count, is_long, counters));
    auto is_counted = is_counted_[count.feature % counters.size()];
    size_ += is_counted ? 0 : 1;
    is_counted = true;
  }
  std::uint32_t steps = 0;
  for (const Site& site : seen.sites) steps += site.hits;
  for (const Site& site : seen.sites)
    novelty = std::max(novelty, note_site(site, steps, is_long, counters));
  if (is_long && novelty == Novelty::none) std::ranges::fill(counters, 0);
  return novelty;
}

bool Coverage::was_equal(std::uint32_t site) const {
  const auto found = nearest_.find(site);
  return found != nearest_.end() && found->second == 0;
}

}  // namespace crosscheck::fuzzing
