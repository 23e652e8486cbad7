#include "crosscheck/harness/choices/reader_domain.hpp"

#include <array>

#include "crosscheck/harness/choices/corner_chooser.hpp"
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

// Goes depth first through the tree of all choices.
class Odometer : public Chooser {
 public:
  struct TooMany {};

  explicit Odometer(std::uint64_t widest) : widest_(widest) {}

  long long suggest(const Range& range, long long /*unsteered*/) override {
    constexpr std::size_t most_choices = 200;
    const std::uint64_t span = static_cast<std::uint64_t>(range.most) - range.least;
    if (span > widest_ || next_ == most_choices) throw TooMany();
    if (next_ == path_.size()) path_.push_back({range.least, range.least, range.most, range.field});
    return path_[next_++].value;
  }

  // A repaired value has a branch of its own.
  void take(const Range& /*range*/, long long value) override {
    if (value != path_[next_ - 1].value) throw InputError({}, "this case comes elsewhere");
  }

  // False after the last branch.
  bool advance() {
    path_.resize(std::exchange(next_, 0));
    while (!path_.empty() && path_.back().value == path_.back().most) path_.pop_back();
    if (!path_.empty()) ++path_.back().value;
    return !path_.empty();
  }

 private:
  std::uint64_t widest_;
  Recording path_;
  std::size_t next_ = 0;
};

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
  std::call_once(surveyed_, [this] { growth_ = survey(make_); });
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

std::optional<Case> ReaderDomain::try_to_make(Chooser& chooser) const {
  try {
    return make_valid(chooser);
  } catch (const InputError&) {
    return std::nullopt;
  }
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
    if (std::optional<Case> made = try_to_make(chooser)) return made;
  }
  return std::nullopt;
}

std::optional<std::vector<Case>> ReaderDomain::all_cases(std::size_t most) const {
  const std::size_t most_dead_ends = 4 * most;
  Odometer odometer(most_dead_ends);
  std::vector<Case> cases;
  std::size_t dead_ends = 0;
  do {
    try {
      cases.push_back({make_(odometer)});
    } catch (const InputError&) {
      ++dead_ends;
    } catch (const Odometer::TooMany&) {
      return std::nullopt;
    }
    if (cases.size() > most || dead_ends > most_dead_ends) return std::nullopt;
  } while (odometer.advance());
  std::erase_if(cases, [this](const Case& each) { return !passes(promises_, each.text); });
  return cases;
}

Case ReaderDomain::generate_uniform(Random& random) const {
  constexpr int most_tries = 20;
  constexpr long long most_choices = 10'000'000;
  for (int tries = 0; tries < most_tries; ++tries) {
    UniformChooser chooser(random, std::nullopt, most_choices);
    if (std::optional<Case> made = try_to_make(chooser)) return std::move(*made);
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
  if (std::optional<Case> made = try_to_make(steering)) return std::move(*made);
  Random random(fingerprint({reinterpret_cast<const char*>(bytes.data()), bytes.size()}));
  return first_valid(nullptr, random, 1);
}

Bytes ReaderDomain::encode(std::string_view text) const {
  return Steering::bytes_of(record(read_, text).value_or(Recording()));
}

}  // namespace crosscheck
