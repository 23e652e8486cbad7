# The tests that need libFuzzer. fuzz/CMakeLists.txt adds this folder.

# Its UBSan is not fatal, which a campaign has to see through.
add_executable(faulty_fuzzer faulty.cpp)
crosscheck_compile_settings(faulty_fuzzer)
target_compile_options(faulty_fuzzer PRIVATE ${instrument} -fsanitize-recover=undefined)
target_link_options(faulty_fuzzer PRIVATE ${instrument} -fsanitize=fuzzer)

foreach(suite confirming findings lifecycle targets)
  add_test(NAME fuzz_${suite} COMMAND python3 -B -m unittest ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(fuzz_${suite} PROPERTIES
    ENVIRONMENT "FAULTY=$<TARGET_FILE:faulty_fuzzer>;FUZZERS=${PROJECT_BINARY_DIR}/fuzzers")
endforeach()
