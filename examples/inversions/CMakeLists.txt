cmake_minimum_required(VERSION 3.22)
project(inversions LANGUAGES CXX)
enable_testing()

find_package(crosscheck REQUIRED)
crosscheck_add_problem(inversions inversions.cpp)
