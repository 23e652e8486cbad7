cmake_minimum_required(VERSION 3.22)
project(crosscheck VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Verified answers, test sets and counterexamples for judge problems")

option(CROSSCHECK_TESTS "Build the test suites and the fuzz targets" OFF)
option(CROSSCHECK_BENCHMARKS "Build the benchmarks" OFF)
option(CROSSCHECK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

include(cmake/Layers.cmake)

foreach(layer judge reference engine harness problems cli)
  add_subdirectory(${layer})
endforeach()

find_package(GTest QUIET)
find_package(rapidcheck QUIET)
if(GTest_FOUND AND rapidcheck_FOUND AND EXISTS ${PROJECT_SOURCE_DIR}/properties/library)
  add_subdirectory(properties/library)
endif()

if(CROSSCHECK_TESTS)
  enable_testing()
  add_subdirectory(properties)
endif()
foreach(folder fuzz bench tools)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
