crosscheck_layer(fuzz EXCEPT "^targets/")
target_link_libraries(crosscheck_fuzz PUBLIC crosscheck::harness)
# A program takes one of these two from the library and leaves the other.
crosscheck_compile_by_folder(crosscheck_fuzz libfuzzer.cpp replay.cpp)
# Only the fuzzers of FuzzTargets.cmake take this from the library.
set(hooks ${PROJECT_SOURCE_DIR}/harness/fuzzing/runtime/hooks.cpp)
target_sources(crosscheck_fuzz PRIVATE ${hooks})
set_source_files_properties(${hooks} PROPERTIES
  COMPILE_DEFINITIONS CROSSCHECK_BESIDE_LIBFUZZER COMPILE_OPTIONS "-fno-sanitize=all;-fno-builtin")

file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/targets targets/*.cpp)
list(TRANSFORM targets REPLACE "\\.cpp$" "")
set(seeds ${PROJECT_SOURCE_DIR}/corpus/fuzz)

# Builds the target NAME as KINDs/NAME, as a part of the CMake target KINDs.
function(add_program name kind)
  add_executable(${name}_${kind} targets/${name}.cpp)
  crosscheck_compile_settings(${name}_${kind})
  target_link_libraries(${name}_${kind} PRIVATE ${ARGN} crosscheck::fuzz crosscheck::problems)
  set_target_properties(${name}_${kind} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${kind}s)
  add_dependencies(${kind}s ${name}_${kind})
endfunction()

# Joins the named parts into the dictionary of the target NAME.
function(add_dictionary name)
  foreach(part IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS dictionaries/${part}.dict)
    file(READ dictionaries/${part}.dict part_words)
    string(APPEND words "${part_words}")
  endforeach()
  file(WRITE ${PROJECT_BINARY_DIR}/fuzzers/${name}.dict "${words}")
endfunction()

if(CROSSCHECK_TESTS)
  add_custom_target(replays)
  foreach(name IN LISTS targets)
    add_program(${name} replay)
    add_test(NAME replay_${name} COMMAND ${name}_replay ${seeds}/${name})
  endforeach()
endif()

if(CROSSCHECK_FUZZ)
  set(engine -fsanitize=fuzzer)
  if(DEFINED ENV{LIB_FUZZING_ENGINE})
    separate_arguments(engine UNIX_COMMAND $ENV{LIB_FUZZING_ENGINE})
  endif()
  # Tracing comparisons helps to guess words. In a game's loops it only costs time.
  set(edges_only -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
  foreach(layer judge engine exported)
    target_compile_options(crosscheck_${layer} PRIVATE ${edges_only})
  endforeach()
  target_compile_options(crosscheck_harness PRIVATE
    -fsanitize-coverage-allowlist=${CMAKE_CURRENT_SOURCE_DIR}/guided_harness.txt)
  # The reference, the generators and the comparisons would take most of a run under the sanitizers,
  # and the features say more than their paths. The asan preset checks them, on the corpus too.
  foreach(layer reference problems fuzz)
    target_compile_options(crosscheck_${layer} PRIVATE -fno-sanitize=all)
  endforeach()
  separate_arguments(sanitizers UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
  get_target_property(explored crosscheck_problems SOURCES)
  list(FILTER explored INCLUDE REGEX "bulk|paste")
  list(TRANSFORM explored PREPEND ${PROJECT_SOURCE_DIR}/problems/)
  set_property(SOURCE ${explored} TARGET_DIRECTORY crosscheck_problems
    APPEND PROPERTY COMPILE_OPTIONS ${sanitizers} ${edges_only})

  add_custom_target(fuzzers)
  foreach(name IN LISTS targets)
    add_program(${name} fuzzer ${engine})
  endforeach()
  add_dictionary(marble_text pasted marble)
  add_dictionary(othello_text pasted othello)
  add_dictionary(batch pasted marble othello)
  add_dictionary(checker marble othello)

  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/fuzz/campaign tests)
endif()
