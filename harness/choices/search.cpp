#include "crosscheck/harness/choices/search.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <unordered_map>

#include "crosscheck/harness/choices/climb.hpp"
#include "crosscheck/harness/choices/growth.hpp"

namespace crosscheck {
namespace {

// From 1 to `most`. Each order of magnitude is as likely as any other.
std::uint64_t of_any_magnitude(std::uint64_t most, Random& random) {
  const int dropped_bits = random.between(0, static_cast<int>(std::bit_width(most)) - 1);
  return 1 + random.below(most >> dropped_bits);
}

long long stepped(const Choice& choice, Random& random) {
  const bool up =
      choice.value < choice.most && (choice.value == choice.least || random.percent(50));
  const auto value = static_cast<std::uint64_t>(choice.value);
  const std::uint64_t room = up ? choice.most - value : value - choice.least;
  if (room == 0) return choice.value;
  const std::uint64_t step = of_any_magnitude(room, random);
  return static_cast<long long>(up ? value + step : value - step);
}

// The places of one field's choices, or of a run of them. Each field is as likely as any other, so
// a count gets as much attention as all its elements.
std::vector<std::size_t> any_run(const Recording& choices, Random& random) {
  std::map<Field, std::size_t> ranks;
  std::vector<std::vector<std::size_t>> fields;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    const auto [entry, is_new] = ranks.try_emplace(choices[at].field, fields.size());
    (is_new ? fields.emplace_back() : fields[entry->second]).push_back(at);
  }
  std::vector<std::size_t>& field = fields[random.below(fields.size())];
  if (random.percent(20)) return std::move(field);
  const std::size_t length = random.percent(40) ? 1 : of_any_magnitude(field.size(), random);
  const auto run = std::span(field).subspan(random.below(field.size() - length + 1), length);
  return {run.begin(), run.end()};
}

// In a long case one value seldom moves the score, so each edit can take a whole run.
void edit_a_run(Recording& choices, Random& random) {
  const std::vector<std::size_t> run = any_run(choices, random);
  enum Edit { step, draw, to_least, to_most, copy, rising, falling, edits };
  const auto edit =
      random.percent(30) ? step : static_cast<Edit>(random.below(run.size() > 1 ? edits : rising));
  const long long copied = random.pick(choices).value;
  std::vector<long long> values;
  for (const std::size_t at : run) {
    const Choice& choice = choices[at];
    long long& value = values.emplace_back(choice.value);
    if (edit == step) value = stepped(choice, random);
    if (edit == draw) value = random.between(choice.least, choice.most);
    if (edit == to_least) value = choice.least;
    if (edit == to_most) value = choice.most;
    if (edit == copy) value = copied;
  }
  if (edit == rising) std::ranges::sort(values);
  if (edit == falling) std::ranges::sort(values, std::greater());
  for (std::size_t i = 0; i < run.size(); ++i) choices[run[i]].value = values[i];
}

class Searcher {
 public:
  Searcher(const Domain& domain, const SearchPlan& plan, Random random)
      : domain_(domain), plan_(plan), random_(random) {}

  Scored run() {
    constexpr double share_of_fresh_cases = 0.25;
    const auto score = [this](const Case& each) { return score_of(each); };
    Case best = fresh();
    while (plan_.spent() < share_of_fresh_cases) {
      best = climb(std::move(best), 1, [this](const Case&) { return fresh(); }, score);
    }
    while (plan_.spent() < 1) {
      best = climb(std::move(best), 1, [this](const Case& at) { return variant_of(at); }, score);
    }
    return {best, score(best)};
  }

 private:
  double score_of(const Case& input) {
    const std::size_t hash = std::hash<std::string>()(input.text);
    if (const auto known = scores_.find(hash); known != scores_.end()) return known->second;
    return scores_[hash] = plan_.score(input);
  }

  Case fresh() {
    const std::size_t number = fresh_cases_++;
    if (number < plan_.starts.size()) return plan_.starts[number];
    if (number % 2 == 0) return domain_.generate_sized(random_, largest_size);
    return domain_.generate_nth(random_, number / 2);
  }

  // The parent itself if the edit leads to no valid case.
  Case variant_of(const Case& parent) {
    const bool has_choices = parent.origin || domain_.abilities().takes_size;
    try {
      if (has_choices && random_.percent(80)) return with_choices_edited(parent);
      Case variant = domain_.mutate(parent, random_);
      domain_.validate(variant.text);
      return variant;
    } catch (const InputError&) {
      return parent;
    }
  }

  Case with_choices_edited(const Case& parent) {
    constexpr std::size_t most_choices = 10'000'000;
    std::optional<Recipe> recipe = domain_.recipe_of(parent);
    if (!recipe || recipe->choices.empty()) return domain_.generate(random_);
    do {
      edit_a_run(recipe->choices, random_);
    } while (random_.percent(25));
    UniformChooser filler(random_, std::nullopt, most_choices);
    std::optional<Made> made = replay(recipe->make, recipe->choices, most_choices, &filler);
    if (!made) return parent;
    if (recipe->validate) recipe->validate(made->text);
    return recipe->case_of(std::move(made->text), made->choices);
  }

  const Domain& domain_;
  const SearchPlan& plan_;
  Random random_;
  std::size_t fresh_cases_ = 0;
  std::unordered_map<std::size_t, double> scores_;  // By the hash, since cases may be large.
};

}  // namespace

Scored search_by_score(const Domain& domain, const SearchPlan& plan, Random random) {
  return Searcher(domain, plan, random).run();
}

std::vector<std::string> high_scorers(const Domain& domain, const Score& score) {
  constexpr int searches = 4;
  constexpr double most_steps = 5000;
  constexpr double most_bytes = 20e6;
  std::vector<std::string> cases;
  for (int seed = 1; seed <= searches; ++seed) {
    double spent = 0;
    const auto counted_score = [&](const Case& input) {
      spent += static_cast<double>(input.text.size()) / most_bytes;
      return score(input);
    };
    const SearchPlan plan = {counted_score, [&] { return spent += 1 / most_steps; }};
    cases.push_back(search_by_score(domain, plan, Random(seed)).input.text);
  }
  return cases;
}

}  // namespace crosscheck
