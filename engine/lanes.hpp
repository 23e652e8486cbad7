// What lets one source serve several levels of CPU.
//
// A header with such code marks its functions CROSSCHECK_TARGET and keeps them in an unnamed
// namespace. Each kernel's file defines that macro, as one of the attributes below or as nothing,
// and so gets a private copy for its own instructions. No file needs a compiler flag, so no inline
// function that the linker may share holds an instruction that some CPU lacks.
#pragma once

#include <cstddef>
#include <cstring>

// cpu::best_level checks for exactly these features.
#define CROSSCHECK_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define CROSSCHECK_AVX512 \
  __attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi")))

namespace crosscheck::lanes {

template <class Lane, std::size_t Bytes>
struct VectorOf {
  using type [[gnu::vector_size(Bytes)]] = Lane;
};

// Operators work lane by lane. A comparison gives all ones in the lanes where it holds.
template <class Lane, std::size_t Bytes>
using Vector = typename VectorOf<Lane, Bytes>::type;

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are regrouped low byte first");

}  // namespace crosscheck::lanes
