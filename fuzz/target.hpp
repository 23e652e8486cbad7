// A fuzz target is a method and the problems that it is applied to.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck {
struct Case;
}  // namespace crosscheck

namespace crosscheck::fuzz {

using Data = std::span<const std::uint8_t>;

struct Breach {
  std::string law;      // The same words for every input: findings are told apart by them.
  std::string results;  // Everything that was compared.
};

// A way to test any problem with any bytes.
struct Method {
  using Test = std::function<std::optional<Breach>(const Problem&, Data)>;

  [[nodiscard]] Method and_also(const Test& second) const {
    Method both = *this;
    both.test = [first = test, second](const Problem& problem, Data data) {
      const std::optional<Breach> breach = first(problem, data);
      return breach ? breach : second(problem, data);
    };
    return both;
  }

  // The text that the bytes stand for.
  std::function<std::string(const Problem&, Data)> show;
  Test test;
  // Longer inputs would only be slower.
  std::size_t max_bytes = 0;

  // These may be empty.

  // A change that knows the problem's rules.
  std::function<std::optional<Bytes>(const Problem&, Data, Random&)> mutate;
  // Told to the fuzzer as if they were code coverage.
  std::function<std::vector<std::uint32_t>(const Problem&, Data)> features;
  // Like `test`, on the case that `show` gives. With it, any failure is shrunk, a crash included.
  std::function<std::optional<Breach>(const Problem&, std::string_view input)> test_case;
  // The case that a failure is shrunk from and saved as, if there is more to it than `show` gives.
  std::function<Case(const Problem&, Data)> input;
  // The reverse of `input`, where it has one. With it, the operands of comparisons become values.
  std::function<std::optional<Bytes>(const Problem&, const Case&)> bytes_of;
};

// The bytes are a valid case, on which the two solvers must agree in every way.
Method differential();
// The same, but the bytes are the choices of the generator, each of which a fuzzer can steer.
Method choices();
// The bytes are an input file, on which the strict, the tidy and the tolerant reader must agree.
Method text();
// The bytes are a case and an output for the checker.
Method checker();
// The bytes are a stream of cases, whose answers must not depend on the reader or the chunk size.
Method batch();

struct Target {
  Method method;
  // An input's first byte picks one. The method gets the rest.
  std::vector<Problem> problems;
};

// Each fuzz program defines this. The library supplies main() and libFuzzer's entry points.
Target target();

}  // namespace crosscheck::fuzz
