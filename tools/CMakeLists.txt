# Programs that make the files under corpus/hard/ and corpus/starters/.
foreach(tool hard_boards hard_games starters)
  add_executable(${tool} ${tool}.cpp)
  crosscheck_compile_settings(${tool})
  target_link_libraries(${tool} PRIVATE crosscheck::problems)
endforeach()
