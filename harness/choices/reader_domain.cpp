#include "crosscheck/harness/choices/reader_domain.hpp"

#include <array>

#include "crosscheck/harness/choices/corner_chooser.hpp"
#include "crosscheck/harness/choices/enumeration.hpp"
#include "crosscheck/harness/choices/related_chooser.hpp"
#include "crosscheck/harness/choices/steering.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"

namespace crosscheck {
namespace {

constexpr std::array<long long, largest_size + 1> lengths = {2,   4,    8,      20,
                                                             100, 1000, 20'000, any_length};
constexpr std::array<Size, 32> sizes_in_turn = {0, 0, 1, 0, 1, 1, 2, 1, 2, 2, 1, 3, 2, 4, 1, 7,
                                                2, 3, 1, 2, 3, 2, 5, 1, 2, 4, 2, 3, 1, 6, 2, 7};

// Stays near the simplest case, or takes any value at all.
class Wanderer : public Chooser {
 public:
  Wanderer(Random& random, std::optional<int> reach, long long choices)
      : random_(random), reach_(reach), choices_(choices) {}

  long long suggest(const Range& range, long long unsteered) override {
    if (++taken_ > 100 * choices_) throw InputError({}, "the case has too many choices");
    if (taken_ > choices_) return unsteered;
    if (!reach_) return random_.between(range.least, range.most);
    const long long room = range.most - unsteered;
    return unsteered + random_.between(0LL, std::min<long long>(room, *reach_));
  }
  std::optional<std::uint64_t> random_bits() override { return random_.bits(); }

 private:
  Random& random_;
  std::optional<int> reach_;
  long long choices_;
  long long taken_ = 0;
};

// With random bits a format builds what it could not stumble on, such as a convex polygon.
class Surveyor : public Recorder {
 public:
  explicit Surveyor(Chooser& leader) : Recorder(&leader), bits_(leader) {}
  std::optional<std::uint64_t> random_bits() override { return bits_.random_bits(); }

 private:
  Chooser& bits_;
};

// A choice among a few kinds of line moves other fields too, and is no count.
bool may_count(const Choice& choice) {
  constexpr long long few = 8;
  return choice.most - few > choice.simplest();
}

void probe_growth(const Maker& make, const Recording& choices, Growth& growth) {
  Fields seen;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    const Choice& choice = choices[at];
    if (growth.counts.contains(choice.field) || growth.loops.contains(choice.field)) continue;
    if (!seen.insert(choice.field).second) continue;
    const Fields moved = fields_moved_by(make, choices, at, 1);
    if (moved.contains(choice.field)) {
      growth.loops.insert(choice.field);
    } else if (!moved.empty() && may_count(choice)) {
      growth.counts.insert(choice.field);
    }
  }
}

// A format declares its lists. Probing finds those of any other reader, and what only bounds a
// count, as the vertices of a connected graph do.
void learn_growth(const Maker& make, const Recorder& recorder, Growth& growth) {
  constexpr std::size_t cheap_to_probe = 500;
  const Recording& choices = recorder.choices;
  if (recorder.lists.empty() || choices.size() <= cheap_to_probe)
    probe_growth(make, choices, growth);
  for (const ListSpan& list : recorder.lists) {
    if (list.count_at == ListSpan::no_count) continue;
    const Choice& count = choices[list.count_at];
    if (list.count_at >= list.starts.front()) {
      growth.loops.insert(count.field);
    } else if (may_count(count)) {
      growth.counts.insert(count.field);
    }
  }
  Fields seen;
  for (const Choice& choice : choices) {
    const bool is_new = seen.insert(choice.field).second;
    if (!growth.counts.contains(choice.field)) continue;
    growth.largest_count = std::max(growth.largest_count, choice.most);
    growth.has_tests = growth.has_tests || (!is_new && growth.counts.size() > 1);
  }
  const auto is_value = [&](Field field) {
    return !growth.counts.contains(field) && !growth.loops.contains(field);
  };
  growth.value_fields =
      std::max<std::size_t>(growth.value_fields, std::ranges::count_if(seen, is_value));
}

// One value, a run of one field's values, or all that are equal to one.
void edit_at_random(Recording& choices, const Growth& growth, StyledChooser& chooser,
                    Random& random) {
  const std::size_t at = random.below(choices.size());
  const Choice old = choices[at];
  const auto invent = [&](const Choice& choice) {
    const Range range{choice.least, choice.most, choice.field};
    const long long value = chooser.suggest(range, 0);
    chooser.take(range, value);
    return value;
  };
  const bool goes_up = old.value < old.most && (old.value == old.least || random.percent(50));
  enum Edit { step, copy, invent_one, invent_run, rename, edits };
  const auto edit =
      growth.counts.contains(old.field) ? step : static_cast<Edit>(random.below(edits));
  if (edit == step && old.least < old.most) choices[at].value += goes_up ? 1 : -1;
  if (edit == copy) choices[at].value = random.pick(choices).value;
  if (edit == invent_one || edit == rename) choices[at].value = invent(old);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i].field != old.field) continue;
    if (edit == invent_run && i >= at) choices[i].value = invent(choices[i]);
    if (edit == rename && choices[i].value == old.value) choices[i].value = choices[at].value;
  }
}

// A large try is dear. At the bottom, though, the smallest cases may be the invalid ones.
Size size_after_refusal(Size size, int tries, long long choices_taken) {
  constexpr long long choices_of_a_dear_try = 500'000;
  if (size > 4) return choices_taken > choices_of_a_dear_try || tries % 4 == 0 ? size - 1 : size;
  if (tries % 24 != 0) return size;
  return size > 0 ? size - 1 : 4;
}

}  // namespace

Size size_of_case(std::uint64_t number) { return sizes_in_turn[number % sizes_in_turn.size()]; }

ReaderDomain::ReaderDomain(std::function<void(Scanner&)> read, Validate promises,
                           std::size_t most_bytes)
    : Domain({.is_systematic = true, .takes_size = true, .encodes = true}),
      read_(read),
      promises_(std::move(promises)),
      make_(maker_of_reader(std::move(read), most_bytes)) {}

void ReaderDomain::validate(std::string_view text) const {
  Scanner in(text);
  read_(in);
  in.end();
  if (promises_) promises_(text);
}

const Growth& ReaderDomain::growth() const {
  std::call_once(surveyed_, [this] {
    constexpr int surveys = 40;
    constexpr std::size_t enough_choices = 100'000;
    Random random(0);
    for (std::size_t round = 0, seen = 0; round < surveys && seen < enough_choices; ++round) {
      Wanderer wanderer(random, round % 4 * 3, 300 + seen % 2 * enough_choices);
      Surveyor recorder(wanderer);
      try {
        make_(recorder);
        learn_growth(make_, recorder, growth_);
      } catch (const InputError&) {
        // The lists up to a dead end tell as much as any, and some formats have many dead ends.
        if (!recorder.lists.empty()) learn_growth(make_, recorder, growth_);
        if (recorder.choices.size() < enough_choices) continue;
      }
      seen += recorder.choices.size();
    }
    CornerChooser::find_bounds(make_, growth_);
  });
  return growth_;
}

Size ReaderDomain::size_in_turn(std::uint64_t number) const {
  constexpr std::uint64_t full_rounds = 3;
  constexpr long long bytes_of_a_round = 48'000;
  constexpr long long bytes_of_a_value = 10;
  const Size size = size_of_case(number);
  const std::uint64_t round = number / sizes_in_turn.size();
  if (round < full_rounds || size < largest_size - 1) return size;
  std::call_once(weighed_, [this] {
    for (std::uint64_t stream = 0; stream < 3; ++stream) {
      Random random(0, stream);
      StyledChooser chooser(growth(), random, any_length);
      try {
        largest_bytes_ = std::max(largest_bytes_, make_(chooser).size());
      } catch (const InputError&) {
        continue;
      }
    }
  });
  auto bytes = static_cast<long long>(largest_bytes_);
  if (size < largest_size) bytes = std::min(bytes, lengths[size] * bytes_of_a_value);
  return round % (1 + bytes / bytes_of_a_round) == 0 ? size : static_cast<Size>(round % 5);
}

Case ReaderDomain::make_valid(Chooser& chooser) const {
  std::string input = make_(chooser);
  if (promises_) promises_(input);
  has_cases_ = true;
  return {std::move(input)};
}

Case ReaderDomain::generate(Random& random) const {
  const Size size = random.pick(sizes_in_turn);
  // A fuzzer's stored bytes steer these draws, so they must keep their order and their meaning.
  if (random.leader() != nullptr) return first_valid(nullptr, random, size);
  return generate_sized(random, size);
}

Case ReaderDomain::generate_nth(Random& random, std::uint64_t number) const {
  return generate_sized(random, size_in_turn(number));
}

Case ReaderDomain::generate_sized(Random& random, Size size) const {
  // The largest cases are few, and most of them should reach the bounds.
  const int related_cases = size == largest_size ? 10 : 25;
  const Constants only_the_usual;
  const Constants* const constants = random.percent(related_cases) ? &only_the_usual : nullptr;
  Case made = first_valid(constants, random, size);
  // A value that bounds a count, as the vertices bound the edges, is often so small that the lists
  // come out empty. The smallest sizes give enough of those cases.
  constexpr std::size_t bytes_of_no_list = 6;
  const bool is_empty = size > 1 && !growth().counts.empty() && made.text.size() < bytes_of_no_list;
  return is_empty ? first_valid(constants, random, size) : made;
}

Case ReaderDomain::generate_with(const Constants& constants, Random& random, Size size) const {
  return first_valid(&constants, random, size);
}

Case ReaderDomain::first_valid(const Constants* constants, Random& random, Size size) const {
  constexpr int most_tries = 3000;
  // Until it has given a case, a reader may well have none, and the user should hear so at once.
  const long long most_wasted_choices = has_cases_ ? 10'000'000 : 600'000;
  constexpr int least_tries = 4;
  long long wasted = 0;
  for (int tries = 1;; ++tries) {
    std::optional<RelatedChooser> related;
    std::optional<StyledChooser> styled;
    try {
      if (constants != nullptr)
        return make_valid(related.emplace(growth(), *constants, random, lengths[size]));
      return make_valid(styled.emplace(growth(), random, lengths[size]));
    } catch (const InputError& error) {
      const long long taken = related ? related->taken() : styled->taken();
      wasted += size > 4 ? 0 : taken;
      if (tries == most_tries || (wasted > most_wasted_choices && tries >= least_tries)) {
        throw Error("no valid case was found in " + std::to_string(tries) +
                    " tries. The last was refused: " + error.what());
      }
      size = size_after_refusal(size, tries, taken);
    }
  }
}

std::size_t ReaderDomain::corner_count() const { return CornerChooser::count(growth()); }

std::optional<Case> ReaderDomain::corner(std::size_t number, Random& random, Size size) const {
  constexpr int most_tries = 2;
  for (int tries = 0; tries < most_tries; ++tries) {
    CornerChooser chooser(growth(), number, random, lengths[size]);
    if (chooser.is_out_of_reach()) break;
    try {
      return make_valid(chooser);
    } catch (const InputError&) {
      continue;
    }
  }
  return std::nullopt;
}

std::optional<std::vector<Case>> ReaderDomain::all_cases(std::size_t most) const {
  std::optional<std::vector<std::string>> texts = all_texts(make_, most);
  if (!texts) return std::nullopt;
  std::vector<Case> cases;
  for (std::string& text : *texts) {
    if (passes(promises_, text)) cases.push_back({std::move(text)});
  }
  return cases;
}

Case ReaderDomain::generate_uniform(Random& random) const {
  constexpr int most_tries = 20;
  constexpr long long most_choices = 10'000'000;
  for (int tries = 0; tries < most_tries; ++tries) {
    Wanderer wanderer(random, std::nullopt, most_choices);
    try {
      return make_valid(wanderer);
    } catch (const InputError&) {
      continue;
    }
  }
  return generate(random);
}

Case ReaderDomain::mutate(const Case& parent, Random& random) const {
  constexpr int most_tries = 20;
  const Recording choices = record(read_, parent.text).value_or(Recording());
  for (int tries = 0; tries < most_tries && !choices.empty(); ++tries) {
    StyledChooser chooser(growth(), random, lengths[1]);
    Recording edited = choices;
    do {
      edit_at_random(edited, growth(), chooser, random);
    } while (random.percent(40));
    const std::optional<Made> made = replay(make_, edited, 2 * choices.size() + 256, &chooser);
    try {
      if (!made || made->text == parent.text) continue;
      if (promises_) promises_(made->text);
      return {made->text};
    } catch (const InputError&) {
      continue;
    }
  }
  return generate_sized(random, 2);
}

std::optional<Recipe> ReaderDomain::recipe_of(const Case& input) const {
  std::optional<Recording> choices = record(read_, input.text);
  if (!choices) return std::nullopt;
  return Recipe{make_, std::move(*choices), promises_};
}

Case ReaderDomain::decode(std::span<const std::uint8_t> bytes) const {
  // A long case of nothing but the simplest values would cost a fuzzer much and show it little.
  constexpr std::size_t most_unsteered = 4096;
  Steering steering(bytes, most_unsteered);
  try {
    return make_valid(steering);
  } catch (const InputError&) {
    Random random(fingerprint({reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
    return first_valid(nullptr, random, 1);
  }
}

Bytes ReaderDomain::encode(std::string_view text) const {
  return Steering::bytes_of(record(read_, text).value_or(Recording()));
}

}  // namespace crosscheck
