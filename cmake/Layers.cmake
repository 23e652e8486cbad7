# The source root is on no include path. Each layer has an include folder of its own that shows only
# that layer, as "crosscheck/LAYER/...", so code can include only the layers that it links.

function(crosscheck_compile_settings target)
  set_target_properties(${target} PROPERTIES
    CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${CROSSCHECK_WERROR}>:-Werror>)
  # A project that fetches this one may have no build type.
  target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
endfunction()

# Shows the current source folder to `target` and to whatever links it.
function(crosscheck_expose_folder target)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE / - view ${folder})
  set(view ${PROJECT_BINARY_DIR}/include/${view})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${view}/crosscheck/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/crosscheck/${folder} SYMBOLIC)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${view}>)
endfunction()

# Compiles the sources of each folder as one unit, but for those named after `target`. Most of the
# time for a small file goes into the standard headers, so this makes a cold build much faster. The
# names within a folder then have to be unique, also in unnamed namespaces.
function(crosscheck_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${CROSSCHECK_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source FILENAME name)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "folder_${folder}" group)
    if(NOT name IN_LIST ARGN)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# crosscheck_precompiled_header(NAME header...)
# Makes a target that only holds a precompiled header, since reading the libraries' headers takes
# up to half of a unit's time. GCC gains little by it. Builds with a sanitizer go without, as their
# units differ in optimisation, and they still show an #include that is missing. Name none of our
# own headers: they would count as the system's, which get no warnings and no coverage.
function(crosscheck_precompiled_header name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  crosscheck_compile_settings(${name})
  target_link_libraries(${name} PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
  target_precompile_headers(${name} PRIVATE
    <algorithm> <chrono> <deque> <filesystem> <fstream> <functional> <map> <mutex> <set> <span>
    <sstream> <thread> <unordered_set> <fmt/format.h> <fmt/ranges.h> <nlohmann/json.hpp> ${ARGN})
endfunction()

function(crosscheck_reuse_header target name)
  if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize=)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()

# crosscheck_optimise_less(TARGET [folder...])
# Code that mostly waits for other programs or reads arguments does not repay the time that Clang
# takes to optimise it, least of all under a sanitizer.
function(crosscheck_optimise_less target)
  set(level $<$<AND:$<CXX_COMPILER_ID:Clang>,$<CONFIG:Release>>:-O1>)
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize=)
    set(level -O0)
  endif()
  if(NOT ARGN)
    target_compile_options(${target} PRIVATE ${level})
  endif()
  foreach(folder IN LISTS ARGN)
    set_property(SOURCE
      ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_folder_${folder}_cxx.cxx
      APPEND PROPERTY COMPILE_OPTIONS ${level})
  endforeach()
endfunction()

# crosscheck_layer(NAME [CXX17] [MATCHING regex] [EXCEPT regex])
# Makes the library crosscheck::NAME of the sources under the current folder.
function(crosscheck_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "CXX17" "MATCHING;EXCEPT" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(arg_MATCHING)
    list(FILTER sources INCLUDE REGEX ${arg_MATCHING})
  endif()
  if(arg_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
  endif()

  set(target crosscheck_${name})
  add_library(${target} STATIC ${sources})
  add_library(crosscheck::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  crosscheck_compile_settings(${target})
  crosscheck_expose_folder(${target})
  if(arg_CXX17)
    set_target_properties(${target} PROPERTIES CXX_STANDARD 17)
  else()
    target_compile_features(${target} PUBLIC cxx_std_20)
  endif()
endfunction()

# crosscheck_embed(TARGET SOURCE FOLDERS folder... MATCHING regex)
# Lets the source include embedded_files.inc, which holds the matching files under those folders of
# the source root.
function(crosscheck_embed target source)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "MATCHING" "FOLDERS")
  list(TRANSFORM arg_FOLDERS REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${arg_FOLDERS})
  list(FILTER files INCLUDE REGEX "${arg_MATCHING}")
  list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE paths)
  add_custom_command(OUTPUT embedded_files.inc
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${files}"
            -DOUTPUT=embedded_files.inc -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Embedding files in ${target}" VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.inc)
  set_source_files_properties(${source} PROPERTIES
    INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR} COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
