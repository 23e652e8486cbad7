#include "crosscheck/harness/folders/validator_walk.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "crosscheck/harness/support/counted.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/ranges.hpp"

namespace crosscheck {
namespace {

constexpr std::size_t short_case_choices = 500;

enum class SmallEdit { redraw, nudge, trade, transfer, copy, copy_shifted, copy_redrawn };

void add_within_bounds(Choice& choice, long double amount) {
  choice.value = static_cast<long long>(
      std::clamp<long double>(choice.value + amount, choice.least, choice.most));
}

std::size_t length_of(const ListSpan& list) { return list.starts.size() - 1; }

// How many elements may be added to a list that has a count.
std::size_t room_in(const Made& made, const ListSpan& list) {
  if (length_of(list) == 0 || list.count_at >= list.starts.front()) return 0;
  const Choice& count = made.choices[list.count_at];
  return count.most - count.value;
}

// Each field's values go just beyond those that it had. That continues a rising or distinct list,
// a permutation, or a path.
void shift_beyond(Recording& copy) {
  std::map<Field, std::pair<long long, long long>> ranges;
  for (const Choice& choice : copy) {
    auto& [least, most] =
        ranges.try_emplace(choice.field, choice.value, choice.value).first->second;
    least = std::min(least, choice.value);
    most = std::max(most, choice.value);
  }
  for (Choice& choice : copy) {
    const auto [least, most] = ranges[choice.field];
    // The bounds may rise with the count, so the replay applies them.
    choice.most = std::numeric_limits<long long>::max();
    add_within_bounds(choice, static_cast<long double>(most) - least + 1);
  }
}

// Appends a copy of the last elements to the list, and to each other one that has its count.
Recording with_copy(const Made& made, const ListSpan& list, std::size_t elements, SmallEdit edit,
                    Random& random) {
  std::map<std::size_t, Recording> copies;  // By where they go.
  for (const ListSpan& each : made.lists) {
    if (each.count_at != list.count_at || length_of(each) != length_of(list)) continue;
    Recording copy(made.choices.begin() + each.starts[length_of(each) - elements],
                   made.choices.begin() + each.starts.back());
    if (edit == SmallEdit::copy_shifted) shift_beyond(copy);
    if (edit == SmallEdit::copy_redrawn && !copy.empty()) {
      Choice& choice = copy[random.below(copy.size())];
      choice.value = random.between(choice.least, choice.most);
    }
    append(copies[each.starts.back()], copy);
  }
  Recording edited;
  std::size_t done = 0;
  for (const auto& [place, copy] : copies) {
    edited.insert(edited.end(), made.choices.begin() + done, made.choices.begin() + place);
    append(edited, copy);
    done = place;
  }
  edited.insert(edited.end(), made.choices.begin() + done, made.choices.end());
  edited[list.count_at].value += static_cast<long long>(elements);
  return edited;
}

Recording with_edit(const Made& made, SmallEdit edit, Random& random) {
  if (edit >= SmallEdit::copy) {
    const ListSpan list = made.lists.empty() ? ListSpan{0, {0}} : random.pick(made.lists);
    return room_in(made, list) == 0 ? made.choices : with_copy(made, list, 1, edit, random);
  }
  Recording edited = made.choices;
  const std::size_t at = random.below(edited.size());
  Choice& one = edited[at];
  const bool is_count = contains(made.lists, at, &ListSpan::count_at);
  std::vector<Choice*> alike;
  for (Choice& choice : edited) {
    if (choice.field == one.field) alike.push_back(&choice);
  }
  Choice& other = *random.pick(alike);
  const long long reach = 1LL << random.below(6);
  const long double amount = is_count ? -1 : random.between(-reach, reach);
  if (is_count || edit == SmallEdit::nudge || edit == SmallEdit::transfer)
    add_within_bounds(one, amount);
  if (is_count) return edited;
  if (edit == SmallEdit::redraw) one.value = random.between(one.least, one.most);
  if (edit == SmallEdit::trade) std::swap(one.value, other.value);
  if (edit == SmallEdit::transfer) add_within_bounds(other, -amount);
  return edited;
}

Recording with_uniform_values(const Made& made, Random& random) {
  Recording edited = made.choices;
  for (std::size_t at = 0; at < edited.size(); ++at) {
    if (contains(made.lists, at, &ListSpan::count_at)) continue;
    edited[at].value = random.between(edited[at].least, edited[at].most);
  }
  return edited;
}

// Every value gives way to one that had the same bounds in a valid case. Where the promise is about
// single values, that fills a long case with new combinations for one run of the validator.
Recording with_values_of(const Made& made, const std::vector<Made>& donors, Random& random) {
  std::map<std::pair<long long, long long>, std::vector<long long>> by_bounds;
  for (const Made& donor : donors) {
    for (const Choice& choice : donor.choices)
      by_bounds[{choice.least, choice.most}].push_back(choice.value);
  }
  for (auto& [bounds, values] : by_bounds) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
  }
  Recording edited = made.choices;
  for (Choice& choice : edited) {
    const auto found = by_bounds.find({choice.least, choice.most});
    if (found != by_bounds.end()) choice.value = random.pick(found->second);
  }
  for (const ListSpan& list : made.lists) {
    if (list.count_at < edited.size()) edited[list.count_at] = made.choices[list.count_at];
  }
  return edited;
}

}  // namespace

ValidatorWalk::ValidatorWalk(const Domain& layout, Validate validate,
                             std::function<std::vector<std::string>()> known,
                             std::function<bool()> is_late)
    : layout_(layout),
      validate_(std::move(validate)),
      known_(std::move(known)),
      is_late_(std::move(is_late)) {}

std::optional<std::string> ValidatorWalk::refusal_of(std::string_view text) const {
  try {
    validate_(text);
    return std::nullopt;
  } catch (const InputError& error) {
    return error.what();
  }
}

std::optional<Made> ValidatorWalk::made_of(const Case& input) const {
  const std::optional<Recipe> recipe = layout_.recipe_of(input);
  if (!recipe) return std::nullopt;
  std::call_once(has_maker_, [&] { make_ = recipe->make; });
  std::optional<Made> made = replay(make_, recipe->choices, recipe->choices.size());
  return made && made->text == input.text ? made : std::nullopt;
}

std::optional<Made> ValidatorWalk::if_valid(const Made& parent, const Recording& edited) const {
  if (is_late_()) return std::nullopt;
  std::optional<Made> made = replay(make_, edited, 2 * edited.size() + short_case_choices);
  return made && made->text != parent.text && !refusal_of(made->text) ? made : std::nullopt;
}

// An edit that is seldom valid gets several tries, or copies would crowd out all new values.
std::optional<Made> ValidatorWalk::step(const Made& parent, Random& random) const {
  using enum SmallEdit;
  constexpr std::array edits = {redraw,   redraw, redraw,       nudge,       trade,
                                transfer, copy,   copy_shifted, copy_redrawn};
  const int tries_of_a_kind = parent.choices.size() > short_case_choices ? 1 : 10;
  for (int kinds = 0; kinds < 3 && !parent.choices.empty(); ++kinds) {
    const SmallEdit edit = random.pick(edits);
    for (int tries = 0; tries < tries_of_a_kind; ++tries) {
      if (auto made = if_valid(parent, with_edit(parent, edit, random))) return made;
    }
  }
  return std::nullopt;
}

Made ValidatorWalk::grown(Made made, std::size_t choices, Random& random) const {
  constexpr int most_rounds = 30;
  constexpr int most_refusals = 4;
  bool shifts = random.percent(50);
  for (int round = 0, refusals = 0; round < most_rounds && refusals < most_refusals; ++round) {
    const ListSpan* longest = nullptr;
    std::size_t elements = 0;
    std::size_t best = 0;
    for (const ListSpan& list : made.lists) {
      if (room_in(made, list) == 0 || made.choices.size() >= choices) continue;
      const std::size_t each = (list.starts.back() - list.starts.front()) / length_of(list);
      const std::size_t wanted = (choices - made.choices.size()) / std::max<std::size_t>(each, 1);
      const std::size_t added = std::min({length_of(list), room_in(made, list), wanted});
      const std::size_t score = added * each * random.between(1, 4);
      if (score > best) std::tie(longest, elements, best) = std::tuple(&list, added, score);
    }
    if (longest == nullptr) break;
    const SmallEdit edit = shifts ? SmallEdit::copy_shifted : SmallEdit::copy;
    if (auto longer = if_valid(made, with_copy(made, *longest, elements, edit, random))) {
      made = std::move(*longer);
    } else {
      shifts = !shifts;
      ++refusals;
    }
  }
  return made;
}

void ValidatorWalk::find_start() {
  constexpr int least_tries = 20;
  constexpr int most_tries = 3000;
  constexpr std::array<Size, 8> sizes = {0, 0, 1, 0, 2, 0, 1, 4};
  std::vector<std::string> known = known_();
  std::ranges::sort(known, {}, [](std::string_view text) { return std::pair(text.size(), text); });
  for (const std::string& text : known) {
    if (!trail_.empty() && text.size() > 4 * short_case_choices) break;
    if (std::optional<Made> made = made_of({text})) trail_.push_back(std::move(*made));
  }
  Random random(0);
  for (int tries = 1; trail_.empty(); ++tries) {
    std::optional<Made> made = made_of(layout_.generate_sized(random, sizes[tries % sizes.size()]));
    // A drawn value is often round or at a bound, which a promise such as "prime" rules out.
    if (made && tries % 2 == 1)
      made = replay(make_, with_uniform_values(*made, random), 2 * made->choices.size());
    const std::optional<std::string> refusal = made ? refusal_of(made->text) : "it fits no layout";
    if (!refusal) trail_.push_back(std::move(*made));
    if (!refusal || tries < (is_late_() ? least_tries : most_tries)) continue;
    throw Error(
        fmt::format("no valid case was found in {} tries{}. Add a sample to start from, or a "
                    "generator. The last was refused: {}",
                    tries, is_late_() ? ", and --seconds ran out" : "", *refusal));
  }
}

Made ValidatorWalk::on_trail(std::size_t place) {
  constexpr std::size_t recent = 4;
  const std::scoped_lock lock(trail_mutex_);
  if (trail_.empty()) find_start();
  while (trail_.size() <= place && !is_late_()) {
    Random random(0, trail_.size());
    const Case drawn = layout_.generate_sized(random, random.between(0, 3));
    std::optional<Made> made = refusal_of(drawn.text) ? std::nullopt : made_of(drawn);
    const std::size_t reach = random.percent(70) ? std::min(recent, trail_.size()) : trail_.size();
    const Made& parent = trail_[trail_.size() - 1 - random.below(reach)];
    if (!made) made = step(parent, random);
    trail_.push_back(made.value_or(parent));
  }
  return trail_[std::min(place, trail_.size() - 1)];
}

Case ValidatorWalk::valid_case(const Draw& draw, Random& random, std::uint64_t number) {
  constexpr int most_draws = 3;
  constexpr std::uint64_t longest_trail = 128;
  constexpr std::size_t most_donors = 32;
  Case drawn;
  for (int draws = 0; draws < most_draws; ++draws) {
    drawn = draw();
    const bool is_valid = !refusal_of(drawn.text);
    const std::scoped_lock lock(tally_mutex_);
    // Later draws come only where refusals are likely, and so would make their share look larger.
    if (draws == 0) ++tally_.drawn;
    if (draws == 0 && !is_valid) ++tally_.refused;
    tally_.longest_drawn = std::max(tally_.longest_drawn, drawn.text.size());
    if (!is_valid) continue;
    tally_.longest_accepted = std::max(tally_.longest_accepted, drawn.text.size());
    return drawn;
  }

  const std::size_t choices = layout_.recipe_of(drawn).value_or(Recipe()).choices.size();
  const std::uint64_t places = std::min(number / 2 + 1, longest_trail);
  Made made = on_trail(random.below(places));
  for (int tries = 0; tries < 3 && made.choices.size() > 2 * choices; ++tries) {
    made = on_trail(random.below(places));
  }
  if (random.percent(50)) made = step(made, random).value_or(made);
  made = grown(std::move(made), choices, random);
  std::vector<Made> donors(random.percent(75) ? most_donors : 0);
  for (Made& donor : donors) donor = on_trail(random.below(places));
  made = if_valid(made, with_values_of(made, donors, random)).value_or(made);
  made = step(made, random).value_or(made);

  const std::scoped_lock lock(tally_mutex_);
  tally_.longest_walked = std::max(tally_.longest_walked, made.text.size());
  return {std::move(made.text)};
}

std::optional<Case> ValidatorWalk::neighbour(const Case& parent, Random& random) const {
  std::optional<Made> made = made_of(parent);
  if (made) made = step(*made, random);
  return made ? std::optional(Case{std::move(made->text)}) : std::nullopt;
}

std::string ValidatorWalk::remark() const {
  constexpr std::uint64_t enough_to_tell = 8;
  constexpr std::size_t far_longer = 4;
  const std::scoped_lock lock(tally_mutex_);
  const bool refuses_most = tally_.drawn >= enough_to_tell && 2 * tally_.refused > tally_.drawn;
  const bool refuses_long = tally_.longest_drawn > short_case_choices &&
                            tally_.longest_drawn > far_longer * tally_.longest_accepted;
  if (!refuses_most && !refuses_long) return "";
  std::string text = fmt::format("The validator refused {} of {}", tally_.refused,
                                 counted(tally_.drawn, "drawn case"));
  if (refuses_long) text += ", and no large one passed";
  return text + fmt::format(
                    ".\nEdits of valid cases took their place. They reached {}, where the draws "
                    "reached {}.",
                    counted(std::max(tally_.longest_walked, tally_.longest_accepted), "byte"),
                    tally_.longest_drawn);
}

}  // namespace crosscheck
