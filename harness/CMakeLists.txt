crosscheck_layer(harness)
target_link_libraries(crosscheck_harness
  PUBLIC crosscheck::judge fmt::fmt Threads::Threads
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
