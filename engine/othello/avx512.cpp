// The AVX2 kernel's source and width, since 256 games fill a block. AVX-512 adds twice the
// registers, and one instruction for any gate with three inputs.
#ifdef __x86_64__

#define CROSSCHECK_TARGET CROSSCHECK_AVX512
#include "crosscheck/engine/othello/kernels.hpp"
#include "crosscheck/engine/othello/sliced.hpp"

namespace crosscheck::othello::engine::avx512 {

void replay_many(std::span<const Log> logs, Rules rules, Ending* endings) {
  replay_sliced<32, avx2::replay>(logs, rules, endings);
}

}  // namespace crosscheck::othello::engine::avx512

#endif
