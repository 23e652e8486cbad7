// What one witness makes of a case, and whether two of them agree.
#pragma once

#include "crosscheck/harness/oracle/witness.hpp"

namespace crosscheck {

// A witness, with its place in a problem.
struct Listed {
  enum class Role { stored_answer, reference, engine, accepted };

  // "reference", and for a program "reference brute.py".
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool is_program() const { return !witness->program().empty(); }
  bool operator==(const Listed&) const = default;

  Witness* witness;
  Role role;
};

// In the order of their authority.
std::vector<Listed> witnesses_of(const Problem& problem);

struct Attempt {
  Listed by;
  std::string text;  // The answer, or the refusal in words.
  std::optional<InputError> refusal;
};

Attempt attempt(const Listed& by, std::string_view input, Start start = Start::warm);

// Both results, if the second is not right by the first.
std::optional<std::string> difference(const Problem& problem, std::string_view input,
                                      const Attempt& first, const Attempt& second);

// Throws if there is a difference: a PartFailure if the first is a stored answer, or if both come
// from one witness, and else a Disagreement.
void require_agreement(const Problem& problem, std::string_view input, const Attempt& first,
                       const Attempt& second);

// One result of several, under its heading.
std::string labelled(std::string_view label, std::string_view result);

}  // namespace crosscheck
