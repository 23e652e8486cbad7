# These need Java, Node, Rust and a bubblewrap that works. `ctest -LE toolchains` leaves them out.
add_suite(toolchains)
target_sources(toolchains_tests PRIVATE ../hunt/doubling.cpp)
set_tests_properties(toolchains PROPERTIES LABELS toolchains)
