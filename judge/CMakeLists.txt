crosscheck_layer(judge CXX17)
