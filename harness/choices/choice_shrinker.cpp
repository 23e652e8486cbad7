#include "crosscheck/harness/choices/choice_shrinker.hpp"

#include <algorithm>
#include <array>

namespace crosscheck {

ChoiceShrinker::ChoiceShrinker(Maker make, Recording start, std::function<void()> check_time,
                               std::function<bool(const std::string&)> accept)
    : make_(std::move(make)),
      best_(std::move(start)),
      check_time_(std::move(check_time)),
      accept_(std::move(accept)) {}

void ChoiceShrinker::run() {
  constexpr std::array usual = {delete_items,    delete_items_by_value,     delete_turns,
                                simplify_fields, close_gaps_between_values, lower_equal_values,
                                lower_each_value};
  constexpr std::array when_stuck = {
      join_lists,  lower_values_together,     move_amounts_back, sort_items,
      swap_values, delete_items_and_renumber, delete_any_span,   swap_turns};
  while (true) {
    const std::size_t before = successes_;
    hurried_ = false;
    counted_.clear();
    for (const auto pass : usual) pass(*this);
    // Two values that hold each other back still let each round gain a little.
    if (successes_ != before) lower_values_together(*this);
    for (const auto pass : when_stuck) {
      if (successes_ == before) pass(*this);
    }
    if (successes_ != before) continue;
    if (!hurried_) return;
    patience_ *= 4;
  }
}

std::optional<Made> ChoiceShrinker::remade(const Recording& edited) const {
  check_time_();
  return replay(make_, edited, best_.size());
}

bool ChoiceShrinker::attempt(const Recording& edited, Fit fit) {
  std::optional<Made> made = remade(edited);
  if (!made || (fit == Fit::exact && !made->exact)) return false;
  if (!is_simpler(made->choices, best_) || !accept_(made->text)) return false;
  best_ = std::move(made->choices);
  ++successes_;
  return true;
}

bool ChoiceShrinker::fits(const Recording& edited) const {
  const std::optional<Made> made = remade(edited);
  return made && made->exact;
}

std::vector<Field> ChoiceShrinker::fields() const {
  std::vector<Field> fields;
  Fields seen;
  for (const Choice& choice : best_) {
    if (seen.insert(choice.field).second) fields.push_back(choice.field);
  }
  return fields;
}

std::vector<std::size_t> ChoiceShrinker::places_of(Field field) const {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < best_.size(); ++at) {
    if (best_[at].field == field) places.push_back(at);
  }
  return places;
}

const Fields& ChoiceShrinker::counted_by(Field field) {
  const auto [entry, is_new] = counted_.try_emplace(field);
  if (!is_new) return entry->second;
  check_time_();
  // A change to the last one disturbs the least.
  const auto last = std::find_if(best_.rbegin(), best_.rend(), [&](const Choice& choice) {
    return choice.field == field && choice.value > choice.simplest();
  });
  if (last == best_.rend()) return entry->second;
  const std::size_t at = best_.rend() - last - 1;
  entry->second = fields_moved_by(make_, best_, at, -1);
  // Cutting a list short may leave no case at all, as when its last edge was needed.
  if (entry->second.empty()) entry->second = fields_moved_by(make_, best_, at, 1);
  return entry->second;
}

bool ChoiceShrinker::tolerates(std::size_t misses) {
  hurried_ = hurried_ || misses >= patience_;
  return misses < patience_;
}

void ChoiceShrinker::in_chunks(const std::function<long long()>& size,
                               const std::function<Try(long long, long long)>& offer,
                               Finest finest) {
  for (long long chunk = size(); chunk > 0; chunk = std::min(chunk - chunk / 2, chunk - 1)) {
    if (finest == Finest::quarters && chunk < size() / 4) return;
    std::size_t misses = 0;
    for (long long last = size(); last > 0;) {
      const long long first = std::max(0LL, last - chunk);
      const Try result = offer(first, last);
      // Crumbs can be had for a long time, while another pass would take half.
      const bool is_crumb = result == Try::hit && 64 * chunk < size();
      if ((result == Try::miss || is_crumb) && !tolerates(++misses)) break;
      last = std::min(first, size());
    }
  }
}

}  // namespace crosscheck
