#pragma once

#include <memory>

#include "crosscheck/harness/format/model.hpp"
#include "crosscheck/harness/format/polygon.hpp"

namespace crosscheck::format {

template <class Item>
void shuffle(std::vector<Item>& items, Chooser& generator) {
  for (std::size_t left = items.size(); left > 1; --left) {
    std::swap(items[left - 1], items[*generator.random_bits() % left]);
  }
}

// Follows one promise, such as distinct(a) or tree(n, u, v), through one run of its loop.
class PromiseTracker {
 public:
  struct Setting {
    const Model& model;
    const Promise& promise;
    const std::vector<long long>& units;  // The present value of each variable.
    const Dictionary& dictionary;
    std::vector<Range> ranges;  // Each variable of the tuple stays within its own.
    long long turns;
    long long vertices;
    long long first_vertex;
    Chooser* generator;  // Null unless a new case is being made.
    std::uint64_t style;
  };

  static std::unique_ptr<PromiseTracker> of(const Setting& setting);
  explicit PromiseTracker(const Setting& setting) : setting_(setting) {}
  virtual ~PromiseTracker() = default;

  // Why the variable's value breaks the promise, or null. All that the promise needs is known.
  virtual const char* objection(VariableId id) = 0;
  // The value is final.
  virtual void add(VariableId id) = 0;
  // The objection that only shows after the last turn.
  [[nodiscard]] virtual const char* final_objection() const { return nullptr; }

  // The rest serves to keep the promise by construction.

  // The least value that the variable may have now, if there is such a limit.
  [[nodiscard]] virtual std::optional<long long> least_for(VariableId /*id*/) const { return {}; }
  // Whether one of these variables can have no value now.
  [[nodiscard]] virtual bool blocks(const Variables& /*wanted*/) const { return false; }
  // Lays out all the turns of a new case ahead.
  virtual void plan() {}
  // The value to write in place of the one that the variable has.
  virtual std::optional<long long> proposal(VariableId /*id*/, long long /*turn*/) { return {}; }

 protected:
  [[nodiscard]] const std::vector<VariableId>& tuple() const { return setting_.promise.tuple; }
  [[nodiscard]] long long value(std::size_t at) const { return setting_.units[tuple()[at]]; }

  Setting setting_;
};

}  // namespace crosscheck::format
