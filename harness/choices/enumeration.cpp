// A depth-first walk through the tree of choices.
#include "crosscheck/harness/choices/enumeration.hpp"

namespace crosscheck {
namespace {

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

}  // namespace

std::optional<std::vector<std::string>> all_texts(const Maker& make, std::size_t most) {
  const std::size_t most_dead_ends = 4 * most;
  Odometer odometer(most_dead_ends);
  std::vector<std::string> texts;
  std::size_t dead_ends = 0;
  do {
    try {
      texts.push_back(make(odometer));
    } catch (const InputError&) {
      ++dead_ends;
    } catch (const Odometer::TooMany&) {
      return std::nullopt;
    }
    if (texts.size() > most || dead_ends > most_dead_ends) return std::nullopt;
  } while (odometer.advance());
  return texts;
}

}  // namespace crosscheck
