// Drafts an input.format from examples.
#pragma once

#include <optional>
#include <span>
#include <string>

namespace crosscheck::format {

// Each piece is whole lines of a format. The layout with either set of bounds is a format that
// accepts every example, and stays one when the relations, and then the promises, are added.
struct Inferred {
  std::string layout;        // Up to and including `where`.
  std::string seen_bounds;   // The range seen, but lower for counts and what they bound.
  std::string wide_bounds;   // Up to the next power of ten.
  std::string relations;     // Such as u <= n.
  std::string promises;      // Such as sorted(a).
  std::string loose_bounds;  // As wide_bounds, but no length is tied to another value...
  std::string lengths;       // ...which these rules would do.
};

// Nothing if no layout fits them all. The examples have single spaces, and end in a line feed.
std::optional<Inferred> infer(std::span<const std::string> examples);

}  // namespace crosscheck::format
