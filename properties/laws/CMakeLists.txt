add_executable(laws_tests laws_test.cpp marble_laws.cpp marble_model.cpp othello_laws.cpp
  othello_model.cpp)
crosscheck_compile_settings(laws_tests)
crosscheck_compile_by_folder(laws_tests)
crosscheck_reuse_header(laws_tests crosscheck_headers)
target_link_libraries(laws_tests PRIVATE crosscheck::properties crosscheck::problems)
target_compile_definitions(laws_tests PRIVATE CROSSCHECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME laws COMMAND laws_tests --gtest_brief=1)
