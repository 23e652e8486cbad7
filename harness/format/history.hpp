// The values so far of the lists whose elements a rule looks up, as in a[i] < a[i+1].
#pragma once

#include "crosscheck/harness/format/model.hpp"

namespace crosscheck::format {

// The turns of each loop are numbered from 0 through the whole case.
class History {
 public:
  explicit History(const Model& model)
      : model_(model), loops_(model.loops.size()), columns_(model.variables.size()) {}

  void start_turn(LoopId id) {
    Turns& own = loops_[id];
    ++own.count;
    if (!model_.loops[id].is_indexed) return;
    own.firsts.resize(loops_[model_.loops[id].parent].count, own.count - 1);
  }

  // At the end of a turn.
  void keep(VariableId id, std::optional<long long> units) {
    columns_[id].units.push_back(units.value_or(0));
    columns_[id].is_there.push_back(units.has_value());
  }

  [[nodiscard]] std::optional<std::size_t> latest_turn(LoopId id) const {
    return loops_[id].count == 0 ? std::nullopt : std::optional(loops_[id].count - 1);
  }

  // The turn with this index, from 1, within one turn of the loop around it.
  [[nodiscard]] std::optional<std::size_t> turn_at(LoopId id, std::size_t around,
                                                   Number index) const {
    const std::vector<std::size_t>& firsts = loops_[id].firsts;
    if (around >= firsts.size()) return std::nullopt;
    const std::size_t end = around + 1 < firsts.size() ? firsts[around + 1] : loops_[id].count;
    if (index < 1 || index > end - firsts[around]) return std::nullopt;
    return firsts[around] + static_cast<long long>(index) - 1;
  }

  [[nodiscard]] std::optional<long long> value_in(VariableId id, std::size_t turn) const {
    const Column& column = columns_[id];
    if (turn >= column.units.size() || !column.is_there[turn]) return std::nullopt;
    return column.units[turn];
  }

 private:
  struct Turns {
    std::size_t count = 0;
    std::vector<std::size_t> firsts;  // By the turn of the loop around it.
  };
  struct Column {
    std::vector<long long> units;
    std::vector<bool> is_there;
  };

  const Model& model_;
  std::vector<Turns> loops_;
  std::vector<Column> columns_;
};

}  // namespace crosscheck::format
