# crosscheck_add_problem(NAME source... [LIBRARIES library...])
#
# The sources define `crosscheck::Problem crosscheck_problem()`. This makes, in the current binary
# folder:
#
#   NAME              The command-line tool.
#   NAME-properties   The property suite, which is also a CTest test.
#   NAME-fuzz         The fuzzing campaign, with the programs of crosscheck_add_fuzz_targets.

include_guard(GLOBAL)

function(_crosscheck_add_program name objects main library)
  add_executable(${name} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mains/${main})
  target_link_libraries(${name} PRIVATE ${objects} ${library})
  set_target_properties(${name} PROPERTIES CXX_SCAN_FOR_MODULES OFF)
endfunction()

function(crosscheck_add_problem name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  set(objects ${name}_problem)
  add_library(${objects} OBJECT ${arg_UNPARSED_ARGUMENTS})
  target_link_libraries(${objects} PUBLIC crosscheck::harness ${arg_LIBRARIES})
  set_target_properties(${objects} PROPERTIES CXX_SCAN_FOR_MODULES OFF)

  _crosscheck_add_program(${name} ${objects} tool.cpp crosscheck::cli)

  find_package(GTest QUIET)
  find_package(rapidcheck QUIET)
  if(TARGET crosscheck::properties AND GTest_FOUND AND rapidcheck_FOUND)
    _crosscheck_add_program(${name}-properties ${objects} properties.cpp crosscheck::properties)
    add_test(NAME ${name}-properties COMMAND ${name}-properties)
  else()
    message(WARNING "${name}: no property suite, since it needs GoogleTest and RapidCheck")
  endif()

  crosscheck_add_fuzz_targets(${name} SOURCES ${arg_UNPARSED_ARGUMENTS} LIBRARIES ${arg_LIBRARIES})
endfunction()
