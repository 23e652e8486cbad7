crosscheck_layer(cli EXCEPT "^main\\.cpp$")
target_link_libraries(crosscheck_cli
  PUBLIC crosscheck::harness
  PRIVATE $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
