# These need every language. `ctest -LE toolchains` leaves them out.
add_suite(harness/toolchains)
set_tests_properties(toolchains PROPERTIES LABELS toolchains)
