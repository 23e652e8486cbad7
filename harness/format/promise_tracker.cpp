#include "crosscheck/harness/format/promise_tracker.hpp"

#include <deque>
#include <tuple>

#include "crosscheck/judge/promises.hpp"

namespace crosscheck::format {
namespace {

class Distinct : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  const char* objection(VariableId /*id*/) override {
    return seen_.has(key()) ? "it has come before" : nullptr;
  }
  void add(VariableId /*id*/) override { seen_.insert(key()); }

  // Where most values get used, as in a permutation, one that is taken gives way to the next of a
  // deck. In a quarter of the cases the deck is in order.
  void plan() override {
    const Range& range = setting_.ranges[0];
    if (tuple().size() > 1 || Wide{range.most} - range.least > 2 * setting_.turns) return;
    for (Wide each = range.most; each >= range.least; --each) deck_.push_back(narrowed(each));
    if (setting_.style % 4 != 0) shuffle(deck_, *setting_.generator);
  }

  std::optional<long long> proposal(VariableId /*id*/, long long /*turn*/) override {
    if (deck_.empty() || !seen_.has(key())) return std::nullopt;
    while (deck_.size() > 1 && seen_.has(&deck_.back())) deck_.pop_back();
    return deck_.back();
  }

 private:
  const long long* key() {
    for (std::size_t at = 0; at < key_.size(); ++at) key_[at] = value(at);
    return key_.data();
  }

  std::vector<long long> key_ = std::vector<long long>(tuple().size());
  std::vector<long long> deck_;
  TupleSet seen_{setting_.ranges, setting_.turns};
};

class Sorted : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  const char* objection(VariableId /*id*/) override {
    for (std::size_t at = 0; at < previous_.size(); ++at) {
      if (value(at) == previous_[at]) continue;
      const Dictionary& words = setting_.dictionary;
      const bool falls = is_text(at) ? words.word_of(value(at)) < words.word_of(previous_[at])
                                     : value(at) < previous_[at];
      return falls ? "it is out of order" : nullptr;
    }
    return nullptr;
  }

  void add(VariableId /*id*/) override {
    previous_.clear();
    for (const VariableId id : tuple()) previous_.push_back(setting_.units[id]);
  }

  [[nodiscard]] std::optional<long long> least_for(VariableId id) const override {
    for (std::size_t at = 0; at < previous_.size(); ++at) {
      if (tuple()[at] == id && !is_text(at)) return previous_[at];
      if (tuple()[at] >= id || value(at) != previous_[at]) break;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] bool is_text(std::size_t at) const {
    return setting_.model.variables[tuple()[at]].is_text();
  }

  std::vector<long long> previous_;
};

// Of the letters of one word.
class Balanced : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  const char* objection(VariableId /*id*/) override {
    const std::size_t at = brackets.find(letter());
    if (at < brackets.size() && at % 2 == 1) {
      return !due_.empty() && due_.back() == letter() ? nullptr
                                                      : "it closes no open bracket of its kind";
    }
    const auto open = length_of(due_) + (at < brackets.size() ? 1 : 0);
    return open < left_ ? nullptr : "too few letters are left to close the brackets";
  }

  void add(VariableId /*id*/) override {
    --left_;
    const std::size_t at = brackets.find(letter());
    if (at >= brackets.size()) return;
    at % 2 == 0 ? due_.push_back(brackets[at + 1]) : due_.pop_back();
  }

 private:
  [[nodiscard]] char letter() const { return static_cast<char>(value(0)); }

  std::string due_;  // The closing brackets, the innermost last.
  long long left_ = setting_.turns;
};

class Present : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  const char* objection(VariableId id) override {
    return !removes(id) || has(setting_.units[id]) ? nullptr : "no equal one is there to take away";
  }

  void add(VariableId id) override {
    const std::size_t number = values_.insert(&setting_.units[id]);
    counts_.resize(std::max(counts_.size(), number + 1));
    const int change = removes(id) ? -1 : 1;
    counts_[number] += change;
    total_ += change;
    if (change > 0) added_.push_back(setting_.units[id]);
  }

  [[nodiscard]] bool blocks(const Variables& wanted) const override {
    const auto removals = tuple().begin() + setting_.promise.removals;
    return total_ == 0 &&
           std::any_of(tuple().begin(), removals, [&](auto id) { return wanted[id]; });
  }

  // A case takes away the newest, the oldest or any.
  std::optional<long long> proposal(VariableId id, long long /*turn*/) override {
    if (!removes(id) || total_ == 0 || has(setting_.units[id])) return std::nullopt;
    const std::uint64_t order = setting_.style % 4;
    while (true) {
      if (order >= 2) {
        std::swap(added_.back(), added_[*setting_.generator->random_bits() % added_.size()]);
      }
      const long long next = order == 1 ? added_.front() : added_.back();
      if (has(next)) return next;
      order == 1 ? added_.pop_front() : added_.pop_back();
    }
  }

 private:
  [[nodiscard]] bool removes(VariableId id) const {
    return std::count(tuple().begin(), tuple().begin() + setting_.promise.removals, id) != 0;
  }
  [[nodiscard]] bool has(long long units) const {
    const std::optional<std::size_t> number = values_.find(&units);
    return number && counts_[*number] > 0;
  }

  TupleTable values_{1};
  std::vector<long long> counts_;
  long long total_ = 0;
  std::deque<long long> added_;  // Some have been taken away since.
};

class Convex : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  // The points so far must be a convex polygon by themselves, which rules out a second lap.
  const char* objection(VariableId /*id*/) override {
    const Point own = {value(0), value(1)};
    if (points_.size() < 2)
      return !points_.empty() && own == points_[0] ? "it has come before" : nullptr;
    const Point& last = points_.back();
    const bool fits = turns_left(points_[points_.size() - 2], last, own) &&
                      turns_left(last, own, points_[0]) && turns_left(own, points_[0], points_[1]);
    return fits ? nullptr : "the points do not go anticlockwise round a strictly convex polygon";
  }

  void add(VariableId /*id*/) override { points_.push_back({value(0), value(1)}); }

  void plan() override {
    planned_ =
        polygon(setting_.turns, {setting_.ranges[0], setting_.ranges[1]}, *setting_.generator);
  }

  std::optional<long long> proposal(VariableId id, long long turn) override {
    if (planned_.empty()) return std::nullopt;
    return planned_[turn][id == tuple()[0] ? 0 : 1];
  }

 private:
  static bool turns_left(const Point& a, const Point& b, const Point& c) {
    return Wide{b[0] - a[0]} * (c[1] - a[1]) > Wide{b[1] - a[1]} * (c[0] - a[0]);
  }

  std::vector<Point> points_;
  std::vector<Point> planned_;
};

// Of a simple or a connected graph.
class Edges : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  const char* objection(VariableId /*id*/) override { return graph_.objection(end(0), end(1)); }
  void add(VariableId /*id*/) override { graph_.add(end(0), end(1)); }

 private:
  [[nodiscard]] long long end(std::size_t at) const {
    return value(at) - (is_simple_ ? 0 : setting_.first_vertex - 1);
  }

  [[nodiscard]] Range vertices() const {
    const auto& [one, other] = std::tie(setting_.ranges[0], setting_.ranges[1]);
    return is_simple_ ? Range{std::min(one.least, other.least), std::max(one.most, other.most)}
                      : Range{1, setting_.vertices};
  }

  bool is_simple_ = setting_.promise.kind == Promise::Kind::simple;
  Graph graph_{vertices(), setting_.turns, {is_simple_, !is_simple_}};
};

// Each vertex but one has an edge to its parent, and those edges close no cycle.
class Parents : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  const char* objection(VariableId /*id*/) override {
    if (parent() == child_) return has_root_ ? "the tree has a root already" : nullptr;
    return graph_.objection(child_, parent()) == nullptr ? nullptr : "it closes a cycle";
  }

  void add(VariableId /*id*/) override {
    has_root_ = has_root_ || parent() == child_;
    if (parent() != child_) graph_.add(child_, parent());
    ++child_;
  }

  // The generator's edges give the tree its shape. Each hangs a new vertex from an earlier one.
  void plan() override {
    planned_.assign(setting_.turns, -1);
    Range range = {0, setting_.turns - 1, setting_.ranges[0].field};
    for (range.length = setting_.turns - 1; range.place < range.length; ++range.place) {
      range.kind = Range::Kind::edge_start;
      long long earlier = setting_.generator->suggest(range, 0);
      range.kind = Range::Kind::edge_end;
      long long later = setting_.generator->suggest(range, 0);
      if (planned_[later] >= 0) std::swap(earlier, later);
      if (range.place == 0) planned_[earlier] = earlier;
      if (planned_[later] < 0) planned_[later] = earlier;
    }
  }

  std::optional<long long> proposal(VariableId /*id*/, long long turn) override {
    if (planned_.empty() || planned_[turn] < 0) return std::nullopt;
    return planned_[turn] + setting_.first_vertex;
  }

 private:
  [[nodiscard]] long long parent() const { return value(0) - setting_.first_vertex + 1; }

  Graph graph_{{1, setting_.turns}, setting_.turns - 1, {false, true}};
  long long child_ = 1;
  bool has_root_ = false;
  std::vector<long long> planned_;
};

class Acyclic : public PromiseTracker {
 public:
  using PromiseTracker::PromiseTracker;

  const char* objection(VariableId /*id*/) override {
    if (value(0) == value(1)) return "the edge is a loop";
    return value(0) * order_ > value(1) * order_ ? "the edge may close a cycle" : nullptr;
  }

  void add(VariableId /*id*/) override {
    if (order_ != 0) return;
    const std::size_t from = vertices_.insert(&setting_.units[tuple()[0]]);
    const std::size_t to = vertices_.insert(&setting_.units[tuple()[1]]);
    heads_.resize(std::max({heads_.size(), from + 1, to + 1}));
    heads_[from].push_back(to);
  }

  // In half of the new cases, the edges go from lower to higher numbers.
  void plan() override {
    order_ = setting_.style % 2 == 0 ? 1 : *setting_.generator->random_bits() | 1;
  }

  // Kahn's algorithm: it removes vertices that no arc enters, and only a cycle leaves some behind.
  [[nodiscard]] const char* final_objection() const override {
    std::vector<std::size_t> entering(heads_.size());
    for (const std::vector<std::size_t>& heads : heads_) {
      for (const std::size_t head : heads) ++entering[head];
    }
    std::vector<std::size_t> free;
    for (std::size_t vertex = 0; vertex < entering.size(); ++vertex) {
      if (entering[vertex] == 0) free.push_back(vertex);
    }
    for (std::size_t at = 0; at < free.size(); ++at) {
      for (const std::size_t head : heads_[free[at]]) {
        if (--entering[head] == 0) free.push_back(head);
      }
    }
    return free.size() < entering.size() ? "the edges above have a cycle" : nullptr;
  }

 private:
  // A vertex times this is its rank, and edges that rise in rank close no cycle. 0 ranks nothing.
  std::uint64_t order_ = 0;
  TupleTable vertices_{1};
  std::vector<std::vector<std::size_t>> heads_;
};

}  // namespace

std::unique_ptr<PromiseTracker> PromiseTracker::of(const Setting& setting) {
  switch (setting.promise.kind) {
    case Promise::Kind::distinct:
      return std::make_unique<Distinct>(setting);
    case Promise::Kind::sorted:
      return std::make_unique<Sorted>(setting);
    case Promise::Kind::balanced:
      return std::make_unique<Balanced>(setting);
    case Promise::Kind::present:
      return std::make_unique<Present>(setting);
    case Promise::Kind::convex:
      return std::make_unique<Convex>(setting);
    case Promise::Kind::parents:
      return std::make_unique<Parents>(setting);
    case Promise::Kind::acyclic:
      return std::make_unique<Acyclic>(setting);
    default:
      return std::make_unique<Edges>(setting);
  }
}

}  // namespace crosscheck::format
