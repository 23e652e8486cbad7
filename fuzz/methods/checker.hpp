// The bytes of the checker method: a length, that many bytes for Problem::decode, and the output.
#pragma once

#include "crosscheck/fuzz/target.hpp"

namespace crosscheck::fuzz {

struct Submission {
  Submission(const Problem& problem, Data data);

  Data encoded_input;
  std::string input;
  std::string_view output;
};

}  // namespace crosscheck::fuzz
