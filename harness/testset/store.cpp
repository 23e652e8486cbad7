#include "crosscheck/harness/testset/store.hpp"

#include <nlohmann/json.hpp>

namespace crosscheck {

std::vector<OutputFile> files_of(std::span<const TestCase> cases,
                                 std::string_view answer_extension) {
  std::vector<OutputFile> files;
  for (const TestCase& each : cases) {
    files.push_back({each.name + std::string(answer_extension), each.answer});
    files.push_back({each.name + ".in", each.input});
  }
  return files;
}

Replaced store_test_set(const fs::path& folder, const Problem& problem, std::uint64_t seed,
                        const Requests::Values& request, std::span<const TestCase> cases) {
  auto entries = nlohmann::ordered_json::array();
  for (const TestCase& each : cases) {
    entries.push_back({{"name", each.name},
                       {"classes", each.classes},
                       {"catches", each.catches},
                       {"verified", each.is_verified}});
  }
  return replace_files(folder, files_of(cases, ".ans"),
                       {{"problem", problem.name},
                        {"reference", reference_from(folder, problem)},
                        {"seed", seed},
                        {"request", request},
                        {"cases", entries}});
}

}  // namespace crosscheck
