// An expression as a constant plus multiples of terms. That shows n - 1 + 1 to be n.
#pragma once

#include "crosscheck/harness/format/model.hpp"

namespace crosscheck::format {

struct Linear {
  struct Term {
    Expression of;  // Anything but a sum or a multiple.
    Number times;
  };

  static Linear of(const Expression& expression) {
    Linear form;
    form.add(expression, 1);
    return form;
  }

  // By how much the one is always greater than the other, if that is constant.
  static std::optional<Number> lead(const Expression& one, const Expression& other) {
    const Linear form = of(one - other);
    return form.terms.empty() ? std::optional(form.constant) : std::nullopt;
  }

  [[nodiscard]] Expression expression() const {
    std::optional<Expression> sum;
    for (const Term& term : terms) {
      Expression own = term.times == 1 ? term.of : Expression::of(term.times) * term.of;
      sum = sum ? *sum + own : own;
    }
    if (!sum) return Expression::of(constant);
    return constant == 0 ? *sum : *sum + constant;
  }

  void add(const Expression& part, Number times) {
    const auto is_multiple = [&](std::size_t at) {
      return part.kind == Operation::multiply && part.parts[at].kind == Operation::number;
    };
    if (part.kind == Operation::number) {
      constant += times * part.number;
    } else if (part.kind == Operation::add || part.kind == Operation::subtract) {
      add(part.parts[0], times);
      add(part.parts[1], part.kind == Operation::add ? times : -times);
    } else if (is_multiple(0) || is_multiple(1)) {
      const std::size_t at = is_multiple(0) ? 0 : 1;
      add(part.parts[1 - at], times * part.parts[at].number);
    } else {
      auto same =
          std::find_if(terms.begin(), terms.end(), [&](auto& each) { return each.of == part; });
      if (same == terms.end()) same = terms.insert(same, {part, 0});
      same->times += times;
      if (same->times == 0) terms.erase(same);
    }
  }

  std::vector<Term> terms;
  Number constant = 0;
};

}  // namespace crosscheck::format
