// Finding cases in lines. A finder keeps references to the arguments that it was made with.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/io/text/lines.hpp"
#include "crosscheck/harness/problem.hpp"

namespace crosscheck {

// A case rewritten in the judge's format, which remembers where each piece came from. So only the
// strict reader and the solvers judge a case, and their errors still point into the user's text.
class PastedCase {
 public:
  PastedCase(std::string text, std::function<Place(Place)> origin)
      : text_(std::move(text)), origin_(std::move(origin)) {}

  [[nodiscard]] const std::string& text() const { return text_; }

  // From a place in text() to the user's text.
  [[nodiscard]] Place origin(Place place) const { return origin_(place); }

  // reader(text()), with an InputError that points into the user's text.
  auto given_to(const auto& reader) const {
    try {
      return reader(text_);
    } catch (const InputError& error) {
      throw InputError(origin(error.place()), error.what());
    }
  }

 private:
  std::string text_;
  std::function<Place(Place)> origin_;
};

class Finder {
 public:
  virtual ~Finder() = default;
  virtual std::optional<PastedCase> next() = 0;
  [[nodiscard]] virtual std::vector<std::string> skipped() const { return {}; }

  // How many more cases the text may hold.
  [[nodiscard]] virtual std::size_t cases_left() const { return SIZE_MAX; }
  // The lines were moved past this many cases after the last one. Forgets what was read ahead.
  virtual void pass(std::size_t cases) = 0;
};

// For a problem that can tell its cases from the titles, answers and comments round them.
class PasteReader {
 public:
  virtual ~PasteReader() = default;
  virtual std::unique_ptr<Finder> finder(Lines& lines, std::size_t max_case_bytes) const = 0;
};

// For any other, where such things could be data: forgives only blanks and blank lines.
std::unique_ptr<Finder> plain_finder(const Problem& problem, Lines& lines);

}  // namespace crosscheck
