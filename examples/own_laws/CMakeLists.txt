# A property suite with a main of its own, for the problem of ../inversions.
cmake_minimum_required(VERSION 3.22)
project(own_laws LANGUAGES CXX)

find_package(crosscheck REQUIRED)
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_executable(suite main.cpp bounds_test.cpp ../inversions/inversions.cpp)
target_link_libraries(suite PRIVATE crosscheck::properties GTest::gtest rapidcheck)
