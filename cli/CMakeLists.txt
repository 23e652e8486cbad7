crosscheck_layer(cli EXCEPT "^main\\.cpp$")
crosscheck_compile_by_folder(crosscheck_cli parse.cpp)
crosscheck_reuse_header(crosscheck_cli crosscheck_headers)
crosscheck_optimise_less(crosscheck_cli)
target_link_libraries(crosscheck_cli
  PUBLIC crosscheck::harness
  PRIVATE $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_source_files_properties(about.cpp PROPERTIES
  COMPILE_DEFINITIONS
  "CROSSCHECK_VERSION=\"${PROJECT_VERSION}\";CROSSCHECK_DESCRIPTION=\"${PROJECT_DESCRIPTION}\"")

add_executable(crosscheck main.cpp)
add_executable(crosscheck::crosscheck ALIAS crosscheck)
crosscheck_compile_settings(crosscheck)
crosscheck_reuse_header(crosscheck crosscheck_headers)
target_link_libraries(crosscheck PRIVATE crosscheck::cli crosscheck::problems)
set_target_properties(crosscheck PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
