// What a problem offers to `sweep`: spaces that are small enough to be checked whole.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

// The items from `first` up to, but not including, `last`.
struct Block {
  std::uint64_t first;
  std::uint64_t last;
};

// A disagreement, already shrunk.
struct SweepFinding {
  std::string input;
  std::string difference;
  // The problem that `input` is a case of. Null if it is a situation that no judge input describes.
  const Problem* problem = nullptr;
};

// Shrinks a case on which a sweep saw `difference`, for as long as `compare` tells one.
SweepFinding shrunk_finding(
    const Problem& problem, const std::string& input, const std::string& difference,
    const std::function<std::optional<std::string>(std::string_view)>& compare);

struct Tally {
  std::uint64_t checked = 0;
  std::optional<SweepFinding> finding;
};

// A numbered list of items, each of which stands for one case or more.
class Space {
 public:
  struct Facts {
    std::string unit;  // What is counted: "graphs".
    std::uint64_t items;
    std::uint64_t items_per_block;  // A few milliseconds of work.
    std::vector<std::string> kernels;
  };

  virtual ~Space() = default;

  [[nodiscard]] virtual Facts facts() const = 0;
  // Ends at the first disagreement. Once `stop` is set the result is not used, so a slow block may
  // give up. Called from several threads at once.
  [[nodiscard]] virtual Tally check(Block block, const std::atomic<bool>& stop) const = 0;
};

// The option that chooses a space.
struct SpaceOption {
  std::string name;  // "nodes", for --nodes.
  std::string help;
  // The size to show in an example. None if the option takes no size.
  std::optional<std::uint64_t> example_size;
  // Throws an Error if the space is empty or too large to count. The problem must outlive the
  // result.
  std::function<std::unique_ptr<Space>(const Problem&, std::uint64_t size)> open;
};

class Sweeps {
 public:
  explicit Sweeps(std::vector<SpaceOption> offered) : options(std::move(offered)) {}

  std::vector<SpaceOption> options;
};

}  // namespace crosscheck
