function(add_law_program name)
  add_executable(${name} ${ARGN})
  crosscheck_compile_settings(${name})
  target_link_libraries(${name} PRIVATE crosscheck::properties crosscheck::problems)
endfunction()

add_law_program(laws_tests laws_test.cpp marble_laws.cpp othello_laws.cpp)
crosscheck_compile_by_folder(laws_tests)
target_compile_definitions(laws_tests PRIVATE CROSSCHECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME laws COMMAND laws_tests --gtest_brief=1)

add_law_program(detection detection.cpp)
