// Generates and mutates cases, given only a function that reads one.
#pragma once

#include <mutex>

#include "crosscheck/harness/choices/styled_chooser.hpp"

namespace crosscheck {

// From 0 for the shortest cases to largest_size for those at the limits.
using Size = int;
inline constexpr Size largest_size = 7;

// Small cases come first and most often, and the largest come early too.
Size size_of_case(std::uint64_t number);

// Its cases are valid. It throws an Error if it can find none. It may be used by several threads.
class Generator {
 public:
  using Validate = std::function<void(std::string_view)>;

  // `validate` throws an InputError for what `read` lets pass. It may be empty.
  Generator(std::function<void(Scanner&)> read, Validate validate, std::size_t most_bytes);

  // As size_of_case(), but later on the long cases grow rare, so that they take half the time.
  [[nodiscard]] Size size_in_turn(std::uint64_t number) const;

  [[nodiscard]] std::string generate(Random& random) const;
  // It takes a smaller size if it finds no valid case of this one.
  [[nodiscard]] std::string generate(Random& random, Size size) const;
  // Every value is as likely as any other: the baseline.
  [[nodiscard]] std::string generate_uniform(Random& random) const;
  [[nodiscard]] std::string mutate(std::string_view input, Random& random) const;

  [[nodiscard]] std::string decode(std::span<const std::uint8_t> bytes) const;
  [[nodiscard]] Bytes encode(std::string_view input) const;

 private:
  [[nodiscard]] const Growth& growth() const;
  // Throws an InputError.
  [[nodiscard]] std::string make_valid(Chooser& chooser) const;

  std::function<void(Scanner&)> read_;
  Validate validate_;
  Maker make_;
  mutable std::once_flag surveyed_;
  mutable Growth growth_;
  mutable std::once_flag weighed_;
  mutable std::size_t largest_bytes_ = 0;
};

// These ask the problem's Generator for a size, if it has one. A case's number tells its size.
std::string generate_in_turn(const Problem& problem, Random& random, std::uint64_t number);
std::string generate_small(const Problem& problem, Random& random);

// Sets the problem's generator, and all that comes of it, from its `read`.
void generate_from_reader(Problem& problem, Generator::Validate validate);

}  // namespace crosscheck
