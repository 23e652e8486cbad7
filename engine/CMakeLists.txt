crosscheck_layer(engine)
target_link_libraries(crosscheck_engine PUBLIC crosscheck::judge)
