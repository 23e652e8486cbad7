#include "crosscheck/harness/choices/growth.hpp"

#include <map>

namespace crosscheck {
namespace {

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

// Starts a case whose lists are as short as can be, to see how long they might have been.
class RoomProbe : public Chooser {
 public:
  // Each single number is at its highest or its lowest. That of `exception` is the other way.
  RoomProbe(const Maker& make, const Growth& growth, bool is_high, std::optional<Field> exception)
      : growth_(growth), is_high_(is_high), exception_(exception) {
    try {
      make(*this);
    } catch (const InputError&) {
      return;  // What came before the dead end still holds.
    }
  }

  long long suggest(const Range& range, long long unsteered) override {
    constexpr int most_choices = 100;
    if (++taken_ > most_choices) throw InputError({}, "the probe has seen enough");
    if (growth_.counts.contains(range.field)) {
      room.try_emplace(range.field, range.most);
      return range.least;
    }
    if (range.kind != Range::Kind::number || range.length > 1 ||
        growth_.loops.contains(range.field)) {
      return unsteered;
    }
    singles.insert(range.field);
    return is_high_ != (range.field == exception_) ? range.most : range.least;
  }

  // Whether a count that both have met has more room here.
  [[nodiscard]] bool exceeds(const RoomProbe& other) const {
    return std::ranges::any_of(other.room, [&](const auto& each) {
      const auto own = room.find(each.first);
      return own != room.end() && own->second > each.second;
    });
  }

  std::map<Field, long long> room;
  Fields singles;

 private:
  const Growth& growth_;
  bool is_high_;
  std::optional<Field> exception_;
  int taken_ = 0;
};

// Small cases show neither the largest count, nor which other values limit it.
void find_bounds(const Maker& make, Growth& growth) {
  const RoomProbe high(make, growth, true, {});
  const RoomProbe low(make, growth, false, {});
  for (const auto& [field, most] : high.room) {
    growth.largest_count = std::max(growth.largest_count, most);
  }
  if (!high.exceeds(low)) return;
  for (const Field field : high.singles) {
    if (high.exceeds({make, growth, true, field}) ||
        RoomProbe(make, growth, false, field).exceeds(low)) {
      growth.bounds.insert(field);
    }
  }
}

}  // namespace

Growth survey(const Maker& make) {
  constexpr int surveys = 40;
  constexpr std::size_t enough_choices = 100'000;
  Growth growth;
  Random random(0);
  for (std::size_t round = 0, seen = 0; round < surveys && seen < enough_choices; ++round) {
    UniformChooser chooser(random, round % 4 * 3, 300 + seen % 2 * enough_choices);
    Surveyor recorder(chooser);
    try {
      make(recorder);
      learn_growth(make, recorder, growth);
    } catch (const InputError&) {
      // The lists up to a dead end tell as much as any, and some formats have many dead ends.
      if (!recorder.lists.empty()) learn_growth(make, recorder, growth);
      if (recorder.choices.size() < enough_choices) continue;
    }
    seen += recorder.choices.size();
  }
  find_bounds(make, growth);
  return growth;
}

}  // namespace crosscheck
