#include "crosscheck/problems/paste/grammar.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "crosscheck/problems/paste/words.hpp"

namespace crosscheck {
namespace {

class PasteFinder : public Finder {
 public:
  PasteFinder(const PasteGrammar& grammar, Lines& lines, std::size_t max_case_bytes)
      : grammar_(grammar), words_(lines, grammar, max_case_bytes) {}

  std::optional<PastedCase> next() override {
    words_.start_case();
    skip_to_case();
    if (found_ == 0 && words_.is_integer(0) && grammar_.starts_with_count(words_)) {
      read_count();
      skip_to_case();
    }
    if (words_.peek() == nullptr) {
      if (count_ && found_ < *count_) throw miscount(fmt::format("the input holds {}", found_));
      return std::nullopt;
    }
    if (count_ == found_)
      throw miscount(fmt::format("more follows on line {}", words_.place().line));
    ++found_;
    return grammar_.read_case(words_);
  }

  [[nodiscard]] std::vector<std::string> skipped() const override {
    return words_.skipped().notes();
  }

  [[nodiscard]] std::size_t cases_left() const override {
    return count_.value_or(SIZE_MAX) - found_;
  }

  void pass(std::size_t cases) override {
    found_ += cases;
    words_.forget_ahead();
  }

 private:
  void skip_to_case() {
    while (words_.peek() != nullptr) {
      if (const std::size_t answer = found_ > 0 ? grammar_.answer_length(words_) : 0; answer > 0) {
        words_.skip(answer, "an answer");
      } else if (words_.role() != Role::data) {
        words_.skip_title();
      } else {
        return;
      }
    }
  }

  void read_count() {
    count_place_ = words_.place();
    count_ = words_.peek()->integer_in(1, std::numeric_limits<int>::max());
    if (!count_) {
      throw InputError(count_place_, words_.name_of_next() + " is no count of cases");
    }
    words_.skip(1, "a count of cases");
  }

  [[nodiscard]] InputError miscount(std::string_view fact) const {
    return {count_place_,
            fmt::format("this number gives the count of cases as {}, but {}", *count_, fact)};
  }

  const PasteGrammar& grammar_;
  Words words_;
  std::size_t found_ = 0;
  std::optional<std::size_t> count_;
  Place count_place_;
};

}  // namespace

void CaseBuilder::append(std::string_view piece, Place origin) {
  pieces_.push_back({text_.size(), origin});
  text_ += piece;
}

PastedCase CaseBuilder::build() && {
  std::string text = text_;
  return {std::move(text), [built = std::move(*this)](Place place) { return built.origin(place); }};
}

Place CaseBuilder::origin(Place place) const {
  std::size_t offset = 0;
  for (std::size_t line = 1; line < place.line && offset < text_.size(); ++line) {
    offset = std::min(text_.find('\n', offset), text_.size()) + 1;
  }
  offset += place.column - 1;
  const auto piece = std::find_if(pieces_.rbegin(), pieces_.rend(),
                                  [&](const Piece& each) { return each.offset <= offset; });
  return {piece->origin.line, piece->origin.column + (offset - piece->offset)};
}

std::unique_ptr<Finder> PasteGrammar::finder(Lines& lines, std::size_t max_case_bytes) const {
  return std::make_unique<PasteFinder>(*this, lines, max_case_bytes);
}

}  // namespace crosscheck
