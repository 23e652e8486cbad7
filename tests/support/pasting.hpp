#pragma once

#include <gtest/gtest.h>

#include "crosscheck/harness/io/solve.hpp"
#include "crosscheck/harness/io/text/cases.hpp"

namespace crosscheck::test {

// Each pasted text gives its answer, or its error as that of a file named f.
inline void expect_results(const Problem& problem,
                           const std::vector<std::pair<std::string, std::string>>& table) {
  for (const auto& [text, expected] : table) {
    std::string result;
    try {
      result = solve_pasted(problem, Cases(problem, text_source(text)).only(), Impl::both);
    } catch (const InputError& error) {
      result = error.message("f");
    }
    EXPECT_EQ(result, expected) << text.substr(0, 200);
  }
}

}  // namespace crosscheck::test
