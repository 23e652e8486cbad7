add_suite(engine)
target_link_options(engine_tests PRIVATE LINKER:--wrap=_Znwm)  # See allocations.cpp.

# SIMDe, a header-only library, runs the AVX-512 source on any CPU. It is slow unless optimised.
find_path(SIMDE_INCLUDE_DIR simde/x86/avx512.h REQUIRED)
target_include_directories(engine_tests SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
set_source_files_properties(emulated_avx512.cpp PROPERTIES COMPILE_OPTIONS "-O1;-Wno-psabi")
