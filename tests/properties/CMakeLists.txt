# Runs property suites as a user does: the project's own, and one for a problem with seeded faults.
add_executable(faulty_suite faulty/main.cpp)
test_settings(faulty_suite)
target_link_libraries(faulty_suite PRIVATE crosscheck::properties)

add_suite(properties)
target_link_libraries(properties_tests PRIVATE crosscheck::properties)
add_dependencies(properties_tests faulty_suite laws_tests)
target_compile_definitions(properties_tests PRIVATE
  FAULTY_SUITE="$<TARGET_FILE:faulty_suite>" LAWS_SUITE="$<TARGET_FILE:laws_tests>")
