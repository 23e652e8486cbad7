# The programs of tools/, which a project that pulls this one in does not build.
if(PROJECT_IS_TOP_LEVEL)
  add_test(NAME searches COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/searches.sh
    $<TARGET_FILE:hard_boards> $<TARGET_FILE:hard_games> $<TARGET_FILE:starters>
    $<TARGET_FILE:crosscheck> ${PROJECT_SOURCE_DIR}/corpus/hard)
endif()
