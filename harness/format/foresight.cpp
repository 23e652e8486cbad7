// Finds what a writer must know early to keep clear of dead ends: which variables rise or fall from
// turn to turn, and which lines would end their `repeat until`.
#include <cstdlib>

#include "crosscheck/harness/format/linear.hpp"
#include "crosscheck/harness/format/parse.hpp"

namespace crosscheck::format {
namespace {

// A rule of the form lesser + gap <= greater, within one loop.
struct Step {
  VariableId lesser;
  VariableId greater;
  Number gap;
  int sign;  // 1 if the lesser is of the turn before, -1 if the greater is, and 0 for one turn.
};

// How many turns back the term lies, if it is a value of every turn of its loop.
std::optional<Number> turns_back(const Model& model, const Expression& term) {
  if (term.kind != Operation::variable && term.kind != Operation::element) return std::nullopt;
  const Variable& variable = model.variables[term.variable];
  if (variable.role != Role::number || variable.is_optional || variable.is_text())
    return std::nullopt;
  Number back = 0;
  for (std::size_t level = 0; level < term.parts.size(); ++level) {
    const std::optional<VariableId> turn = model.loops[model.outer(variable.loop, level)].index;
    if (!turn) return std::nullopt;
    const auto lead =
        Linear::lead(model.value_of(*turn), term.parts[term.parts.size() - 1 - level]);
    if (!lead || (level > 0 && *lead != 0)) return std::nullopt;
    back += *lead;
  }
  return back;
}

std::optional<Step> step_of(const Model& model, const Rule& rule) {
  Linear slack = Linear::of(rule.slack());
  if (!rule.when.empty() || slack.terms.size() != 2) return std::nullopt;
  if (slack.terms[0].times > 0) std::swap(slack.terms[0], slack.terms[1]);
  const auto& [lesser, greater] = std::tie(slack.terms[0].of, slack.terms[1].of);
  const std::optional<Number> lesser_back = turns_back(model, lesser);
  const std::optional<Number> greater_back = turns_back(model, greater);
  if (slack.terms[0].times != -1 || slack.terms[1].times != 1 || !lesser_back || !greater_back ||
      *lesser_back + *greater_back > 1 ||
      model.variables[lesser.variable].loop != model.variables[greater.variable].loop) {
    return std::nullopt;
  }
  return Step{lesser.variable, greater.variable, -slack.constant,
              static_cast<int>(*lesser_back - *greater_back)};
}

// Follows the steps of one turn from `at` round to the start of `across`, as l < r and r[i] <
// l[i+1] go round. All the variables on such a cycle move by its length in every turn.
bool close_cycle(Model& model, const std::vector<Step>& steps, const Step& across, VariableId at,
                 Number& length, Variables& seen) {
  if (seen[at]) return false;
  seen.set(at);
  bool closes = at == across.lesser;
  for (auto step = steps.begin(); step != steps.end() && !closes; ++step) {
    if (step->sign != 0 || step->lesser != at) continue;
    length += step->gap;
    closes = close_cycle(model, steps, across, step->greater, length, seen);
    if (!closes) length -= step->gap;
  }
  Variable& variable = model.variables[at];
  const long long units = clamped(in_units(Interval::at(length), variable).least);
  if (closes && units >= variable.trend.step) variable.trend = {across.sign, units};
  return closes;
}

// The slack of "the value is not this word of the sentinel". Nothing if it never is.
std::optional<Expression> differs(Model& model, VariableId id, const std::string& word) {
  if (model.variables[id].role == Role::word) id = model.spelling_of(id);
  const auto slack_against = [&](const Expression& other) {
    return Expression::of(0) - Expression::of(Operation::equals, model.value_of(id), other);
  };
  if (model.variables[id].is_text()) return slack_against(model.text(word));
  // A real number has other spellings, which end nothing.
  const long long number = std::strtoll(word.c_str(), nullptr, 10);
  if (model.variables[id].is_real || std::to_string(number) != word) return std::nullopt;
  return slack_against(Expression::of(number));
}

void avoid_sentinel(Model& model, const Node& line, std::string_view sentinel) {
  Rule rule = {Expression::of(0), Expression::of(-1), line.place, "the line would end its repeat"};
  for (const Node& part : line.parts) {
    const std::string word(sentinel.substr(0, sentinel.find(' ')));
    std::optional<Expression> way_out;
    if (part.kind == Node::Kind::loop && sentinel.empty())
      way_out = *model.loops[part.id].count + -1;
    if (part.kind == Node::Kind::value && !sentinel.empty())
      way_out = differs(model, part.id, word);
    if (way_out) rule.right = Expression::of(Operation::max, rule.right, *way_out);
    if (!way_out && part.text != word) return;
    sentinel.remove_prefix(std::min(word.size() + 1, sentinel.size()));
  }
  if (sentinel.empty() && rule.right.variables.any()) model.add(std::move(rule));
}

}  // namespace

void find_trends(Model& model) {
  std::vector<Step> steps;
  for (const Rule& rule : model.rules) {
    if (const std::optional<Step> step = step_of(model, rule)) steps.push_back(*step);
  }
  for (const Step& across : steps) {
    Number length = across.gap;
    Variables seen;
    if (across.sign != 0) close_cycle(model, steps, across, across.greater, length, seen);
  }
  for (const Promise& promise : model.promises) {
    Variable& first = model.variables[promise.tuple[0]];
    if (promise.kind != Promise::Kind::sorted || promise.loop != first.loop || first.is_text())
      continue;
    const auto keeps_apart = [&](const Promise& other) {
      return other.kind == Promise::Kind::distinct && other.tuple.size() == 1 &&
             other.last == promise.tuple[0];
    };
    const bool rises = !first.is_optional && any_of(model.promises, keeps_apart);
    if (first.trend.step == 0) first.trend = {1, rises ? 1 : 0};
  }
}

void avoid_sentinels(Model& model, const Node& node) {
  for (const Node& part : node.parts) avoid_sentinels(model, part);
  if (node.kind != Node::Kind::loop || !node.text) return;
  const Node& first = node.parts.front();
  if (first.kind == Node::Kind::line) avoid_sentinel(model, first, *node.text);
}

}  // namespace crosscheck::format
