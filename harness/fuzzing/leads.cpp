#include "crosscheck/harness/fuzzing/leads.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace crosscheck::fuzzing {
namespace {

constexpr std::size_t longest_queue = 64;
constexpr std::size_t most_choices_of_a_lead = 500'000;

// The nearest miss is a copy of another pair, unless some were left out.
bool is_filled(const Site& site, unsigned slot) {
  return site.bits > 0 && (slot == 0 ? site.hits >= Site::pair_slots : slot <= site.hits);
}

long double difference_of(Site::Pair pair) {
  return static_cast<long double>(pair.left) - static_cast<long double>(pair.right);
}

// The value in the choice's range that has the same lowest bits, if there is one.
std::optional<long long> with_bits_of(std::uint64_t value, unsigned bits, const Choice& choice) {
  const std::uint64_t above = (value - choice.least) & (UINT64_MAX >> (64 - bits));
  if (above > static_cast<std::uint64_t>(choice.most) - choice.least) return std::nullopt;
  return static_cast<long long>(choice.least + above);
}

// Two runs that differ in one choice, and what one comparison got in each.
struct Equation {
  // Where the line through the two differences meets 0, or else the nearest bound.
  [[nodiscard]] long long by_a_line() const {
    const long double run = static_cast<long double>(after.value) - before.value;
    const long double rise = difference_of(now) - difference_of(then);
    if (rise == 0) return after.value;
    const long double root = std::round(after.value - difference_of(now) * run / rise);
    if (root <= after.least) return after.least;
    return root >= after.most ? after.most : static_cast<long long>(root);
  }

  [[nodiscard]] std::optional<long long> by_exclusive_or() const {
    const std::uint64_t flipped = then.left ^ then.right ^ now.left ^ now.right;
    if ((flipped ^ before.value ^ after.value) << (64 - bits) != 0) return std::nullopt;
    return with_bits_of(before.value ^ then.left ^ then.right, bits, before);
  }

  // Modulo 2^bits, as in a hash or in a sum that overflows.
  [[nodiscard]] std::optional<long long> by_wrapping() const {
    const std::uint64_t step = static_cast<std::uint64_t>(after.value) - before.value;
    const std::uint64_t gap = static_cast<std::uint64_t>(then.right) - then.left;
    const std::uint64_t slope = (gap - now.right + now.left) * step;
    if ((step != 1 && step != UINT64_MAX) || slope % 2 == 0) return std::nullopt;
    std::uint64_t inverse = slope;  // Newton's method doubles the right bits in each round.
    for (int round = 0; round < 5; ++round) inverse *= 2 - slope * inverse;
    return with_bits_of(before.value + gap * inverse, bits, before);
  }

  Choice before;
  Choice after;
  Site::Pair then;
  Site::Pair now;
  unsigned bits;
};

// The places of the choices from `first` on, by their lowest 32 bits.
using Places = std::unordered_map<std::uint32_t, std::vector<std::size_t>>;
Places places_in(const Layout* layout, std::size_t first) {
  Places places;
  for (std::size_t at = first; layout != nullptr && at < layout->choices.size(); ++at) {
    places[layout->choices[at].value].push_back(at);
  }
  return places;
}

// The place of a choice that has the value that was found, and the value that it should have.
std::optional<std::pair<std::size_t, long long>> change_for(Site::Pair miss, unsigned bits,
                                                            const Places& places,
                                                            const Layout* layout, Random& random) {
  const auto known = places.find(miss.left);
  if (known == places.end()) return std::nullopt;
  const std::size_t at = random.pick(known->second);
  const std::optional<long long> value = with_bits_of(miss.right, bits, layout->choices[at]);
  return value ? std::optional(std::pair(at, *value)) : std::nullopt;
}

std::vector<std::size_t> places_of_word(std::string_view text, std::string_view word) {
  const auto is_gap = [&](std::size_t at) { return at >= text.size() || text[at] <= ' '; };
  std::vector<std::size_t> places;
  for (std::size_t at = text.find(word); at < text.size(); at = text.find(word, at + 1)) {
    if ((at == 0 || is_gap(at - 1)) && is_gap(at + word.size())) places.push_back(at);
  }
  return places;
}

std::string word_in(const char* bytes) { return {bytes, strnlen(bytes, Site::word_bytes)}; }

bool is_letter(std::int64_t value) { return value > ' ' && value <= '~'; }

// The operands of each miss, as what was found and what was wanted, which a constant always is.
std::vector<Site::Pair> misses_at(const Site& site, bool only_last) {
  constexpr unsigned half = Site::pair_slots / 2;
  const unsigned last = site.hits < half ? site.hits : half + site.hits % half;
  std::vector<Site::Pair> misses;
  for (unsigned slot = Site::pair_slots; slot-- > 0;) {
    const auto [left, right] = site.pairs[slot];
    if (!is_filled(site, slot) || left == right || (only_last && slot != last)) continue;
    misses.push_back({left, right});
    if (site.is_constant == 0) misses.push_back({right, left});
  }
  return misses;
}

// The same for words, and for numbers that may be letters.
std::vector<std::pair<std::string, std::string>> missed_words_at(const Site& site, bool only_last) {
  std::vector<std::pair<std::string, std::string>> misses;
  for (const auto [found, wanted] : misses_at(site, only_last)) {
    if (is_letter(found) && is_letter(wanted)) {
      misses.emplace_back(std::string(1, static_cast<char>(found)),
                          std::string(1, static_cast<char>(wanted)));
    }
  }
  const unsigned filled = site.bits == 0 ? std::min(site.hits, Site::word_slots) : 0;
  for (unsigned slot = only_last ? filled - 1 : 0; slot < filled; ++slot) {
    const auto& [left, right] = site.words[slot];
    misses.emplace_back(word_in(left), word_in(right));
    if (site.is_constant == 0) misses.emplace_back(word_in(right), word_in(left));
  }
  return misses;
}

}  // namespace

const Site* Leads::Study::site(std::uint32_t id) const {
  const auto found = std::ranges::lower_bound(sites, id, {}, &Site::id);
  return found != sites.end() && found->id == id ? &*found : nullptr;
}

Leads::Lead Leads::setting(const Studied& from, std::size_t at, long long value,
                           std::optional<Goal> goal) const {
  const auto make = [this, &layout = *from->layout, at, value](Random& random) {
    Recording edited = layout.choices;
    edited[at].value = value;
    return editor_.with_choices(layout, edited, most_choices_of_a_lead, random);
  };
  return {from, make, at, goal};
}

void Leads::add(Queue& queue, Lead lead) const {
  is_urgent_ ? queue.leads.push_back(std::move(lead)) : queue.leads.push_front(std::move(lead));
  if (queue.leads.size() > longest_queue) queue.leads.pop_front();
}

// A step of 1 shows an exact slope, and a longer one shows through a division or a shift. The
// choice that made a comparison equal steps both ways, since `<` and `>` need its neighbours.
void Leads::add_probes(const Studied& study, std::optional<std::size_t> changed) {
  constexpr std::size_t most_probes = 8;
  constexpr int percent_long_steps = 25;
  const Recording& choices = study->layout->choices;
  const auto probe = [&](std::size_t at, std::uint64_t step, bool up) {
    Lead lead = setting(study, at, moved(choices[at], step, up));
    lead.kind = Lead::probe;
    add(probes_, std::move(lead));
  };
  for (std::size_t left = std::min(most_probes, choices.size()); left > 0; --left) {
    const bool is_among_last = choices.size() <= most_probes || left <= most_probes / 2;
    const std::size_t at = is_among_last ? choices.size() - left : random_.below(choices.size());
    // The first choice is mostly a count, which a long step would make costly.
    const bool is_long = (at > 0 || choices.size() == 1) && random_.percent(percent_long_steps);
    const std::uint64_t range = static_cast<std::uint64_t>(choices[at].most) - choices[at].least;
    const std::uint64_t step = is_long ? any_magnitude(range, random_) : 1;
    probe(at, step, random_.percent(50));
  }
  if (!changed || *changed >= choices.size()) return;
  for (const bool up : {false, true}) probe(*changed, 1, up);
}

void Leads::add_lengths(const Studied& study, bool cuts) {
  if (study->layout->lists.empty()) return;
  const auto keep = [&](std::size_t first, std::size_t end, Lead::Kind kind) {
    const auto make = [=, this, &layout = *study->layout](Random& random) {
      return editor_.with_items(layout, first, end, random);
    };
    add(probes_, {.from = study, .make = make, .kind = kind});
  };
  const std::size_t items = study->layout->lists.back().starts.size() - 1;
  keep(0, items + 1, Lead::longer);
  for (std::size_t cut = 1; cut < items && cuts; cut *= 2) keep(0, items - cut, Lead::shorter);
  if (items > 3 && cuts) keep(items / 2, items, Lead::shorter);
}

void Leads::add_words(const Studied& study, const Site& site, const std::string& found,
                      const std::string& wanted, bool is_last) {
  using enum Editor::Placing;
  const Case& input = study->input;
  if (found.empty() || wanted.empty() || found == wanted) return;
  if (input.text.find(found) == std::string::npos) return;
  Queue& queue = is_last ? probes_ : queues_[site.id];
  if (study->layout && site.bits == 0) {
    add(queue, {study, [=, this, &layout = *study->layout](Random& random) {
                  return editor_.with_spelling(layout, found, wanted, random);
                }});
  }
  const std::size_t from = is_last ? std::string::npos : random_.below(input.text.size());
  for (const Editor::Placing placing : {instead, over, whole_word}) {
    if (site.bits > 0 && placing != instead) break;
    add(queue, {study, [=, this, &input](Random&) {
                  return editor_.with_word(input, found, wanted, placing, from);
                }});
  }
}

// A choice need not be the number that it prints, and the bounds of an inferred format are guesses.
void Leads::add_number(const Studied& study, Site::Pair miss, Queue& queue) {
  const Case& input = study->input;
  if (input.text.size() > short_case_bytes || input.origin) return;
  const std::string found = std::to_string(miss.left);
  const std::vector<std::size_t> places = places_of_word(input.text, found);
  if (places.empty()) return;
  add(queue, {study, [=, this, &input, at = random_.pick(places)](Random&) {
                return editor_.with_word(input, found, std::to_string(miss.right),
                                         Editor::Placing::instead, at);
              }});
}

void Leads::add_operands(const Studied& study, const Study* shorter) {
  const bool is_last = shorter != nullptr;
  const Places places =
      places_in(study->layout.get(), is_last ? shorter->layout->choices.size() : 0);
  for (const Site& site : study->sites) {
    const Site* const earlier = is_last ? shorter->site(site.id) : nullptr;
    if (earlier != nullptr && earlier->hits >= site.hits) continue;
    for (const auto& [found, wanted] : missed_words_at(site, is_last)) {
      add_words(study, site, found, wanted, is_last);
    }
    Queue& queue = is_last ? probes_ : queues_[site.id];
    for (const Site::Pair miss : misses_at(site, is_last)) {
      const auto change = change_for(miss, site.bits, places, study->layout.get(), random_);
      if (change) add(queue, setting(study, change->first, change->second));
      if (!change && !is_last) add_number(study, miss, queue);
    }
  }
}

void Leads::solve(const Lead& probe, const Studied& now) {
  const std::size_t at = *probe.at;
  for (const Site& site : now->sites) {
    const Site* const earlier = probe.from->site(site.id);
    for (unsigned slot = 0; earlier != nullptr && slot < Site::pair_slots; ++slot) {
      if (!is_filled(site, slot) || !is_filled(*earlier, slot)) continue;
      const Equation equation = {probe.from->layout->choices[at], now->layout->choices[at],
                                 earlier->pairs[slot], site.pairs[slot], site.bits};
      const std::uint64_t nearest = std::min(equation.then.distance(), equation.now.distance());
      if (nearest == 0 || difference_of(equation.then) == difference_of(equation.now)) continue;
      const long long root = equation.by_a_line();
      for (const auto other : {equation.by_exclusive_or(), equation.by_wrapping()}) {
        if (other && *other != root) add(queues_[site.id], setting(probe.from, at, *other));
      }
      add(queues_[site.id], setting(now, at, root, Goal{site.id, slot, nearest}));
    }
  }
}

void Leads::go_on(const Lead& lead, const Studied& now) {
  constexpr int most_steps = 60;
  constexpr int most_steps_in_vain = 5;
  Goal goal = *lead.goal;
  const Site* const earlier = lead.from->site(goal.site);
  const Site* const site = now->site(goal.site);
  if (site == nullptr || !is_filled(*site, goal.slot)) return;
  const std::uint64_t distance = site->pairs[goal.slot].distance();
  goal.steps_in_vain = distance < goal.nearest ? 0 : goal.steps_in_vain + 1;
  goal.nearest = std::min(goal.nearest, distance);
  if (distance == 0 || ++goal.steps > most_steps || goal.steps_in_vain > most_steps_in_vain) return;

  const Recording& choices = now->layout->choices;
  std::size_t at = *lead.at;
  long long value = Equation{lead.from->layout->choices[at], choices[at], earlier->pairs[goal.slot],
                             site->pairs[goal.slot], site->bits}
                        .by_a_line();
  if (value == choices[at].value) {
    at = random_.below(choices.size());
    value = moved(choices[at], 1, random_.percent(50));
  }
  add(queues_[goal.site], setting(now, at, value, goal));
}

void Leads::add_sequel(const Lead& lead, const Studied& now) {
  if (lead.kind == Lead::longer) {
    add_operands(now, lead.from.get());
  } else if (*lead.at < now->layout->choices.size()) {
    lead.goal ? go_on(lead, now) : solve(lead, now);
  }
}

void Leads::learn(const std::function<Case()>& input, Observation seen, Novelty novelty) {
  constexpr int percent_studied_anyway = 3;
  const std::optional<Lead> lead = std::exchange(followed_, std::nullopt);
  // The same comparison may need another context, so old ground is studied again now and then.
  const bool is_studied = novelty != Novelty::none ||
                          (probes_.leads.empty() && random_.percent(percent_studied_anyway));
  const bool is_awaited =
      lead && (lead->goal || lead->kind == Lead::probe || lead->kind == Lead::longer);
  if (seen.sites.empty() || (!is_studied && !is_awaited)) return;
  Study made = {input(), nullptr, std::move(seen.sites)};
  if (made.input.text.size() > (novelty == Novelty::none ? short_case_bytes : most_bytes_)) return;
  made.layout = editor_.layout_of(made.input);
  std::ranges::sort(made.sites, {}, &Site::id);
  const auto study = std::make_shared<const Study>(std::move(made));

  is_urgent_ = novelty == Novelty::progress;
  if (is_studied) add_operands(study, nullptr);
  if (is_studied && study->layout) {
    add_probes(study, lead ? lead->at : std::nullopt);
    // What another lead has made is as short as its parent.
    add_lengths(study, is_urgent_ && (!lead || lead->kind == Lead::shorter));
  }
  is_urgent_ = true;
  if (is_awaited && study->layout) add_sequel(*lead, study);
}

std::optional<Case> Leads::next(Random& random) {
  constexpr int percent_probes = 45;
  constexpr double cost_once_equal = 8;  // Such a site has less left to show.
  constexpr double bytes_of_a_run = 500;
  std::pair<std::uint32_t, Queue*> best = {0, &probes_};
  if (probes_.leads.empty() || !random.percent(percent_probes)) {
    for (auto& [site, queue] : queues_) {
      if (queue.leads.empty()) continue;
      if (best.second == &probes_ || queue.spent < best.second->spent) best = {site, &queue};
    }
  }
  Queue& queue = *best.second;
  drop();
  if (queue.leads.empty()) return std::nullopt;
  Lead lead = std::move(queue.leads.back());
  queue.leads.pop_back();
  std::optional<Case> input = lead.make(random);
  const auto bytes = static_cast<double>((input ? *input : lead.from->input).text.size());
  queue.spent +=
      (1 + bytes / bytes_of_a_run) * (coverage_.was_equal(best.first) ? cost_once_equal : 1);
  if (input) followed_ = std::move(lead);
  return input;
}

}  // namespace crosscheck::fuzzing
