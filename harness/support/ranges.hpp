// What the standard library has only from C++23 on.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace crosscheck {

template <class Projection = std::identity>
bool contains(const auto& range, const auto& value, Projection projection = {}) {
  return std::ranges::find(range, value, projection) != std::ranges::end(range);
}

template <class Value>
void append(std::vector<Value>& all, std::type_identity_t<std::vector<Value>> more) {
  std::ranges::move(more, std::back_inserter(all));
}

}  // namespace crosscheck
