crosscheck_layer(properties)
crosscheck_compile_by_folder(crosscheck_properties settings.cpp)
crosscheck_reuse_header(crosscheck_properties crosscheck_headers)
# It reads the arguments, once.
set_source_files_properties(settings.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)
crosscheck_optimise_less(crosscheck_properties)
target_link_libraries(crosscheck_properties
  PUBLIC crosscheck::harness rapidcheck
  PRIVATE GTest::gtest $<BUILD_INTERFACE:CLI11::CLI11>)
