#include "crosscheck/harness/programs/edges.hpp"

#include "crosscheck/harness/programs/drivers.hpp"

namespace crosscheck {

Solution with_edge_counts(Solution solution) {
  solution.flags.emplace_back("-fsanitize-coverage=trace-pc");
  solution.runtime[".edges.c"] = driver_source("edges.c");
  return solution;
}

std::vector<CoveredEdge> edges_in(const RunResult& run) {
  constexpr std::string_view label = "\ncrosscheck-edges:";
  const std::size_t at = run.err.rfind(label);
  if (at == std::string::npos) return {};
  const std::string_view digits = std::string_view(run.err).substr(at + label.size(), edge_slots);
  std::vector<CoveredEdge> edges;
  for (std::size_t slot = 0; slot < digits.size(); ++slot) {
    if (digits[slot] == '0') continue;
    edges.push_back(
        {static_cast<std::uint16_t>(slot), static_cast<std::uint8_t>(digits[slot] & 7)});
  }
  return edges;
}

}  // namespace crosscheck
