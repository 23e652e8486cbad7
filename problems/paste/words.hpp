// The words of a pasted input, without their decoration, with as much look-ahead as needed.
// All text that is skipped passes through here, and is refused if it may hold part of a case.
#pragma once

#include <deque>
#include <string_view>

#include "crosscheck/problems/paste/decoration.hpp"
#include "crosscheck/problems/paste/hash_lines.hpp"
#include "crosscheck/problems/paste/skipped.hpp"
#include "crosscheck/problems/paste/stated_numbers.hpp"

namespace crosscheck {

class Words {
 public:
  Words(Lines& lines, const PasteGrammar& grammar, std::size_t max_case_bytes)
      : lines_(lines), grammar_(grammar), max_case_bytes_(max_case_bytes) {}

  // Null past the end. The word stays valid until it is taken.
  const Word* peek(std::size_t ahead = 0);
  // There must be one.
  Word take();
  // Spelt as the judge spells it. Anything else throws an InputError that names `what`.
  Word take_integer(int least, int most, std::string_view what);
  // Takes words that are no part of a case, and notes them as `what`.
  void skip(std::size_t count, std::string_view what);

  // Takes the rest of a line that is not data.
  void skip_title();
  // Within a case: takes the remarks that come next, and the rest of a title that began with data.
  void skip_remarks();

  // For a case that has no header of its own and began at `start`: throws an InputError if the text
  // that was skipped before it states another one.
  void check_header(Place start, const std::vector<std::size_t>& header, int least, int most) const;

  // Role::data, title or remark; data past the end.
  Role role(std::size_t ahead = 0);
  bool is_integer(std::size_t ahead);
  bool ends_line(std::size_t ahead);
  // How many words the line has from that one on; 0 past the end.
  std::size_t left_on_line(std::size_t ahead = 0);

  // Of the next word, or just behind the last one.
  Place place();
  // The next word in quotes, or "the end of the input".
  std::string name_of_next();
  // 0 if the next word is on the line of the last one taken, 1 on the line below, and so on.
  std::size_t lines_to_next();

  // Reading more than the size limit since the last call throws an InputError.
  void start_case();
  // For lines that were moved: drops the words that were read ahead.
  void forget_ahead() { ahead_.clear(); }

  [[nodiscard]] const Skipped& skipped() const { return skipped_; }

 private:
  struct Entry {
    Token word;
    Role role;
    std::size_t line;  // As if each line within a string literal stood by itself.
    std::size_t left_on_line;
  };

  bool read_line();
  void pass_over(const LinePart& part);

  HashLines lines_;
  const PasteGrammar& grammar_;
  std::size_t max_case_bytes_;
  std::size_t case_bytes_ = 0;
  std::deque<Entry> ahead_;
  std::size_t line_ = 0;
  std::size_t line_of_last_ = 0;
  Place behind_last_;
  StatedNumbers stated_;
  Skipped skipped_;
};

}  // namespace crosscheck
