crosscheck_layer(properties)
target_link_libraries(crosscheck_properties
  PUBLIC crosscheck::harness
  PRIVATE GTest::gtest rapidcheck)
