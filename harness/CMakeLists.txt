crosscheck_layer(harness)
crosscheck_compile_by_folder(crosscheck_harness)
target_link_libraries(crosscheck_harness
  PUBLIC crosscheck::judge fmt::fmt Threads::Threads
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
