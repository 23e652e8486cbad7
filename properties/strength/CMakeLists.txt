# The tools that measure the other tests.
add_test(NAME strength COMMAND python3 -B -m unittest mutation_test coverage_test
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(strength PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tools)
