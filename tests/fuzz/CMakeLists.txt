add_suite(fuzz)
target_link_libraries(fuzz_tests PRIVATE crosscheck::fuzz)

# The campaign starts the tool again, so these tests need the real one.
add_test(NAME fuzz_command COMMAND python3 -B -m unittest command_test
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(fuzz_command PROPERTIES ENVIRONMENT TOOL=$<TARGET_FILE:crosscheck>)
