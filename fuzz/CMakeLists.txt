crosscheck_layer(fuzz EXCEPT "^targets/")
target_link_libraries(crosscheck_fuzz PUBLIC crosscheck::harness)
# A program takes one of these two from the library and leaves the other.
crosscheck_compile_by_folder(crosscheck_fuzz libfuzzer.cpp replay.cpp)
crosscheck_reuse_header(crosscheck_fuzz crosscheck_headers)
# Only the fuzzers of FuzzTargets.cmake take this from the library.
set(hooks ${PROJECT_SOURCE_DIR}/harness/fuzzing/runtime/hooks.cpp)
target_sources(crosscheck_fuzz PRIVATE ${hooks})
set_source_files_properties(${hooks} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS CROSSCHECK_BESIDE_LIBFUZZER COMPILE_OPTIONS "-fno-sanitize=all;-fno-builtin")

file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/targets targets/*.cpp)
list(TRANSFORM targets REPLACE "\\.cpp$" "")
set(seeds ${PROJECT_SOURCE_DIR}/corpus/fuzz)

foreach(name IN LISTS targets)
  add_library(${name}_target OBJECT EXCLUDE_FROM_ALL targets/${name}.cpp)
  crosscheck_compile_settings(${name}_target)
  crosscheck_reuse_header(${name}_target crosscheck_headers)
  target_link_libraries(${name}_target PUBLIC crosscheck::fuzz crosscheck::problems)
endforeach()

# Builds the target NAME as KINDs/NAME, as a part of the CMake target KINDs.
function(add_program name kind)
  add_executable(${name}_${kind})
  target_link_libraries(${name}_${kind} PRIVATE ${ARGN} ${name}_target)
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

# Compiles the sources of those folders or files once more, with coverage and sanitizers. A fuzzer
# links these objects ahead of the libraries, and so takes nothing from the libraries' own copies.
# All else stays as it is: the reference and the generators would take most of a run under the
# sanitizers, and libFuzzer reads every counter after every run. The asan preset checks the rest.
function(add_instrumented name)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  add_library(${name} OBJECT ${sources})
  crosscheck_compile_settings(${name})
  target_compile_options(${name} PRIVATE ${instrument})
  target_link_libraries(${name} PRIVATE crosscheck::problems)
endfunction()

if(CROSSCHECK_FUZZ)
  set(engine -fsanitize=fuzzer)
  if(DEFINED ENV{LIB_FUZZING_ENGINE})
    separate_arguments(engine UNIX_COMMAND $ENV{LIB_FUZZING_ENGINE})
  endif()
  # ClusterFuzzLite chooses the sanitizer itself.
  if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize=)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  endif()
  set(instrument ${sanitizers} -fsanitize=fuzzer-no-link -gline-tables-only)

  add_instrumented(fuzzed_judge judge/*.cpp)
  add_instrumented(fuzzed_engine engine/*.cpp engine/*/*.cpp)
  add_instrumented(fuzzed_games problems/*/exported/*.cpp problems/*/bulk.cpp problems/*/paste.cpp
    problems/paste/*.cpp)
  add_instrumented(fuzzed_io harness/io/*.cpp harness/io/text/*.cpp)
  add_instrumented(fuzzed_format harness/format/*.cpp harness/format/laws/*.cpp harness/choices/*.cpp)
  foreach(part games io format)
    crosscheck_compile_by_folder(fuzzed_${part} bulk.cpp paste.cpp)
    target_compile_options(fuzzed_${part} PRIVATE -O1)
  endforeach()
  # Tracing comparisons helps to guess words. In a game's loops it only costs time.
  foreach(part judge engine games)
    target_compile_options(fuzzed_${part} PRIVATE
      -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth -Wno-pass-failed)
  endforeach()

  add_custom_target(fuzzers)
  foreach(name IN LISTS targets)
    set(parts fuzzed_judge fuzzed_engine fuzzed_games fuzzed_io)
    if(name STREQUAL input_format)
      set(parts fuzzed_judge fuzzed_format)
    endif()
    add_program(${name} fuzzer ${parts} ${engine} ${sanitizers})
  endforeach()
  add_dictionary(marble_text pasted marble)
  add_dictionary(othello_text pasted othello)
  add_dictionary(batch pasted marble othello)
  add_dictionary(checker marble othello)

  add_subdirectory(${PROJECT_SOURCE_DIR}/tests/fuzz/campaign tests)
endif()
