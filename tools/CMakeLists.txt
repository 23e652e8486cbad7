# Programs that make the files under corpus/hard/.
foreach(tool hard_boards hard_games)
  add_executable(${tool} ${tool}.cpp)
  crosscheck_compile_settings(${tool})
  target_link_libraries(${tool} PRIVATE crosscheck::problems)
endforeach()

if(CROSSCHECK_TESTS)
  add_test(NAME searches COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/search_test.sh
    $<TARGET_FILE:hard_boards> $<TARGET_FILE:hard_games> ${PROJECT_SOURCE_DIR}/corpus/hard)
endif()
