# What an exported package carries: it has to build on any judge, so it is C++17 without the engine.
crosscheck_layer(exported CXX17 MATCHING "exported/")
crosscheck_compile_by_folder(crosscheck_exported)
target_link_libraries(crosscheck_exported PUBLIC crosscheck::reference)

crosscheck_layer(problems EXCEPT "exported/")
# The fuzzers have their own copies of these two.
crosscheck_compile_by_folder(crosscheck_problems bulk.cpp paste.cpp)
crosscheck_reuse_header(crosscheck_problems crosscheck_headers)
target_link_libraries(crosscheck_problems
  PUBLIC crosscheck::harness crosscheck::exported crosscheck::engine)

crosscheck_embed(crosscheck_problems embedded.cpp FOLDERS reference problems corpus
  MATCHING "^reference/.*pp$|/exported/|^corpus/(hard|starters)/")
