// Turns a rule about elements, such as a[i] < a[i+1], into rules about the value that is being
// read.
//
// Each element in turn is taken to be that value: it is the anchor. Its indexes then tell what i
// and j are, and the other elements are looked up among the values so far. So the rule is met
// wherever the last of its elements comes. An element that cannot be an anchor must never be the
// last.
#include <map>

#include "crosscheck/harness/format/linear.hpp"
#include "crosscheck/harness/format/parse.hpp"

namespace crosscheck::format {
namespace {

using Expressions = std::vector<Expression>;
using Replacement = std::function<std::optional<Expression>(const Expression&)>;

Expression replaced(const Expression& whole, const Replacement& replacement) {
  if (std::optional<Expression> other = replacement(whole)) return *other;
  if (whole.parts.empty()) return whole;
  Expressions parts;
  for (const Expression& part : whole.parts) parts.push_back(replaced(part, replacement));
  if (whole.kind == Operation::element) return Expression::element_of(whole, parts);
  return Expression::of(whole.kind, parts[0], parts[1]);
}

Expression without_indexes(const Model& model, const Expression& whole) {
  return replaced(whole, [&](const Expression& part) -> std::optional<Expression> {
    if (part.kind != Operation::element) return std::nullopt;
    return model.value_of(part.variable);
  });
}

// Whether the names alone say the same: lists that go together by position, or not at all.
bool needs_no_indexes(const Model& model, const Expression& whole) {
  const Expressions elements = whole.all(Operation::element);
  if (!all_of(elements, std::mem_fn(&Expression::is_bare_element))) return false;
  for (const Expression& one : elements) {
    for (const Expression& other : elements) {
      if (one.is_loose && other.is_loose && one.variable != other.variable) continue;
      const bool go_together = model.can_show(one.variable, model.variables[other.variable].loop) ||
                               model.can_show(other.variable, model.variables[one.variable].loop);
      const bool share = any_of(one.parts, [&](auto& each) { return contains(other.parts, each); });
      if (go_together ? !(one.parts == other.parts) : share) return false;
    }
  }
  return !without_indexes(model, whole).has(Operation::free_index);
}

class ElementRule {
 public:
  ElementRule(Model& model, Rule rule) : model_(model), rule_(std::move(rule)) {}

  void add() {
    free_named_turns();
    if (needs_no_indexes(model_, both())) {
      change(rule_, [&](const Expression& side) { return without_indexes(model_, side); });
      model_.add(rule_);
      return;
    }
    const Expressions elements = both().all(Operation::element);
    free_ = both().all(Operation::free_index);
    Expressions anchors;
    for (const Expression& element : elements) {
      if (add_anchored(element) && has_all_values_at(element)) anchors.push_back(element);
    }
    std::optional<VariableId> last;
    if (free_.empty() && both().variables.any()) last = model_.last_of(both().variables);
    if (last && !add_at(rule_, model_.variables[*last].loop)) last.reset();
    for (const Expression& element : elements) {
      const auto follows = [&](const Expression& anchor) {
        return anchor == element || comes_before(element, anchor);
      };
      if (last && comes_before(element, model_.value_of(*last))) continue;
      if (!any_of(anchors, follows)) refuse(element);
    }
    if (elements.empty()) {
      throw InputError(rule_.place, "i and j need an element to count, as in p[i] <= i");
    }
  }

 private:
  template <class Change>
  static void change(Rule& rule, Change how) {
    rule.left = how(rule.left);
    rule.right = how(rule.right);
  }

  [[nodiscard]] Expression both() const { return rule_.left + rule_.right; }

  // The loop that the index at this place counts.
  [[nodiscard]] LoopId loop_of(const Expression& element, std::size_t place) const {
    return model_.outer(model_.variables[element.variable].loop, element.parts.size() - 1 - place);
  }

  [[nodiscard]] LoopId around(const Expression& element) const {
    return model_.loops[loop_of(element, 0)].parent;
  }

  // In a[k] < a[k+1] the turn k stands for every place, as i does.
  void free_named_turns() {
    for (const Expression& element : both().all(Operation::element)) {
      for (std::size_t place = 0; place < element.parts.size(); ++place) {
        const std::optional<VariableId> turn = model_.loops[loop_of(element, place)].index;
        if (!turn || !element.parts[place].variables[*turn]) continue;
        const Expression free = {Operation::free_index, 0, 'z' + 1 + *turn};
        const Replacement freed = [&](const Expression& part) -> std::optional<Expression> {
          if (part.is(*turn)) return free;
          if (part.kind != Operation::variable) return std::nullopt;
          const bool is_of_turn =
              model_.variables[part.variable].loop == model_.variables[*turn].loop;
          return is_of_turn ? Expression::element_of(part, {free}) : part;
        };
        change(rule_, [&](const Expression& side) { return replaced(side, freed); });
      }
    }
  }

  // Whether every name that has no index has got its one value when the element is read.
  [[nodiscard]] bool has_all_values_at(const Expression& element) const {
    return all_of(model_.listed(both().variables), [&](VariableId id) {
      return model_.can_show(id, around(element)) &&
             model_.variables[id].time <= model_.variables[element.variable].time;
    });
  }

  [[nodiscard]] bool comes_before(const Expression& element, const Expression& later) const {
    const Variable& own = model_.variables[element.variable];
    const Variable& other = model_.variables[later.variable];
    const LoopId outermost = loop_of(element, 0);
    if (own.time > other.time) return false;
    if (!model_.encloses(outermost, other.loop)) return true;
    const bool is_aligned = !later.parts.empty() && loop_of(later, 0) == outermost;
    for (std::size_t place = 0; place < element.parts.size(); ++place) {
      const Expression& index = element.parts[place];
      const bool is_shared =
          is_aligned && place < later.parts.size() && index == later.parts[place];
      const bool has_ended = !model_.encloses(loop_of(element, place), other.loop);
      if (!is_shared && !has_ended && !(index == Expression::of(1))) return false;
    }
    return true;
  }

  // Puts in what the free indexes are, and the name alone for an element of the present turns.
  Expression bound(const Expression& whole, const Expression& anchor) {
    return replaced(whole, [&](const Expression& part) -> std::optional<Expression> {
      if (part == anchor) return model_.value_of(part.variable);
      if (part.kind == Operation::free_index) {
        const auto known = bindings_.find(part.variable);
        return known == bindings_.end() ? part : known->second;
      }
      if (part.kind != Operation::element) return std::nullopt;
      Expressions indexes;
      bool is_present = model_.encloses(model_.variables[part.variable].loop,
                                        model_.variables[anchor.variable].loop);
      for (const Expression& index : part.parts) {
        const std::optional<VariableId> turn = model_.loops[loop_of(part, indexes.size())].index;
        indexes.push_back(Linear::of(bound(index, anchor)).expression());
        is_present = is_present && turn && indexes.back().is(*turn);
      }
      return is_present ? model_.value_of(part.variable) : Expression::element_of(part, indexes);
    });
  }

  // Solves index = turn for the one free index in it, if it has just one.
  void bind(const Expression& index, const Expression& turn) {
    const Expressions free = index.all(Operation::free_index);
    Linear rest = Linear::of(turn - index);
    const auto own = std::find_if(rest.terms.begin(), rest.terms.end(), [&](auto& term) {
      return free.size() == 1 && term.of == free[0];
    });
    if (own == rest.terms.end()) return;
    const Number times = -own->times;
    rest.terms.erase(own);
    if (rest.expression().has(Operation::free_index)) return;
    bindings_[free[0].variable] =
        std::abs(times) == 1 ? Linear::of(Expression::of(times) * rest.expression()).expression()
                             : rest.expression() / Expression::of(times);
  }

  // False if the element cannot be an anchor.
  bool add_anchored(const Expression& anchor) {
    if (anchor.all(Operation::element).size() > 1) return false;
    bindings_.clear();
    Rule rule = rule_;
    for (std::size_t place = 0; place < anchor.parts.size(); ++place) {
      const Expression turn = model_.index_of(loop_of(anchor, place), rule_.place);
      bind(bound(anchor.parts[place], anchor), turn);
      const Expression index = bound(anchor.parts[place], anchor);
      if (index.has(Operation::free_index)) return false;
      if (Linear::lead(index, turn) == 0) continue;
      rule.when.insert(rule.when.end(), {{turn, index}, {index, turn}});
    }
    if (bindings_.size() < free_.size()) return false;
    for (const Expression& free : free_) {
      if (!is_counted_from_one(free))
        rule.when.emplace_back(Expression::of(1), bindings_[free.variable]);
    }
    change(rule, [&](const Expression& side) { return bound(side, anchor); });
    const LoopId loop = model_.variables[anchor.variable].loop;
    return looks_ahead(rule, loop) || add_at(std::move(rule), loop);
  }

  // Whether some element is there only where the free index is at least 1.
  [[nodiscard]] bool is_counted_from_one(const Expression& free) const {
    for (const Expression& element : both().all(Operation::element)) {
      for (const Expression& index : element.parts) {
        if (Linear::lead(index, free).value_or(1) <= 0) return true;
      }
    }
    return false;
  }

  // Whether the rule always needs a later turn of the loop, and so is of no use at this anchor.
  bool looks_ahead(const Rule& rule, LoopId loop) {
    for (const Expression& element : (rule.left + rule.right).all(Operation::element)) {
      if (model_.variables[element.variable].loop != loop) continue;
      std::optional<Number> lead = 0;
      for (std::size_t place = 0; place < element.parts.size() && lead == 0; ++place) {
        lead = Linear::lead(element.parts[place],
                            model_.index_of(loop_of(element, place), rule.place));
      }
      if (lead > 0) return true;
    }
    return false;
  }

  // False if the turns of the loop do not see all that the rule needs.
  bool add_at(Rule rule, LoopId loop) {
    Expression whole = rule.left + rule.right;
    for (const auto& [lesser, greater] : rule.when) whole = whole + lesser + greater;
    rule.elements = whole.all(Operation::element);
    if (!model_.show_all(whole.variables, loop)) return false;
    for (const Expression& element : rule.elements) {
      if (!model_.encloses(around(element), loop)) return false;
      for (std::size_t place = 0; place < element.parts.size(); ++place) {
        model_.loops[loop_of(element, place)].is_indexed = true;
      }
      add_once(model_.loops[model_.variables[element.variable].loop].indexed, element.variable);
    }
    const auto is_same = [&](const Rule& other) {
      return other.left == rule.left && other.right == rule.right && other.when == rule.when &&
             other.gap == rule.gap && other.differ == rule.differ;
    };
    if (!any_of(model_.rules, is_same)) model_.add(std::move(rule));
    return true;
  }

  [[noreturn]] void refuse(const Expression& element) const {
    const std::string& name = model_.variables[element.variable].name;
    throw InputError(rule_.place, "this compares an element of " + name +
                                      " with many values that come before it, or with a later one. "
                                      "Give all lists the same index, as in " +
                                      name + "[i] and " + name + "[i+1], or write distinct(" +
                                      name + "), sorted(" + name + ") or max(" + name + ")");
  }

  Model& model_;
  Rule rule_;
  Expressions free_;
  std::map<VariableId, Expression> bindings_;
};

}  // namespace

void add_written_rule(Model& model, Rule rule) { ElementRule(model, std::move(rule)).add(); }

Expression as_term(const Model& model, const Expression& term, Place place) {
  if (!needs_no_indexes(model, term)) {
    throw InputError(place, "this is about whole lists: write a or a[i], and no other index");
  }
  return without_indexes(model, term);
}

}  // namespace crosscheck::format
