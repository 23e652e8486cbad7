#include "crosscheck/harness/fuzzing/editor.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace crosscheck::fuzzing {
namespace {

constexpr std::string_view word_ends = " \n";

std::uint64_t span_of(long long least, long long most) {
  return static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least);
}

// Makes the choices that an edit adds: all small, or all from anywhere in their range.
class Filler : public Chooser {
 public:
  explicit Filler(Random& random) : random_(random), is_small_(random.percent(50)) {}
  long long suggest(const Range& range, long long simplest) override {
    if (!is_small_) return random_.between(range.least, range.most);
    return moved({simplest, range.least, range.most}, random_.below(4), true);
  }

 private:
  Random& random_;
  bool is_small_;
};

// Each field is as likely as any other, so that a count gets as much attention as all its items.
template <class Item>
std::size_t any_by_field(const std::vector<Item>& items, auto field_of_item, Random& random) {
  std::unordered_map<Field, std::pair<std::size_t, std::size_t>> sampled;  // A place, and how many.
  std::vector<Field> fields;
  for (std::size_t at = 0; at < items.size(); ++at) {
    auto& [place, count] = sampled[field_of_item(items[at])];
    if (count == 0) fields.push_back(field_of_item(items[at]));
    if (random.below(++count) == 0) place = at;
  }
  return sampled[random.pick(fields)].first;
}

Field count_field(const Layout& layout, const ListSpan& list) {
  return list.count_at < layout.choices.size() ? layout.choices[list.count_at].field : 0;
}

// The choices of a few successive items, and their number.
std::pair<Recording, std::size_t> some_items(const Layout& layout, const ListSpan& list,
                                             Random& random) {
  const std::size_t items = list.starts.size() - 1;
  const std::size_t count = random.percent(50) ? 1 : any_magnitude(items, random);
  const std::size_t first = random.below(items - count + 1);
  const auto begin = layout.choices.begin();
  return {{begin + list.starts[first], begin + list.starts[first + count]}, count};
}

// Deletes items, or inserts copies of its own or of the lender's. It appends most often, since a
// program is in its deepest state at the end.
Recording with_items_edited(const Layout& layout, const Layout& lender, Random& random) {
  const auto field = [&](const ListSpan& list) { return count_field(layout, list); };
  const ListSpan& list = layout.lists[any_by_field(layout.lists, field, random)];
  const std::size_t items = list.starts.size() - 1;
  Recording choices = layout.choices;
  long long gain = 0;
  if (items > 1 && random.percent(25)) {
    const std::size_t count = any_magnitude(items - 1, random);
    const std::size_t first = random.percent(50) ? items - count : random.below(items - count + 1);
    choices.erase(choices.begin() + list.starts[first],
                  choices.begin() + list.starts[first + count]);
    gain = -static_cast<long long>(count);
  } else {
    const auto lent = std::ranges::find_if(lender.lists, [&](const ListSpan& each) {
      return count_field(lender, each) == field(list);
    });
    auto [added, count] = lent != lender.lists.end() && random.percent(25)
                              ? some_items(lender, *lent, random)
                              : some_items(layout, list, random);
    if (Choice& one = added[random.below(added.size())]; random.percent(60)) {
      one.value = random.between(one.least, one.most);
    }
    const std::size_t at = list.starts[random.percent(50) ? items : random.below(items)];
    for (auto times = random.percent(80) ? 1 : any_magnitude(32, random); times > 0; --times) {
      choices.insert(choices.begin() + at, added.begin(), added.end());
      gain += static_cast<long long>(count);
    }
  }
  if (list.count_at < list.starts.front()) {
    Choice& count = choices[list.count_at];
    count.value = moved(count, std::abs(gain), gain > 0);
  }
  return choices;
}

std::shared_ptr<const Layout> layout_with(Recipe recipe, std::vector<ListSpan> lists) {
  std::erase_if(lists, [](const ListSpan& list) {
    return list.starts.size() < 2 || std::ranges::adjacent_find(list.starts) != list.starts.end();
  });
  return std::make_shared<Layout>(Layout{std::move(recipe), std::move(lists)});
}

// Whether the choices from `at` on step as the word's letters do.
bool spells(const Recording& choices, std::size_t at, std::string_view word) {
  for (std::size_t i = 0; i < word.size(); ++i) {
    const Choice& choice = choices[at + i];
    if (choice.field != choices[at].field || span_of(choice.least, choice.most) > UINT8_MAX ||
        choice.value - choices[at].value != word[i] - word[0]) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::uint64_t any_magnitude(std::uint64_t most, Random& random) {
  if (most <= 1) return 1;
  return 1 + random.below(most >> random.below(std::bit_width(most)));
}

long long moved(const Choice& choice, std::uint64_t step, bool prefers_up) {
  const std::uint64_t above = span_of(choice.value, choice.most);
  const std::uint64_t below = span_of(choice.least, choice.value);
  const bool goes_up = above > 0 && (prefers_up || below == 0);
  const auto value = static_cast<std::uint64_t>(choice.value);
  return static_cast<long long>(goes_up ? value + std::min(step, above)
                                        : value - std::min(step, below));
}

std::shared_ptr<const Layout> Editor::layout_of(const Case& input) {
  constexpr std::size_t most_choices_kept = 1'000'000;
  constexpr std::size_t choices_of_an_entry = 200;  // What its other parts weigh.
  const std::size_t hash = std::hash<std::string>()(input.text);
  if (last_made_.second && last_made_.first == hash) return last_made_.second;
  if (const auto known = layouts_.find(hash); known != layouts_.end()) return known->second;

  std::shared_ptr<const Layout> layout;
  if (std::optional<Recipe> recipe = domain_.recipe_of(input); recipe && !recipe->choices.empty()) {
    std::optional<Made> made = replay(recipe->make, recipe->choices, recipe->choices.size());
    choices_kept_ += recipe->choices.size();
    layout = layout_with(std::move(*recipe),
                         made && made->exact ? std::move(made->lists) : std::vector<ListSpan>());
  }
  choices_kept_ += choices_of_an_entry;
  if (choices_kept_ > most_choices_kept) {
    layouts_.clear();
    choices_kept_ = 0;
  }
  return layouts_[hash] = layout;
}

std::optional<Case> Editor::with_choices(const Layout& layout, const Recording& edited,
                                         std::size_t most_choices, Random& random) {
  Filler filler(random);
  std::optional<Made> made = replay(layout.make, edited, most_choices, &filler);
  if (!made || made->choices.empty() || !layout.allows(made->text)) return std::nullopt;
  Case input = layout.case_of(std::move(made->text), made->choices);
  last_made_ = {
      std::hash<std::string>()(input.text),
      layout_with({layout.make, std::move(made->choices), layout.validate, layout.is_origin},
                  std::move(made->lists))};
  return input;
}

std::optional<Case> Editor::if_valid(Case input) const {
  if (!passes([this](auto text) { domain_.validate(text); }, input.text)) return std::nullopt;
  return input;
}

std::optional<Case> Editor::with_word(const Case& input, std::string_view found,
                                      std::string_view wanted, Placing placing,
                                      std::size_t from) const {
  std::string text = input.text;
  std::size_t at = text.find(found, from);
  if (at == std::string::npos) at = text.rfind(found);
  // A generator may promise more than its reader checks, so its cases change only by their choices.
  if (at == std::string::npos || input.origin) return std::nullopt;
  std::size_t length = found.size();
  const std::size_t start = text.find_last_of(word_ends, at) + 1;
  const std::size_t end = std::min(text.find_first_of(word_ends, at), text.size());
  if (placing != Placing::instead && start > end) return std::nullopt;
  if (placing == Placing::whole_word) {
    at = start;
    length = end - start;
  } else if (placing == Placing::over) {
    length = std::min(wanted.size(), end - start);
    at = std::min(at, end - length);
  }
  return if_valid({text.replace(at, length, wanted)});
}

std::optional<Case> Editor::with_spelling(const Layout& layout, std::string_view found,
                                          std::string_view wanted, Random& random) {
  Recording choices = layout.choices;
  std::vector<std::size_t> places;
  for (std::size_t at = 1; at + found.size() <= choices.size(); ++at) {
    if (choices[at - 1].field != choices[at].field && spells(choices, at, found)) {
      places.push_back(at);
    }
  }
  if (places.empty()) return std::nullopt;
  const std::size_t at = random.pick(places);
  const Choice first = choices[at];
  std::size_t end = at;
  while (end < choices.size() && choices[end].field == first.field) ++end;
  // The choice before a word is its length, unless all words have the same.
  if (choices[at - 1].value == static_cast<long long>(end - at)) {
    choices[at - 1].value = std::ssize(wanted);
  } else {
    end = std::min(end, at + wanted.size());
  }
  Recording letters(wanted.size(), first);
  for (std::size_t i = 0; i < wanted.size(); ++i) letters[i].value += wanted[i] - found[0];
  choices.insert(choices.erase(choices.begin() + at, choices.begin() + end), letters.begin(),
                 letters.end());
  return with_choices(layout, choices, 2 * choices.size(), random);
}

std::optional<Case> Editor::with_items(const Layout& layout, std::size_t first, std::size_t end,
                                       Random& random) {
  // Lists are declared as they end, so an outer one comes after those in it.
  const ListSpan& list = layout.lists.back();
  const std::size_t had = list.starts.size() - 1;
  const auto old = [&](std::size_t item) { return layout.choices.begin() + list.starts[item]; };
  Recording choices(layout.choices.begin(), old(0));
  choices.insert(choices.end(), old(first), old(std::min(end, had)));
  if (end > had) choices.insert(choices.end(), old(had - 1), old(had));
  choices.insert(choices.end(), old(had), layout.choices.end());
  if (list.count_at < list.starts.front()) {
    Choice& count = choices[list.count_at];
    count.value = moved(count, end > had ? 1 : had - end + first, end > had);
  }
  return with_choices(layout, choices, 2 * choices.size(), random);
}

void Editor::edit_value(Recording& choices, Random& random) const {
  Choice& choice = choices[random.percent(50)
                               ? any_by_field(
                                     choices, [](const Choice& each) { return each.field; }, random)
                               : random.below(choices.size())];
  enum Edit { step, leap, draw, to_a_bound, copy, constant, edits };
  const auto edit = static_cast<Edit>(random.below(constants_.numbers.empty() ? constant : edits));
  if (edit == leap) {
    const std::uint64_t length = any_magnitude(span_of(choice.least, choice.most), random);
    choice.value = moved(choice, length, random.percent(50));
  }
  if (edit == draw) choice.value = random.between(choice.least, choice.most);
  if (edit == to_a_bound) choice.value = random.percent(50) ? choice.least : choice.most;
  if (edit == copy) choice.value = random.pick(choices).value;
  if (edit == constant) {
    choice.value = random.pick(constants_.numbers);
    if (choice.least < 0 && random.percent(35)) choice.value = -choice.value;
  }
  choice.value = std::clamp(choice.value, choice.least, choice.most);
  if (edit == step || random.percent(15)) choice.value = moved(choice, 1, random.percent(50));
}

std::optional<Case> Editor::with_constant_word(const Case& parent, Random& random) const {
  const std::size_t at = random.below(parent.text.size());
  const std::string word = random.pick(constants_.words);
  return with_word(parent, parent.text.substr(at, 1), word,
                   random.percent(50) ? Placing::whole_word : Placing::over, at);
}

std::optional<Case> Editor::at_random(const Case& parent, Random& random) {
  constexpr int percent_by_a_constant_word = 8;
  constexpr int percent_by_the_domain = 15;
  constexpr int percent_by_items = 45;
  constexpr std::size_t most_new_choices = 600;
  if (!constants_.words.empty() && random.percent(percent_by_a_constant_word)) {
    return with_constant_word(parent, random);
  }
  const std::shared_ptr<const Layout> layout = layout_of(parent);
  if (!layout || random.percent(percent_by_the_domain)) {
    Case variant = domain_.mutate(parent, random);
    return domain_.abilities().is_systematic ? variant : if_valid(std::move(variant));
  }
  const std::shared_ptr<const Layout> lender = std::exchange(last_parent_, layout);
  const bool by_items = !layout->lists.empty() && random.percent(percent_by_items);
  Recording choices =
      by_items ? with_items_edited(*layout, lender ? *lender : *layout, random) : layout->choices;
  if (!by_items) edit_value(choices, random);
  while (random.percent(25)) edit_value(choices, random);
  return with_choices(*layout, choices, 2 * layout->choices.size() + most_new_choices, random);
}

}  // namespace crosscheck::fuzzing
