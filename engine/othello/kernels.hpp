// The functions that the table of kernels is made of. Each needs its level of CPU.
#pragma once

#include "crosscheck/engine/othello.hpp"

namespace crosscheck::othello::engine {

namespace portable {
std::size_t read_tidy(std::string_view text, Log& log);
Ending replay(const Log& log, Rules rules);
void replay_many(std::span<const Log> logs, Rules rules, Ending* endings);
}  // namespace portable

namespace avx2 {
std::size_t read_tidy(std::string_view text, Log& log);
Bitboard flips(Position position, Square square);
Ending replay(const Log& log, Rules rules);
void replay_many(std::span<const Log> logs, Rules rules, Ending* endings);
}  // namespace avx2

namespace avx512 {
void replay_many(std::span<const Log> logs, Rules rules, Ending* endings);
}  // namespace avx512

}  // namespace crosscheck::othello::engine
