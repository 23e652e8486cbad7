# libFuzzer needs Clang, and the unversioned `clang++` of Debian 12 is too old for its own standard
# library. CXX or CMAKE_CXX_COMPILER overrides this choice.
if(NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  find_program(CROSSCHECK_CLANG NAMES clang++-19 clang++-20 clang++-21 clang++-18 clang++-17)
  if(CROSSCHECK_CLANG)
    set(CMAKE_CXX_COMPILER ${CROSSCHECK_CLANG})
  endif()
endif()
