// The choices that made a case, and how an edited list of them makes another.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

struct Choice {
  [[nodiscard]] long long simplest() const { return Range{least, most}.simplest(); }
  [[nodiscard]] bool is_simplest() const { return value == simplest(); }

  long long value;
  long long least;
  long long most;
  Field field;
};

using Recording = std::vector<Choice>;

// From the simplest on, values go 0, 1, -1, 2, -2 and so on.
bool is_simpler(long long a, long long b);
// Shortlex order: the shorter one is simpler, or else the one whose first different value is.
bool is_simpler(const Recording& a, const Recording& b);

// Makes a case from the chooser's choices. Throws an InputError if they lead to none.
using Maker = std::function<std::string(Chooser&)>;

// These keep a copy of the function.
Maker maker_of_reader(std::function<void(Scanner&)> read, std::size_t most_bytes);
Maker maker_of_generator(std::function<std::string(Random&)> generate);

// Writes down the choices and the lists that go through it. `leader`, if any, makes the choices.
class Recorder : public Chooser {
 public:
  explicit Recorder(Chooser* leader = nullptr) : leader_(leader) {}

  long long suggest(const Range& range, long long unsteered) override;
  void take(const Range& range, long long value) override;
  void take_list(const ListSpan& list) override { lists.push_back(list); }

  Recording choices;
  std::vector<ListSpan> lists;

 private:
  Chooser* leader_;
};

// Nothing if the reader refuses the text.
std::optional<Recording> record(const std::function<void(Scanner&)>& read, std::string_view text);

struct Made {
  std::string text;
  Recording choices;
  bool exact;  // Whether each choice was used, and no other was needed.
  std::vector<ListSpan> lists;
};

// Makes the case that is nearest to the edited choices: values move into their bounds, choices that
// are left over are passed by, and missing ones come from `filler` or are the simplest. Nothing if
// they lead to no case within `most_choices`.
std::optional<Made> replay(const Maker& make, const Recording& edited, std::size_t most_choices,
                           Chooser* filler = nullptr);

}  // namespace crosscheck
