// Tells data from what people put around it. It only proposes: Words decides what may be skipped.
#pragma once

#include <vector>

#include "crosscheck/problems/paste/grammar.hpp"

namespace crosscheck {

enum class Role {
  data,    // One line of a case. Also whatever is nothing else, for the reader to refuse.
  title,   // Stands between cases.
  remark,  // A title that may also stand within a case: a label, or a line behind a comment mark.
  // The rest may stand anywhere.
  marks,
  fence,
  code,
  comment,
  answer,
};

struct LinePart {
  Role role;
  std::vector<Token> tokens;
};

// Only punctuation is in none of the parts.
std::vector<LinePart> split_parts(std::vector<Token> line, const PasteGrammar& grammar);

// As in "#1", "2." and "(3)": how many tokens at the start are such a number.
std::size_t numbering_length(Tokens text);

}  // namespace crosscheck
