// How a reader or a solver refuses an input.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace crosscheck {

// A place in a text. Lines and columns count from 1.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;
};

class InputError : public std::runtime_error {
 public:
  InputError(Place place, const std::string& cause) : std::runtime_error(cause), place_(place) {}

  [[nodiscard]] Place place() const { return place_; }

  // "FILE:LINE:COLUMN: cause"
  [[nodiscard]] std::string message(std::string_view file) const;

 private:
  Place place_;
};

}  // namespace crosscheck
