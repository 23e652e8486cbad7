// What a game has to know to find its cases among pasted words.
#pragma once

#include "crosscheck/harness/io/text/finder.hpp"
#include "crosscheck/problems/paste/tokens.hpp"

namespace crosscheck {

class Words;

// Lays a case out in the judge's format, and remembers where each piece came from.
class CaseBuilder {
 public:
  void append(std::string_view piece, Place origin);
  // For a space or a line feed, which follows the piece before it.
  void append(char separator) { text_ += separator; }

  // A piece must have been appended.
  PastedCase build() &&;

 private:
  struct Piece {
    std::size_t offset;
    Place origin;
  };

  [[nodiscard]] Place origin(Place place) const;

  std::string text_;
  std::vector<Piece> pieces_;
};

class PasteGrammar : public PasteReader {
 public:
  // It passes over titles, answers, comment marks and a count of cases.
  std::unique_ptr<Finder> finder(Lines& lines, std::size_t max_case_bytes) const final;

  // Whether a case or its answer could have this word.
  [[nodiscard]] virtual bool is_data(const Word& word) const = 0;

  // Whether the text holds something that could be part of a case, however mistyped. Such text is
  // read or refused, never skipped. Numbers that could only be a header need not count: see
  // Words::check_header.
  [[nodiscard]] virtual bool may_hold_case(Tokens text) const = 0;

  // These look at the words from the next one on, and there is at least one.

  // At the start of the text: whether the first integer counts cases instead of starting one.
  virtual bool starts_with_count(Words& words) const = 0;

  // Throws an InputError where the words leave a doubt. Whatever the strict reader would refuse
  // may be left to it.
  virtual PastedCase read_case(Words& words) const = 0;

  // After a case: how many words are an unlabelled answer and can be nothing else.
  virtual std::size_t answer_length(Words& words) const = 0;
};

}  // namespace crosscheck
