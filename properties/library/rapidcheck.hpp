// A problem's cases in RapidCheck's own properties, and RapidCheck's generators in a problem.
// A program that includes this links RapidCheck.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include <rapidcheck.h>

#include "crosscheck/harness/describe.hpp"

namespace crosscheck {
namespace detail {

template <class Value, class Print>
ShrinkTree as_tree(const rc::Shrinkable<Value>& tree, const Print& print) {
  return {print(tree.value()), [tree, print]() -> ShrinkTree::Steps {
            return [steps = tree.shrinks(), print]() mutable -> std::optional<ShrinkTree> {
              const auto step = steps.next();
              return step ? std::optional(as_tree(*step, print)) : std::nullopt;
            };
          }};
}

}  // namespace detail

// The description with this for its generator, which also does the shrinking. It gives cases, for
// which the description needs `print`, or their texts.
template <class D, class Value>
Problem describe(const D& description, rc::Gen<Value> generator) {
  const auto print = [description](const Value& value) {
    return detail::text_of(description, value);
  };
  return detail::with_generator(describe(description), [generator = std::move(generator), print](
                                                           std::uint64_t seed, int size) {
    return detail::as_tree(generator(rc::Random(seed), size), print);
  });
}

namespace properties {

// The texts of the problem's valid cases, which shrink as they do everywhere else:
//
//   RC_GTEST_PROP(Mine, holds, ()) { const std::string input = *inputs_of(problem); ... }
rc::Gen<std::string> inputs_of(const Problem& problem);

// The same cases as `read` gives them.
template <class D>
rc::Gen<detail::CaseOf<D>> cases_of(const D& description) {
  return rc::gen::map(inputs_of(describe(description)), [description](const std::string& input) {
    return detail::parse(description, input);
  });
}

// Checks a RapidCheck property, such as a run of an rc::state model, and tells how it failed, or
// gave up. Unlike rc::check it takes no notice of RC_PARAMS, which can turn a failure into success.
std::optional<std::string> fault_of_property(const std::function<void()>& property,
                                             std::uint64_t seed, int runs);

}  // namespace properties
}  // namespace crosscheck
