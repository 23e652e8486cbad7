// What std::ranges would give, if this folder did not have to keep to C++17.
#pragma once

#include <algorithm>

namespace crosscheck::format {

template <class Items, class Test>
bool all_of(const Items& items, Test test) {
  return std::all_of(items.begin(), items.end(), test);
}

template <class Items, class Test>
bool any_of(const Items& items, Test test) {
  return std::any_of(items.begin(), items.end(), test);
}

template <class Items, class Item>
bool contains(const Items& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

template <class Items, class Item>
void add_once(Items& items, const Item& item) {
  if (!contains(items, item)) items.push_back(item);
}

template <class Items>
long long length_of(const Items& items) {
  return static_cast<long long>(items.size());
}

}  // namespace crosscheck::format
