#include "crosscheck/harness/choices/recording.hpp"

#include <algorithm>
#include <unordered_map>

namespace crosscheck {
namespace {

class Replayer : public Chooser {
 public:
  Replayer(const Recording& edited, std::size_t most_choices, Chooser* filler)
      : edited_(edited), choices_left_(most_choices), filler_(filler) {}

  long long suggest(const Range& range, long long /*unsteered*/) override {
    if (choices_left_-- == 0) throw InputError({}, "the case has too many choices");
    const bool in_step = next_ < edited_.size() && edited_[next_].field == range.field;
    exact_ = exact_ && in_step;
    const bool found = in_step || catch_up(range.field);
    last_asked_ = range.field;
    if (found) return std::clamp(edited_[next_++].value, range.least, range.most);
    return filler_ == nullptr ? range.simplest() : filler_->suggest(range, range.simplest());
  }

  [[nodiscard]] bool was_exact() const { return exact_ && next_ == edited_.size(); }

 private:
  struct FieldIndex {
    std::size_t first;
    std::size_t count = 0;
    std::size_t missing_at = std::string::npos;  // Where the last search failed.
  };

  // Skips ahead to the next choice of the wanted field, over the rest of a list that has become
  // shorter. It gives up at a field that began before the wanted one, since that starts the next
  // turn of an enclosing loop.
  bool catch_up(Field wanted) {
    if (index_.empty()) {
      for (std::size_t i = 0; i < edited_.size(); ++i) {
        ++index_.try_emplace(edited_[i].field, FieldIndex{i}).first->second.count;
      }
    }
    const auto known = index_.find(wanted);
    if (known == index_.end() || known->second.missing_at == next_) return false;
    FieldIndex& own = known->second;
    std::size_t at = next_;
    while (at < edited_.size() && edited_[at].field == last_asked_) ++at;
    for (; at < edited_.size(); ++at) {
      if (edited_[at].field == wanted) {
        next_ = at;
        return true;
      }
      if (own.count > 1 && index_.at(edited_[at].field).first < own.first) break;
    }
    own.missing_at = next_;
    return false;
  }

  const Recording& edited_;
  std::size_t choices_left_;
  Chooser* filler_;
  std::size_t next_ = 0;
  Field last_asked_ = 0;
  bool exact_ = true;
  std::unordered_map<Field, FieldIndex> index_;
};

}  // namespace

bool is_simpler(long long a, long long b) {
  const auto size = [](long long value) { return value < 0 ? 0 - std::uint64_t(value) : value; };
  return size(a) != size(b) ? size(a) < size(b) : a > b;
}

bool is_simpler(const Recording& a, const Recording& b) {
  if (a.size() != b.size()) return a.size() < b.size();
  const auto [one, other] = std::ranges::mismatch(a, b, {}, &Choice::value, &Choice::value);
  return one != a.end() && is_simpler(one->value, other->value);
}

Maker maker_of_reader(std::function<void(Scanner&)> read, std::size_t most_bytes) {
  return [read = std::move(read), most_bytes](Chooser& chooser) {
    std::string text;
    Scanner out(chooser, text, most_bytes);
    read(out);
    return text;
  };
}

Maker maker_of_generator(std::function<std::string(Random&)> generate) {
  return [generate = std::move(generate)](Chooser& chooser) {
    Random random = Random(0).led_by(chooser);
    return generate(random);
  };
}

long long Recorder::suggest(const Range& range, long long unsteered) {
  return leader_ == nullptr ? unsteered : leader_->suggest(range, unsteered);
}

void Recorder::take(const Range& range, long long value) {
  choices.push_back({value, range.least, range.most, range.field});
}

std::optional<Recording> record(const std::function<void(Scanner&)>& read, std::string_view text) {
  Recorder recorder;
  try {
    Scanner in(text, recorder);
    read(in);
    in.end();
  } catch (const InputError&) {
    return std::nullopt;
  }
  return std::move(recorder.choices);
}

std::optional<Made> replay(const Maker& make, const Recording& edited, std::size_t most_choices,
                           Chooser* filler) {
  Replayer replayer(edited, most_choices, filler);
  Recorder recorder(&replayer);
  recorder.choices.reserve(edited.size());
  try {
    std::string text = make(recorder);
    return Made{std::move(text), std::move(recorder.choices), replayer.was_exact(),
                std::move(recorder.lists)};
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace crosscheck
