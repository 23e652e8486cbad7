cmake_minimum_required(VERSION 3.22)
project(crosscheck VERSION 1.1.0 LANGUAGES CXX
  DESCRIPTION "Verified answers, test sets and counterexamples for judge problems")

option(CROSSCHECK_TESTS "Build the test suites and the fuzz targets" OFF)
option(CROSSCHECK_FUZZ "Build the libFuzzer programs; use the fuzz preset" OFF)
option(CROSSCHECK_BENCHMARKS "Build the benchmarks" OFF)
option(CROSSCHECK_UNITY "Compile the larger layers a folder at a time" ON)
option(CROSSCHECK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
if(PROJECT_IS_TOP_LEVEL)
  # Only its detector is used, and loading the shared library would slow every start. The other two
  # stay shared: linking one of them statically copies 30 MB of tables, to the file or at each start.
  find_library(ICU_I18N_LIBRARY_RELEASE NAMES libicui18n.a icui18n)
endif()
find_package(ICU REQUIRED COMPONENTS i18n uc data)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

include(cmake/Layers.cmake)

if(CROSSCHECK_TESTS OR CROSSCHECK_FUZZ)
  enable_testing()
endif()

foreach(layer judge reference engine harness problems cli)
  add_subdirectory(${layer})
endforeach()

# The tool builds without the test libraries; the property library is then left out.
if(CROSSCHECK_TESTS)
  set(need REQUIRED)
else()
  set(need QUIET)
endif()
find_package(GTest ${need})
find_package(rapidcheck ${need})
if(GTest_FOUND AND rapidcheck_FOUND)
  add_subdirectory(properties/library)
endif()

if(CROSSCHECK_TESTS)
  add_subdirectory(properties/laws)
  add_subdirectory(tests)
endif()
add_subdirectory(fuzz)
if(CROSSCHECK_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(tools)
endif()
add_subdirectory(packaging)
