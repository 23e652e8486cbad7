#include "crosscheck/judge/input_error.hpp"

#include "crosscheck/judge/escape.hpp"

namespace crosscheck {

std::string InputError::message(std::string_view file) const {
  return escaped(file) + ':' + std::to_string(place_.line) + ':' + std::to_string(place_.column) +
         ": " + what();
}

}  // namespace crosscheck
