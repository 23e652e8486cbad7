crosscheck_layer(reference CXX17)
target_link_libraries(crosscheck_reference PUBLIC crosscheck::judge)
