#include <algorithm>
#include <array>

#include "crosscheck/harness/format/parse.hpp"
#include "crosscheck/harness/format/propagator.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

// Constants are worked out at once, so that 10^9 costs nothing while a case is read.
Expression folded(Operation kind, Expression left, Expression right, Place place) {
  Expression made = Expression::of(kind, std::move(left), std::move(right));
  if (made.parts[0].kind != Operation::number || made.parts[1].kind != Operation::number)
    return made;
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
  constexpr std::array functions = {"min", "max", "abs", "sum", "count", "len", "index", "gcd"};
  return contains(functions, name);
}

}  // namespace

void refuse_text(const Model& model, const Expression& text, Place place) {
  if (text.kind == Operation::number) {
    throw InputError(place,
                     "only a word can be compared with text in quotes; give it letters, as in s in "
                     "[a-z]+, or words, as in s in {\"a\", \"b\"}");
  }
  const std::string& name = model.variables[text.variable].name;
  throw InputError(place, name + " is a word; its length is len(" + name +
                              "), and a letter is written in quotes, as in " + name +
                              "[1] != \"0\"");
}

Expression ExpressionParser::number() {
  const Place place = line_.peek().place;
  Expression value = expression();
  if (value.is_text) refuse_text(model_, value, place);
  return value;
}

Expression ExpressionParser::count() {
  const Place place = line_.peek().place;
  return as_term(model_, count_or_index(), place);
}

Expression ExpressionParser::operate(Operation kind, Expression left, Expression right,
                                     Place place) const {
  if (left.is_text || right.is_text) refuse_text(model_, left.is_text ? left : right, place);
  return folded(kind, std::move(left), std::move(right), place);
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
    const bool is_glued = !token.follows_blank && !line_.is("or") && !line_.is("and") &&
                          !line_.is("in") && (token.kind == Token::Kind::name || line_.is("("));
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
  return !found.empty() && model_.variables[found[0]].role == Role::word;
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
  if (token.kind == Token::Kind::quoted) return model_.text(line_.next().text);
  if (line_.take("(")) return enclosed(")");
  if (line_.take("|")) {
    if (!is_word(line_.peek())) return operate(Operation::abs, enclosed("|"), {}, token.place);
    Expression value = length();
    line_.expect("|");
    return value;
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
                                      "; the rules include distinct, sorted, permutation, prime, "
                                      "tree and connected. Any other promise goes in a validator");
  }
  if ((token.text == "i" || token.text == "j") && named(model_, token).empty()) {
    return {Operation::free_index, 0, static_cast<VariableId>(line_.next().text[0])};
  }
  return is_word(token) ? text_of(reference()) : value_of(reference());
}

Expression ExpressionParser::length() {
  if (!is_word(line_.peek())) line_.expected("the name of a word");
  return value_of(reference());
}

// With two indexes, as in sum(a[i][j]), it takes in the whole table.
Expression ExpressionParser::total(Role role, const Expression& term, Place place) {
  if (term.is_text) refuse_text(model_, term, place);
  std::size_t loops = 1;
  for (const Expression& each : term.all(Operation::element))
    loops = std::max(loops, each.is_loose ? 1 : each.parts.size());
  Expression value = as_term(model_, term, place);
  while (loops-- > 0) value = model_.total(role, value, place);
  return value;
}

Expression ExpressionParser::call(const Token& function) {
  const Place place = function.place;
  if (function.text == "count") return occurrences(place);
  if (function.text == "index") return model_.index_of(model_.variables[whole().id].loop, place);
  if (function.text == "len") return length();
  const bool is_gcd = function.text == "gcd";
  Expression value = is_gcd ? count_or_index() : expression();
  if (function.text == "abs") return operate(Operation::abs, std::move(value), {}, place);
  if (function.text == "sum") return total(Role::sum, value, place);
  const bool is_min = function.text == "min";
  if (!line_.is(",")) {
    if (is_gcd) line_.expected("a second number, as in gcd(a, b)");
    return total(is_min ? Role::min : Role::max, value, place);
  }
  const Operation extreme = is_min ? Operation::min : Operation::max;
  while (line_.take(",")) {
    value = operate(is_gcd ? Operation::gcd : extreme, std::move(value),
                    is_gcd ? count_or_index() : expression(), place);
  }
  return value;
}

Expression ExpressionParser::occurrences(Place place) {
  const Reference subject = reference();
  const VariableId id = subject.id;
  line_.expect(",");
  const Variable counted = model_.variables[id];
  if (counted.role != Role::word) {
    const Expression own = value_of(subject);
    const Expression other = expression();
    if (other.has(Operation::element)) {
      throw InputError(place,
                       "count looks for one value, as in count(a, 0); a promise that no rule "
                       "states goes in a validator");
    }
    if (own.is_text != other.is_text) refuse_text(model_, own.is_text ? own : other, place);
    return total(Role::sum, Expression::of(Operation::equals, own, other), place);
  }
  for (const Expression& index : subject.indexes) {
    if (index.kind != Operation::free_index)
      throw InputError(place, "count takes the word's name alone");
  }
  const std::string letters = line_.expect(Token::Kind::quoted, "letters in quotes").text;
  const Expression value = model_.tally_of(id, letters, place);
  // As in count(row[i], "#") <= 2, which is about each word by itself.
  const bool is_of_one = subject.indexes.size() == 1 && !subject.is_loose;
  return counted.loop == 0 || is_of_one ? value : model_.total(Role::sum, value, place);
}

}  // namespace crosscheck::format
