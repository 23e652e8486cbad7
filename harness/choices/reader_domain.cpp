#include "crosscheck/harness/choices/reader_domain.hpp"

#include <array>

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

void learn_growth(const Maker& make, const Recording& choices, Growth& growth) {
  // A choice among a few kinds of line moves other fields too, and is no count.
  constexpr long long few = 8;
  Fields seen;
  for (std::size_t at = 0; at < choices.size(); ++at) {
    const Choice& choice = choices[at];
    if (growth.counts.contains(choice.field) || growth.loops.contains(choice.field)) continue;
    if (!seen.insert(choice.field).second) continue;
    const Fields moved = fields_moved_by(make, choices, at, 1);
    if (moved.contains(choice.field)) {
      growth.loops.insert(choice.field);
    } else if (!moved.empty() && choice.most - few > choice.simplest()) {
      growth.counts.insert(choice.field);
    }
  }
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
      Recorder recorder(&wanderer);
      try {
        make_(recorder);
        learn_growth(make_, recorder.choices, growth_);
      } catch (const InputError&) {
        continue;
      }
      seen += recorder.choices.size();
    }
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
  return {std::move(input)};
}

Case ReaderDomain::generate(Random& random) const {
  return generate_sized(random, random.pick(sizes_in_turn));
}

Case ReaderDomain::generate_nth(Random& random, std::uint64_t number) const {
  return generate_sized(random, size_in_turn(number));
}

Case ReaderDomain::generate_sized(Random& random, Size size) const {
  constexpr int most_tries = 3000;
  for (int tries = 1;; ++tries) {
    StyledChooser chooser(growth(), random, lengths[size]);
    try {
      return make_valid(chooser);
    } catch (const InputError& error) {
      if (tries == most_tries) {
        throw Error("no valid case was found in " + std::to_string(most_tries) +
                    " tries. The last was refused: " + error.what());
      }
    }
    // A large try is dear. At the bottom, though, the smallest cases may be the invalid ones.
    if (tries % (size > 4 ? 4 : 24) == 0) size = size > 0 ? size - 1 : 4;
  }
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
    return generate_sized(random, 1);
  }
}

Bytes ReaderDomain::encode(std::string_view text) const {
  return Steering::bytes_of(record(read_, text).value_or(Recording()));
}

}  // namespace crosscheck
