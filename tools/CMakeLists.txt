# Programs that make the files under corpus/hard/.
foreach(tool hard_boards hard_games)
  add_executable(${tool} ${tool}.cpp)
  crosscheck_compile_settings(${tool})
  target_link_libraries(${tool} PRIVATE crosscheck::problems)
endforeach()
