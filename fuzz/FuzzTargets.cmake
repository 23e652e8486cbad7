# crosscheck_add_fuzz_targets(NAME SOURCES file... [LIBRARIES library...])
#
# The sources define `crosscheck::Problem crosscheck_problem()`. For each METHOD of differential,
# choices, text, checker and batch this makes, in the current binary folder:
#
#   NAME-replays/METHOD   Runs the files and folders that it is given. Target NAME_replays.
#   NAME-fuzzers/METHOD   The libFuzzer program, if the compiler has libFuzzer. Target NAME_fuzzers.
#   NAME-fuzz             A script that runs a campaign over the fuzzers, with the seeds in
#                         corpus/NAME/METHOD of the current source folder.
#
# ProblemObjects.cmake has to be included too.

include_guard(GLOBAL)

function(_crosscheck_fuzz_programs name suffix)
  set(objects ${name}_${suffix}_objects)
  _crosscheck_problem_objects(${objects} ${ARGN})
  target_link_libraries(${objects} PUBLIC crosscheck::fuzz)
  add_custom_target(${name}_${suffix}s)

  foreach(method differential choices text checker batch)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_${method}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT [[
#include "crosscheck/fuzz/target.hpp"
crosscheck::Problem crosscheck_problem();
crosscheck::fuzz::Target crosscheck::fuzz::target() { return {@method@(), {crosscheck_problem()}}; }
]])
    set(program ${name}_${method}_${suffix})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE ${objects})
    set_target_properties(${program} PROPERTIES CXX_SCAN_FOR_MODULES OFF
      OUTPUT_NAME ${method} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}-${suffix}s)
    add_dependencies(${name}_${suffix}s ${program})
  endforeach()
endfunction()

function(crosscheck_add_fuzz_targets name)
  _crosscheck_fuzz_programs(${name} replay ${ARGN})

  set(CMAKE_REQUIRED_FLAGS -fsanitize=fuzzer,address,undefined)
  check_cxx_source_compiles(
    "extern \"C\" int LLVMFuzzerTestOneInput(const char*, unsigned long) { return 0; }"
    CROSSCHECK_HAS_LIBFUZZER)
  if(NOT CROSSCHECK_HAS_LIBFUZZER)
    message(STATUS "${name}: no fuzzers, since they need Clang and its runtime libraries")
    return()
  endif()
  _crosscheck_sanitizer_options(options fuzzer,address,undefined)
  _crosscheck_fuzz_programs(${name} fuzzer ${ARGN} INSTRUMENT ${options})

  # The hooks of harness/fuzzing/runtime/hooks.cpp hear the comparisons before libFuzzer does.
  set(wrapped cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8 switch)
  list(TRANSFORM wrapped PREPEND __sanitizer_cov_trace_)
  list(APPEND wrapped bcmp memcmp strcmp strncmp strcasecmp strstr)
  list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
  foreach(method differential choices)
    target_link_options(${name}_${method}_fuzzer PRIVATE ${wrapped} LINKER:-u,crosscheck_trace_into)
  endforeach()

  # An installed package has the campaign beside this file, and a source tree in the harness.
  set(campaign ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_campaign.py)
  if(NOT EXISTS ${campaign})
    set(campaign ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../harness/fuzzing/run_campaign.py)
  endif()
  file(GENERATE OUTPUT ${name}-fuzz CONTENT "#!/bin/sh
here='${CMAKE_CURRENT_BINARY_DIR}'
cat \"$here/${name}_fuzzer_objects.warning\" >&2
CROSSCHECK_FUZZ_COMMAND=${name}-fuzz exec python3 '${campaign}' \\
  --programs \"$here/${name}-fuzzers\" --seeds '${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name}' \\
  --out \"$here/${name}-campaign\" \"$@\"
" FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endfunction()
