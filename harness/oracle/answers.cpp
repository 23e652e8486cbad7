#include "crosscheck/harness/oracle/answers.hpp"

#include "crosscheck/harness/oracle/trust.hpp"

namespace crosscheck {
namespace {

using Role = Listed::Role;

// The reference gets its long wait only once the others have declined.
const Listed* first_witness(const std::vector<Listed>& all, std::string_view input,
                            Patience patience) {
  const Listed& reference = *std::ranges::find(all, Role::reference, &Listed::role);
  const bool has_stand_in = &reference != &all.back();
  for (const Listed& each : all) {
    const bool is_hurried = &each == &reference && has_stand_in;
    if (each.witness->affords(input, is_hurried ? Patience::usual : patience)) return &each;
  }
  const bool waits = has_stand_in && patience != Patience::usual;
  return waits && reference.witness->affords(input, patience) ? &reference : nullptr;
}

std::optional<Attempt> first_attempt(const Problem& problem, const std::vector<Listed>& all,
                                     std::string_view input, Patience patience) {
  const Listed* const first = first_witness(all, input, patience);
  if (first == nullptr) return std::nullopt;
  if (first->role > Role::reference) {
    problem.notes.add("where the reference cannot afford a case, the " + first->name() +
                      (first == &all.back() ? " alone" : "") + " answers it");
  }
  Attempt given = attempt(*first, input);
  require_trust(problem, *first, Tests::quick_ones);
  require_some_output(problem, given, input);
  return given;
}

Patience patience_for_second(const Listed& listed, Purpose purpose) {
  if (purpose == Purpose::convict) return Patience::time_limit;
  return listed.role == Role::engine ? Patience::full : Patience::usual;
}

// Whether a second witness agrees.
bool corroborate(const Problem& problem, const std::vector<Listed>& all, std::string_view input,
                 const Attempt& first, Purpose purpose) {
  bool is_verified = false;
  for (const Listed& other : all) {
    if (is_verified && purpose != Purpose::write) break;
    if (other == first.by) continue;
    if (!other.witness->affords(input, patience_for_second(other, purpose))) continue;
    const Attempt second = attempt(other, input);
    require_agreement(problem, input, first, second);
    if (second.text != first.text && other.is_program()) {
      require_a_refusal(problem, input, first.text);
    }
    is_verified = true;
  }
  return is_verified;
}

Answer settle(const Problem& problem, const std::vector<Listed>& all, std::string_view input,
              Attempt first, Purpose purpose) {
  const bool is_verified = corroborate(problem, all, input, first, purpose);
  if (first.refusal) throw InputError(*first.refusal);
  if (!is_verified && first.by.is_program()) {
    require_agreement(problem, input, first, attempt(first.by, input, Start::fresh));
  }
  if (purpose == Purpose::write || (purpose == Purpose::convict && !is_verified)) {
    require_trust(problem, first.by, Tests::all);
  }
  if (purpose == Purpose::write) first.by.witness->rule_out_undefined_behaviour(input);
  const bool is_lone_reference =
      !is_verified && first.by.role == Role::reference && first.by.is_program();
  if (is_lone_reference && purpose != Purpose::convict) {
    problem.notes.add("the answers rest on one program; add an engine to have each one verified");
  }
  return {std::move(first.text), is_verified};
}

}  // namespace

std::optional<std::string> first_answer(const Problem& problem, std::string_view input,
                                        Patience patience) {
  const std::vector<Listed> all = witnesses_of(problem);
  std::optional<Attempt> first = first_attempt(problem, all, input, patience);
  if (!first) return std::nullopt;
  // Beside a run of the solution, a second function costs next to nothing.
  const bool is_function = first->by.role != Role::stored_answer && !first->by.is_program();
  if (is_function) return settle(problem, all, input, std::move(*first), Purpose::show).text;
  return std::move(first->text);
}

std::optional<Answer> settled_answer(const Problem& problem, std::string_view input,
                                     Patience patience, Purpose purpose) {
  const std::vector<Listed> all = witnesses_of(problem);
  std::optional<Attempt> first = first_attempt(problem, all, input, patience);
  if (!first) return std::nullopt;
  return settle(problem, all, input, std::move(*first), purpose);
}

}  // namespace crosscheck
