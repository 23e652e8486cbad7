crosscheck_layer(engine)
target_link_libraries(crosscheck_engine PUBLIC crosscheck::judge)

# Unrolling is only a hint, which a sanitizer may keep the compiler from following.
target_compile_options(crosscheck_engine PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-pass-failed>)
