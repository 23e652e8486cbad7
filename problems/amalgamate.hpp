#pragma once

#include <string>
#include <string_view>

namespace crosscheck {

// Makes one source file of a program that includes embedded files. Each #include "crosscheck/..."
// becomes that file's text, once, and the .cpp file beside each header is added at the end. The
// files' anonymous namespaces thus merge, so two files of one namespace must not share a name.
std::string amalgamate(std::string_view program);

}  // namespace crosscheck
