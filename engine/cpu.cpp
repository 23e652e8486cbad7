#include "crosscheck/engine/cpu.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cpu {

Level best_level() { return portable; }

Level choose_level(std::string_view name, Level best) {
  if (name.empty()) return best;
  const std::size_t level =
      std::find(level_names.begin(), level_names.end(), name) - level_names.begin();
  if (level <= best) return static_cast<Level>(level);

  std::string message = "CROSSCHECK_KERNEL is " + excerpt(name);
  message += level == level_names.size() ? ", which is no kernel" : ", which this CPU cannot run";
  message += "; choose from:";
  for (std::size_t usable = 0; usable <= best; ++usable) (message += ' ') += level_names[usable];
  throw std::runtime_error(message);
}

Level selected_level() {
  const char* name = std::getenv("CROSSCHECK_KERNEL");
  return choose_level(name == nullptr ? "" : name, best_level());
}

}  // namespace crosscheck::cpu
