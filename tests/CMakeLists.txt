# Optimising the tests themselves costs more than it saves.
crosscheck_precompiled_header(test_headers <gtest/gtest.h>)
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE GTest::gtest)

function(test_settings target)
  crosscheck_compile_settings(${target})
  target_compile_options(${target} PRIVATE -O0)
  crosscheck_reuse_header(${target} test_headers)
  target_link_libraries(${target} PRIVATE GTest::gtest)
endfunction()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
test_settings(test_support)
crosscheck_expose_folder(test_support)
target_link_libraries(test_support PUBLIC
  crosscheck::problems crosscheck::cli GTest::gtest rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE CROSSCHECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes the program NAME_tests of the sources in `folder`, whose last part is NAME.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${folder}/*.cpp)
  cmake_path(GET folder FILENAME name)
  add_executable(${name}_tests ${sources})
  test_settings(${name}_tests)
  crosscheck_compile_by_folder(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  *_test.cpp CMakeLists.txt)
list(FILTER folders INCLUDE REGEX /)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
# The fuzzers bring the first, its parent the second, and the rest are projects of their own.
list(FILTER folders EXCLUDE REGEX "^fuzz/campaign$|/catalogue$|^packaging/")
foreach(folder IN LISTS folders)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  else()
    add_suite(${folder})
  endif()
endforeach()
