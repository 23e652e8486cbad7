#pragma once

#include "crosscheck/harness/choices/recording.hpp"

namespace crosscheck {

// All the texts that `make` can give, the simplest first. Nothing if there may be more than `most`.
std::optional<std::vector<std::string>> all_texts(const Maker& make, std::size_t most);

}  // namespace crosscheck
