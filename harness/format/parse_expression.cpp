#include <algorithm>
#include <array>
#include <tuple>

#include "crosscheck/harness/format/parse.hpp"
#include "crosscheck/harness/format/propagator.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

using Operation = Expression::Kind;

// Constants are worked out at once, so that 10^9 costs nothing while a case is read.
Expression operate(Operation kind, Expression left, Expression right, Place place) {
  Expression made = Expression::of(kind, std::move(left), std::move(right));
  if (made.variables.any()) return made;
  const Interval right_value = Interval::at(made.parts[1].number);
  const Interval value = apply(made, Interval::at(made.parts[0].number), right_value);
  if (!value.is_point() || (kind == Operation::remainder && right_value.has(0))) {
    throw InputError(place, "this has no value");
  }
  Expression constant = Expression::of(value.least);
  constant.is_whole = constant.is_whole && made.is_whole;
  return constant;
}

bool is_function(std::string_view name) {
  constexpr std::array functions = {"min", "max", "abs", "sum", "count", "len", "index"};
  return std::count(functions.begin(), functions.end(), name) != 0;
}

std::string all_names(const Model& model) {
  std::string list;
  for (const Variable& variable : model.variables) {
    if (variable.role <= Variable::Role::word) list += (list.empty() ? "" : ", ") + variable.name;
  }
  return list.empty() ? "none" : list;
}

}  // namespace

std::vector<VariableId> named(const Model& model, const Token& name) {
  std::vector<VariableId> found;
  if (name.kind != Token::Kind::name) return found;
  for (const std::string& text : {name.text, name.text.substr(0, name.text.rfind('_'))}) {
    const bool is_subscript = name.text.find_first_not_of("_ijk", text.size()) == std::string::npos;
    if (!found.empty() || !is_subscript) break;
    for (VariableId id = 0; id < model.variables.size(); ++id) {
      const Variable& variable = model.variables[id];
      if (variable.role <= Variable::Role::word && variable.name == text) found.push_back(id);
    }
  }
  return found;
}

VariableId ExpressionParser::name() {
  const Token token = line_.expect(Token::Kind::name, "a name");
  const std::vector<VariableId> found = named(model_, token);
  if (found.empty()) {
    throw InputError(token.place, "unknown name " + excerpt(token.text) +
                                      "; the names above are: " + all_names(model_));
  }
  if (!near_) return found.back();
  const Variable& near = model_.variables[*near_];
  const auto distance = [&](VariableId id) {
    const Variable& other = model_.variables[id];
    return std::tuple(other.loop != near.loop, other.place.line != near.place.line,
                      !model_.encloses(other.loop, near.loop),
                      std::max(other.time, near.time) - std::min(other.time, near.time));
  };
  return *std::min_element(found.begin(), found.end(),
                           [&](VariableId a, VariableId b) { return distance(a) < distance(b); });
}

Expression ExpressionParser::expression() {
  Expression value = product();
  while (line_.is("+") || line_.is("-")) {
    const Token sign = line_.next();
    value = operate(sign.text == "+" ? Operation::add : Operation::subtract, std::move(value),
                    product(), sign.place);
  }
  return value;
}

Expression ExpressionParser::product() {
  Expression value = factor();
  while (true) {
    const Token& token = line_.peek();
    // As in 2n and n(n - 1).
    const bool is_glued =
        !token.follows_blank && (token.kind == Token::Kind::name || line_.is("("));
    Operation kind = Operation::multiply;
    if (line_.take("/")) {
      kind = Operation::divide;
    } else if (line_.take("%")) {
      kind = Operation::remainder;
    } else if (!is_glued && !line_.take("*")) {
      return value;
    }
    value = operate(kind, std::move(value), factor(), token.place);
  }
}

Expression ExpressionParser::factor() {
  const Place place = line_.peek().place;
  if (line_.take("-")) return operate(Operation::subtract, Expression::of(0), factor(), place);
  Expression base = atom();
  if (!line_.take("^")) return base;
  Expression exponent = line_.take("{") ? enclosed("}") : factor();
  return operate(Operation::power, std::move(base), std::move(exponent), place);
}

Expression ExpressionParser::enclosed(std::string_view closing) {
  Expression value = expression();
  line_.expect(closing);
  return value;
}

bool ExpressionParser::is_word(const Token& token) const {
  const std::vector<VariableId> found = named(model_, token);
  return !found.empty() && model_.variables[found[0]].role == Variable::Role::word;
}

Expression ExpressionParser::atom() {
  const Token token = line_.peek();
  if (token.kind == Token::Kind::number) {
    Expression constant = Expression::of(line_.next().number);
    // 2.5e5 is whole, but n / 2.0 is no whole division.
    if (token.text.find_first_of("eE") == std::string::npos) {
      constant.is_whole = token.text.find('.') == std::string::npos;
    }
    return constant;
  }
  if (line_.take("(")) return enclosed(")");
  if (line_.take("|")) {
    if (!is_word(line_.peek())) return operate(Operation::abs, enclosed("|"), {}, token.place);
    Expression length = model_.value_of(name());
    line_.expect("|");
    return length;
  }
  if (token.kind != Token::Kind::name) line_.expected("a number or a name");
  if (line_.is("(", 1) && is_function(token.text)) {
    line_.next();
    line_.next();
    Expression value = call(token);
    line_.expect(")");
    return value;
  }
  if (line_.is("(", 1) && named(model_, token).empty()) {
    throw InputError(token.place, "unknown function " + excerpt(token.text) +
                                      "; a promise that no rule states goes in a validator");
  }
  if (is_word(token)) {
    throw InputError(token.place, token.text + " is a word; its length is len(" + token.text + ")");
  }
  return model_.value_of(name());
}

Expression ExpressionParser::call(const Token& function) {
  const Place place = function.place;
  if (function.text == "count") return count(place);
  if (function.text == "index") return model_.index_of(model_.variables[name()].loop, place);
  if (function.text == "len") {
    if (!is_word(line_.peek())) line_.expected("the name of a word");
    return model_.value_of(name());
  }
  Expression value = expression();
  if (function.text == "abs") return operate(Operation::abs, std::move(value), {}, place);
  if (function.text == "sum") return model_.total(Variable::Role::sum, value, place);
  const bool is_min = function.text == "min";
  if (!line_.is(",")) {
    return model_.total(is_min ? Variable::Role::min : Variable::Role::max, value, place);
  }
  while (line_.take(",")) {
    value =
        operate(is_min ? Operation::min : Operation::max, std::move(value), expression(), place);
  }
  return value;
}

Expression ExpressionParser::count(Place place) {
  const VariableId id = name();
  line_.expect(",");
  const Variable counted = model_.variables[id];
  if (counted.role != Variable::Role::word) {
    const Expression term = Expression::of(Operation::equals, model_.value_of(id), expression());
    return model_.total(Variable::Role::sum, term, place);
  }
  const std::string letters = line_.expect(Token::Kind::quoted, "letters in quotes").text;
  const auto known = std::find_if(counted.tallies.begin(), counted.tallies.end(), [&](auto each) {
    return model_.variables[each].letters == letters;
  });
  const VariableId tally = known == counted.tallies.end() ? model_.variables.size() : *known;
  if (tally == model_.variables.size()) {
    Variable made = {Variable::Role::tally, "the count", place, counted.loop, counted.time};
    made.is_optional = counted.is_optional;
    made.letters = letters;
    made.bounds.least = 0;
    model_.add(std::move(made));
    model_.variables[id].tallies.push_back(tally);
    model_.add(Rule{model_.value_of(tally),
                    model_.value_of(id),
                    0,
                    false,
                    {},
                    place,
                    "the word is too short for its counted letters"});
  }
  const Expression value = model_.value_of(tally);
  return counted.loop == 0 ? value : model_.total(Variable::Role::sum, value, place);
}

}  // namespace crosscheck::format
