#include "emulated_avx512.hpp"

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/add.h>
#include <simde/x86/avx512/blend.h>
#include <simde/x86/avx512/cmpeq.h>
#include <simde/x86/avx512/cmpgt.h>
#include <simde/x86/avx512/loadu.h>
#include <simde/x86/avx512/permutexvar.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/setzero.h>
#include <simde/x86/avx512/sub.h>

#define CROSSCHECK_TARGET
#include "crosscheck/engine/marble/all_paths.hpp"

int crosscheck::test::emulated_all_paths(const marble::Board& board) {
  return marble::engine::try_all_paths(board);
}
