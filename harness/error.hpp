#pragma once

#include <stdexcept>

namespace crosscheck {

// Something that the user can put right: bad usage, or a file that cannot be read or written. The
// message is printed as it is, so other people's text in it must be escaped.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace crosscheck
