#include "crosscheck/engine/cpu.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>

#include "crosscheck/judge/escape.hpp"

namespace crosscheck::cpu {

// The compiler's check also asks whether the operating system saves the wide registers. Here `&`
// in place of `&&` leaves no branch that only another CPU could take.
Level best_level() {
#ifdef __x86_64__
  __builtin_cpu_init();
  const auto all = [](auto... features) { return (std::size_t{features != 0} & ...); };
  const std::size_t has_avx2 =
      all(__builtin_cpu_supports("avx2"), __builtin_cpu_supports("bmi"),
          __builtin_cpu_supports("bmi2"), __builtin_cpu_supports("popcnt"));
  const std::size_t has_avx512 =
      all(has_avx2, __builtin_cpu_supports("avx512f"), __builtin_cpu_supports("avx512bw"),
          __builtin_cpu_supports("avx512vl"), __builtin_cpu_supports("avx512vbmi"));
  return static_cast<Level>(has_avx2 + has_avx512);
#else
  return portable;
#endif
}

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
