// How a problem lets users ask `gen` for one kind of case.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/random.hpp"

namespace crosscheck {

// Both functions may be called from several threads at once.
struct Request {
  // One short try at a valid case of the kind.
  std::function<std::optional<std::string>(Random&)> attempt;
  // Whether a valid case is of the kind.
  std::function<bool(std::string_view input)> is_met_by;
};

class Requests {
 public:
  struct Option {
    std::string name;   // "--size"
    std::string value;  // "ROWSxCOLS"
    std::string help;
  };
  // What the user typed, by Option::name.
  using Values = std::map<std::string, std::string>;

  std::vector<Option> options;
  // There is at least one value. Throws an Error if one is malformed, or no case can meet them.
  std::function<Request(const Values&)> read;
};

}  // namespace crosscheck
