// Comparisons, tuples, sets, `and` and `or`.
#include <array>

#include "crosscheck/harness/format/parse.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

using Rules = std::vector<Rule>;  // They must all hold.
using Tuple = std::vector<Expression>;

Rules& operator+=(Rules& all, const Rules& more) {
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

// Pairs off the halves, so that a long set makes no deep expression.
Expression joined(Operation kind, const Tuple& parts, std::size_t first, std::size_t end) {
  if (end - first == 1) return parts[first];
  const std::size_t middle = (first + end) / 2;
  return Expression::of(kind, joined(kind, parts, first, middle), joined(kind, parts, middle, end));
}

class ConditionParser {
 public:
  explicit ConditionParser(RuleLine& rule)
      : rule_(rule), line_(rule.line), has_or_(line_.has("or")) {}

  Rules alternatives() {
    std::vector<Rules> ways;
    do {
      Rules& way = ways.emplace_back();
      do {
        way += clause();
      } while (line_.take("and"));
    } while (line_.take("or"));
    return either(ways);
  }

 private:
  [[nodiscard]] Rules either(const std::vector<Rules>& ways) const {
    if (ways.size() == 1) return ways[0];
    Tuple slacks;
    for (const Rules& way : ways) {
      Tuple own;
      for (const Rule& each : way) own.push_back(each.slack());
      slacks.push_back(joined(Operation::min, own, 0, own.size()));
    }
    Rules one = rule_.compare(Expression::of(0), "<=", Expression::of(0));
    one[0].right = joined(Operation::max, slacks, 0, slacks.size());
    return one;
  }

  [[nodiscard]] bool is_sign(std::size_t ahead = 0) const {
    constexpr std::array signs = {"<", "<=", ">", ">=", "=", "!="};
    return any_of(signs, [&](auto sign) { return line_.is(sign, ahead); });
  }

  enum class Opening { other, condition, tuple };
  // What the parenthesis that comes next holds, if one does.
  [[nodiscard]] Opening opening() const {
    Opening found = Opening::other;
    int depth = line_.is("(") ? 1 : 0;
    for (std::size_t at = 1; depth > 0 && line_.peek(at).kind != Token::Kind::end; ++at) {
      if (is_sign(at) || line_.is("in", at) || is_prime(at)) return Opening::condition;
      if (depth == 1 && line_.is(",", at)) found = Opening::tuple;
      for (const char* mark : {"(", "[", "{"}) depth += line_.is(mark, at) ? 1 : 0;
      for (const char* mark : {")", "]", "}"}) depth -= line_.is(mark, at) ? 1 : 0;
    }
    return found;
  }

  [[nodiscard]] bool is_prime(std::size_t ahead = 0) const {
    return line_.is("prime", ahead) && line_.is("(", ahead + 1) &&
           named(rule_.model, line_.peek(ahead)).empty();
  }

  Rules clause() {
    Rules all;
    if (opening() == Opening::condition) {
      line_.next();
      all = alternatives();
    } else if (is_prime()) {
      line_.next();
      do {
        line_.next();
        const Expression test =
            Expression::of(Operation::is_prime, rule_.parser.count_or_index(), {});
        all += rule_.compare(Expression::of(1), "<=", test);
      } while (line_.is(","));
    } else {
      return comparisons();
    }
    line_.expect(")");
    return all;
  }

  Tuple operand() {
    if (opening() != Opening::tuple) return {rule_.parser.expression()};
    Tuple all;
    do {
      line_.next();
      all.push_back(rule_.parser.expression());
    } while (line_.is(","));
    line_.expect(")");
    return all;
  }

  // Tuples are ordered like words in a dictionary.
  [[nodiscard]] Rules compare(const Tuple& left, const std::string& sign,
                              const Tuple& right) const {
    if (left.size() != right.size()) {
      rule_.refuse("both sides need the same number of values, as in (a, b) != (1, n)");
    }
    Rules equal;
    std::vector<Rules> ways;
    for (std::size_t at = 0; at < left.size(); ++at) {
      const bool is_last = at + 1 == left.size();
      ways.push_back(sign == "!=" ? Rules() : equal);
      ways.back() +=
          rule_.compare(left[at], is_last || sign == "!=" ? sign : sign.substr(0, 1), right[at]);
      if (!is_last) equal += rule_.compare(left[at], "=", right[at]);
    }
    return sign == "=" ? ways.back() : either(ways);
  }

  static bool is_constant(const Tuple& tuple) {
    return all_of(tuple, [](auto& each) { return each.kind == Operation::number; });
  }

  // In `1 <= u, v <= n` a comma joins two names. Beside a constant it parts two rules.
  Rules comparisons() {
    Rules all;
    std::vector<Tuple> before;
    std::vector<Tuple> group = {operand()};
    std::string sign;
    const auto close_group = [&] {
      for (const Tuple& left : before) {
        for (const Tuple& right : group) all += compare(left, sign, right);
      }
    };
    while (is_sign() || (line_.is(",") && line_.peek(1).kind != Token::Kind::end)) {
      const Token mark = line_.next();
      Tuple other = operand();
      if (mark.text != ",") {
        close_group();
        before = std::exchange(group, {});
        sign = mark.text;
      } else if (!sign.empty() && (is_constant(other) || is_constant(group.back()))) {
        if (has_or_) throw InputError(mark.place, "beside `or`, write `and` or `;` for this comma");
        close_group();
        before = group = {};
        sign.clear();
      }
      group.push_back(std::move(other));
    }
    if (sign.empty() && line_.take("in")) return all += membership(group);
    if (sign.empty()) line_.expected("a comparison, such as <=");
    close_group();
    return all;
  }

  Rules membership(const std::vector<Tuple>& group) {
    if (!line_.take("{")) {
      line_.refuse(
          "after `in` write a set such as {1, 5}. Letters such as [a-z]+ need a rule "
          "of their own, with the word's name alone before `in`");
    }
    std::vector<Tuple> members;
    do {
      members.push_back(operand());
    } while (line_.take(","));
    line_.expect("}");
    Rules all;
    for (const Tuple& subject : group) {
      std::vector<Rules> ways;
      ways.reserve(members.size());
      for (const Tuple& member : members) ways.push_back(compare(subject, "=", member));
      all += is_listed(subject, members) ? list(subject[0], members) : either(ways);
    }
    return all;
  }

  // Whether the set holds for every value of one name, and so can be looked up at once.
  [[nodiscard]] bool is_listed(const Tuple& subject, const std::vector<Tuple>& members) const {
    const Expression& own = subject[0];
    const auto is_whole = [](const Tuple& each) {
      return is_constant(each) && each[0].is_whole && std::abs(each[0].number) <= 1e18L;
    };
    if (has_or_ || subject.size() > 1 || !own.is_whole || !all_of(members, is_whole)) {
      return false;
    }
    if (own.kind != Operation::variable && !own.is_bare_element()) return false;
    const Variable& variable = rule_.model.variables[own.variable];
    if (variable.role != Role::number) return false;
    if (!own.is_text) return variable.members.empty();
    return variable.members.size() == members.size() && all_of(members, [&](const Tuple& each) {
             return contains(variable.members, each[0].number);
           });
  }

  Rules list(const Expression& subject, const std::vector<Tuple>& members) {
    if (subject.is_text) return {};
    std::vector<long long>& own = rule_.model.variables[subject.variable].members;
    for (const Tuple& member : members) own.push_back(clamped(member[0].number));
    std::sort(own.begin(), own.end());
    Rules bounds = rule_.compare(Expression::of(own.front()), "<=", subject);
    return bounds += rule_.compare(subject, "<=", Expression::of(own.back()));
  }

  RuleLine& rule_;
  SourceLine& line_;
  bool has_or_;
};

// Rounding must neither break x + y <= 0.3 nor let x < 1 pass at 1.
Number rounding_allowance(const Model& model) {
  int decimals = 3;
  for (const Variable& each : model.variables) decimals = std::max(decimals, each.decimals.most);
  return std::pow(Number{10}, -decimals - 3);
}

void require_comparable(const RuleLine& rule, const Expression& left, std::string_view sign,
                        const Expression& right) {
  if (left.is_text != right.is_text)
    refuse_text(rule.model, left.is_text ? left : right, rule.place());
  for (const Expression& side : {left, right}) {
    if (!side.is_text || sign == "=" || sign == "!=") continue;
    const bool is_letter = side.kind == Operation::number
                               ? rule.model.dictionary.word_of(clamped(side.number)).size() == 1
                               : rule.model.variables[side.variable].role == Role::letter;
    if (!is_letter) rule.refuse("compare whole words by = or !=, or write sorted(s)");
  }
}

}  // namespace

std::vector<Rule> RuleLine::compare(const Expression& left, std::string_view sign,
                                    const Expression& right) const {
  require_comparable(*this, left, sign, right);
  const std::string objection =
      "it breaks " + excerpt(line.text()) + " (line " + std::to_string(place().line) + ')';
  if (sign == "!=") return {{left, right, place(), objection, 0, true}};
  const bool is_strict = sign == "<" || sign == ">";
  Number gap = is_strict ? 1 : 0;
  if (!left.is_whole || !right.is_whole) gap = (is_strict ? 1 : -1) * rounding_allowance(model);
  Rules all;
  if (sign[0] != '>') all.push_back({left, right, place(), objection, gap});
  if (sign[0] != '<') all.push_back({right, left, place(), objection, gap});
  if (sign != "=" || left.kind != Operation::gcd || right == Expression::of(1)) return all;
  // The first of the two must be a multiple already, or the second has no value.
  for (const Expression& part : left.parts) all.push_back(divides(right, part));
  return all;
}

Rule RuleLine::divides(const Expression& divisor, const Expression& multiple) const {
  const Expression rest = Expression::of(Operation::remainder, multiple, divisor);
  return compare(rest, "<=", Expression::of(0)).front();
}

void RuleLine::require(const Expression& left, std::string_view sign,
                       const Expression& right) const {
  for (Rule& each : compare(left, sign, right)) add_written_rule(model, std::move(each));
}

void parse_condition(RuleLine& rule) {
  for (Rule& each : ConditionParser(rule).alternatives())
    add_written_rule(rule.model, std::move(each));
}

}  // namespace crosscheck::format
