#include "crosscheck/problems/othello/known_cases.hpp"

#include "crosscheck/problems/embedded.hpp"

namespace crosscheck::othello {

std::span<const Log> record_logs() {
  static const std::vector<Log> logs = read_stored(embedded_file("corpus/hard/games.in"), read_log);
  return logs;
}

std::vector<Log> hard_cases() { return {record_logs().begin(), record_logs().end()}; }

std::vector<Log> starters() {
  return read_stored(embedded_file("corpus/starters/15671.in"), read_log);
}

}  // namespace crosscheck::othello
