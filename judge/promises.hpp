// Promises that tie a value to earlier ones. Reading checks them, and writing keeps them.
#pragma once

#include <unordered_map>
#include <vector>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck {

// Finds the values that a promise allows. An objection is a function that tells why a value is not
// allowed, or gives null.
class Repairer {
 public:
  explicit Repairer(Scanner& in, long long effort = 1 << 20) : in_(in), effort_(effort) {}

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

  void limit_effort(long long most) { effort_ = std::min(effort_, most); }
  [[nodiscard]] bool has_given_up() const { return effort_ <= 0; }

 private:
  Scanner& in_;
  std::unordered_map<Field, long long> ended_at_;
  long long effort_;  // Tries left. Giving up only costs a generator one case.
};

// Numbers the different tuples of one width from 0. It is a hash table with open addressing, since
// std::unordered_set takes several times the time and the memory of the case itself.
class TupleTable {
 public:
  explicit TupleTable(std::size_t width) : width_(width) {}

  [[nodiscard]] std::optional<std::size_t> find(const long long* tuple) const;
  std::size_t insert(const long long* tuple);

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = 0;  // From 1. An empty slot has 0.
  };

  [[nodiscard]] std::uint32_t hash_of(const long long* tuple) const;
  // The tuple's slot, or else the empty one that it would get.
  [[nodiscard]] std::size_t slot_of(const long long* tuple, std::uint32_t hash) const;

  std::size_t width_;
  std::vector<long long> tuples_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

// A set of tuples. If they are many for their ranges, as in a permutation, each is one bit.
class TupleSet {
 public:
  // There is a range for each place of a tuple. It may be wider than needed.
  TupleSet(std::vector<Range> ranges, long long expected);

  [[nodiscard]] bool has(const long long* tuple) const {
    return bits_.empty() ? table_.find(tuple).has_value() : bits_[bit_of(tuple)];
  }
  void insert(const long long* tuple) {
    if (bits_.empty()) {
      table_.insert(tuple);
    } else {
      bits_[bit_of(tuple)] = true;
    }
  }

 private:
  [[nodiscard]] std::size_t bit_of(const long long* tuple) const {
    std::size_t bit = 0;
    for (const Range& range : ranges_)
      bit = bit * (range.most - range.least + 1) + (*tuple++ - range.least);
    return bit;
  }

  std::vector<Range> ranges_;
  std::vector<bool> bits_;
  TupleTable table_;
};

// A graph whose edges come one by one.
class Graph {
 public:
  struct Promises {
    bool simple = false;
    bool connected = false;
  };

  // The vertices of a connected graph count from 1.
  Graph(const Range& vertices, long long edges, Promises promises);

  [[nodiscard]] const char* objection(long long from, long long to);
  // Whether a connected simple graph has no room for another edge at the vertex.
  [[nodiscard]] bool is_full_at(long long vertex) const;
  void add(long long from, long long to);

 private:
  long long root(long long vertex);

  Promises promises_;
  long long spare_edges_;     // How many more edges may close a cycle.
  std::vector<int> parents_;  // A union-find forest of the connected components.
  std::vector<int> degrees_;
  bool is_tree_;
  TupleSet edges_;
};

}  // namespace crosscheck
