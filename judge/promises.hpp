// Promises that tie a value to earlier ones. Reading checks them, and writing keeps them.
#pragma once

#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck {

// Finds the values that a promise allows. An objection is a function that tells why a value is not
// allowed, or gives null.
class Repairer {
 public:
  explicit Repairer(Scanner& in) : in_(in) {}

  // The value itself if it is allowed. If not, a reader refuses it, and a writer takes another.
  template <class Objection>
  long long repair(const Range& range, long long value, std::string_view name,
                   Objection objection) {
    constexpr long long effort_for_each_value = 64;
    effort_ += effort_for_each_value;
    const char* const why = objection(value);
    if (why == nullptr) return value;
    const auto other = in_.writes() ? allowed_near(range, value, objection) : std::nullopt;
    if (!other) in_.refuse(std::string(name) + " is not allowed here: " + why);
    return *other;
  }

  // Looks just above the value, and then goes round the range from where the last such search
  // ended. That keeps a whole list linear even if every suggestion is the same.
  template <class Objection>
  std::optional<long long> allowed_near(const Range& range, long long value, Objection objection) {
    const auto after = [&](long long each) { return each < range.most ? each + 1 : range.least; };
    for (int step = 0; step < 4; ++step, value = after(value)) {
      if (objection(value) == nullptr) return value;
    }
    long long& last = ended_at_.try_emplace(range.field, value).first->second;
    const long long first = last < range.least || last > range.most ? value : last;
    for (value = first; --effort_ > 0;) {
      if (objection(value) == nullptr) return last = value;
      value = after(value);
      if (value == first) break;
    }
    return std::nullopt;
  }

 private:
  Scanner& in_;
  std::unordered_map<Field, long long> ended_at_;
  long long effort_ = 1 << 20;  // Tries left. Giving up only costs a generator one case.
};

struct PairHash {
  std::size_t operator()(const std::pair<long long, long long>& pair) const noexcept {
    return static_cast<std::size_t>(pair.first) * 0x9E3779B97F4A7C15 + pair.second;
  }
};

// A graph whose edges come one by one.
class Graph {
 public:
  struct Promises {
    bool simple = false;
    bool connected = false;
  };

  // Only a connected graph needs the two numbers, and only its vertices must count from 1.
  Graph(long long vertices, long long edges, Promises promises);

  [[nodiscard]] const char* objection(long long from, long long to);
  // Whether a connected simple graph has no room for another edge at the vertex.
  [[nodiscard]] bool is_full_at(long long vertex) const;
  void add(long long from, long long to);

 private:
  long long root(long long vertex);

  Promises promises_;
  long long spare_edges_;           // How many more edges may close a cycle.
  std::vector<long long> parents_;  // A union-find forest of the connected components.
  std::vector<long long> degrees_;
  bool is_tree_;
  std::unordered_set<std::pair<long long, long long>, PairHash> edges_;
};

}  // namespace crosscheck
