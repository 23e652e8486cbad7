// Named classes of cases, each with the test that tells its members by the facts of a case.
#pragma once

#include "crosscheck/judge/description.hpp"

namespace crosscheck {

// The most telling class should be added first.
template <class Facts>
class ClassList {
 public:
  void add(std::string name, std::string meaning, std::function<bool(const Facts&)> test) {
    classes_.push_back({std::move(name), std::move(meaning)});
    tests_.push_back(std::move(test));
  }

  [[nodiscard]] const std::vector<CaseClass>& classes() const { return classes_; }

  [[nodiscard]] std::vector<std::string> classify(const Facts& facts) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < classes_.size(); ++i) {
      if (tests_[i](facts)) names.push_back(classes_[i].name);
    }
    return names;
  }

 private:
  std::vector<CaseClass> classes_;
  std::vector<std::function<bool(const Facts&)>> tests_;
};

}  // namespace crosscheck
