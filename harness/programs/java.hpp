// Java ties the names of files to those of classes. People's files seldom keep to that.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "crosscheck/harness/io/files.hpp"

namespace crosscheck {

// The public top-level class, after which javac wants the file named, or else "Main".
std::string java_file_stem(std::string_view source);

// The full name of the class to start, among those compiled into `folder`. Of several with a main
// method, Main comes first, then the one named `stem`.
std::optional<std::string> java_main_class(const fs::path& folder, std::string_view stem);

// Those of a run whose heap is this memory limit.
std::vector<std::string> jvm_options(int megabytes);

}  // namespace crosscheck
