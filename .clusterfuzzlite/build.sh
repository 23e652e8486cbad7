#!/bin/bash
# Runs in the root of the checkout. CMake reads $CXX, $CXXFLAGS and $LIB_FUZZING_ENGINE itself.
set -euo pipefail

# CMake keeps the flags that it first saw, and $WORK is kept from one sanitizer to the next.
build=${WORK:-build}/clusterfuzzlite
rm -rf "$build"
icu=$(pkg-config --variable=libdir icu-uc)
# The fuzzers run in another container, which has no libfmt and no ICU. They are built with
# libc++, which before version 20 hides std::jthread, while the system's ICU needs libstdc++.
# The build itself says which code gets coverage.
CXXFLAGS="$CXXFLAGS -DFMT_HEADER_ONLY -fexperimental-library -fno-sanitize=fuzzer-no-link" \
  LDFLAGS="${LDFLAGS:-} -Wl,--as-needed" \
  cmake -S . -B "$build" -G Ninja -DCROSSCHECK_FUZZ=ON -DCMAKE_CXX_FLAGS_RELEASE=-O2 \
  -DCMAKE_CXX_STANDARD_LIBRARIES=-l:libstdc++.so.6 \
  -DICU_UC_LIBRARY_RELEASE="$icu/libicuuc.a" -DICU_DATA_LIBRARY_RELEASE="$icu/libicudata.a"
cmake --build "$build" --target fuzzers

cp "$build"/fuzzers/* "$OUT"
# The paths stay, since an input may lie both among the seeds and among their regressions.
for seeds in corpus/fuzz/*/; do
  zip -qr "$OUT/$(basename "$seeds")_seed_corpus.zip" "$seeds"
done
