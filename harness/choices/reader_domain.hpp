// The cases of a problem, given only a function that reads one: a description's, or a format's.
#pragma once

#include <atomic>
#include <mutex>

#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/choices/styled_chooser.hpp"
#include "crosscheck/judge/scanner.hpp"

namespace crosscheck {

// The size that generate_nth() aims at.
Size size_of_case(std::uint64_t number);

// It runs the reader on a Scanner that writes.
class ReaderDomain : public Domain {
 public:
  // `promises` refuses what `read` lets pass. It may be empty.
  ReaderDomain(std::function<void(Scanner&)> read, Validate promises, std::size_t most_bytes);

  void validate(std::string_view text) const override;

  [[nodiscard]] Case generate(Random& random) const override;
  [[nodiscard]] Case generate_nth(Random& random, std::uint64_t number) const override;
  // It takes a smaller size if it finds no valid case of this one.
  [[nodiscard]] Case generate_sized(Random& random, Size size) const override;
  [[nodiscard]] Case generate_with(const Constants& constants, Random& random,
                                   Size size) const override;
  [[nodiscard]] std::size_t corner_count() const override;
  [[nodiscard]] std::optional<Case> corner(std::size_t number, Random& random,
                                           Size size) const override;
  [[nodiscard]] std::optional<std::vector<Case>> all_cases(std::size_t most) const override;
  [[nodiscard]] Case generate_uniform(Random& random) const override;

  [[nodiscard]] Case mutate(const Case& parent, Random& random) const override;
  [[nodiscard]] std::optional<Recipe> recipe_of(const Case& input) const override;

  [[nodiscard]] Case decode(std::span<const std::uint8_t> bytes) const override;
  [[nodiscard]] Bytes encode(std::string_view text) const override;

  // As size_of_case(), but later on the long cases grow rare, so that they take half the time.
  [[nodiscard]] Size size_in_turn(std::uint64_t number) const;

 private:
  [[nodiscard]] const Growth& growth() const;
  // By styles alone if there are no `constants`.
  [[nodiscard]] Case first_valid(const Constants* constants, Random& random, Size size) const;
  // Throws an InputError.
  [[nodiscard]] Case make_valid(Chooser& chooser) const;
  [[nodiscard]] std::optional<Case> try_to_make(Chooser& chooser) const;

  std::function<void(Scanner&)> read_;
  Validate promises_;
  Maker make_;
  mutable std::atomic<bool> has_cases_ = false;
  mutable std::once_flag surveyed_;
  mutable Growth growth_;
  mutable std::once_flag weighed_;
  mutable std::size_t largest_bytes_ = 0;
};

}  // namespace crosscheck
