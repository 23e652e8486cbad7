crosscheck_layer(harness EXCEPT "^fuzzing/runtime/")
crosscheck_compile_by_folder(crosscheck_harness)
crosscheck_reuse_header(crosscheck_harness crosscheck_headers)
crosscheck_optimise_less(crosscheck_harness export folders hunt judging programs system)
target_link_libraries(crosscheck_harness
  PUBLIC crosscheck::judge fmt::fmt Threads::Threads $<BUILD_INTERFACE:cereal::cereal>
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
crosscheck_embed(crosscheck_harness support/embedded.cpp FOLDERS judge harness MATCHING
  "^(judge/.*|harness/(format/[^/]*|random))\\.[ch]pp$|/standalone\\.hpp$|/drivers/[^/]*$|/fuzzing/(runtime/|trace\\.hpp$|.*\\.py$)")

# Links a library that no public header shows. A project that uses the installed package links the
# run-time file by its name, and so needs no development package of that library.
function(link_unseen library run_time_file)
  target_link_libraries(crosscheck_harness
    PRIVATE $<BUILD_INTERFACE:${library}> $<INSTALL_INTERFACE:-l:${run_time_file}>)
endfunction()

# Encodings. The tool itself loads ICU, whose run-time files come in one package.
string(REGEX MATCH "^[0-9]+" icu_major ${ICU_VERSION})
link_unseen(ICU::uc libicuuc.so.${icu_major})
link_unseen(ICU::data libicudata.so.${icu_major})

# problem.yaml.
find_library(CROSSCHECK_LIBYAML yaml-cpp REQUIRED)
file(REAL_PATH ${CROSSCHECK_LIBYAML} yaml_file)
cmake_path(GET yaml_file FILENAME yaml_file)
link_unseen(${CROSSCHECK_LIBYAML} ${yaml_file})

# SHA-256. The archive adds nothing to the tool's start-up, and dpkg itself needs the run-time file.
find_library(CROSSCHECK_LIBMD NAMES libmd.a md REQUIRED)
link_unseen(${CROSSCHECK_LIBMD} libmd.so.0)

# XML. The archive adds nothing to the tool's start-up, so the .deb names the run-time file's package.
find_library(CROSSCHECK_LIBPUGIXML NAMES libpugixml.a pugixml REQUIRED)
link_unseen(${CROSSCHECK_LIBPUGIXML} libpugixml.so.1)

# The sandbox's filter of system calls. It too is an archive, for the sake of start-up.
find_library(CROSSCHECK_LIBSECCOMP NAMES libseccomp.a seccomp REQUIRED)
link_unseen(${CROSSCHECK_LIBSECCOMP} libseccomp.so.2)
