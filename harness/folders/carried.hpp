// A folder's programs, in forms that build on a judge.
#pragma once

#include "crosscheck/harness/folders/parts.hpp"
#include "crosscheck/harness/testset/output_folder.hpp"

namespace crosscheck {

// The sources as UTF-8, with the user's headers written into them. They are one file PLACE.EXT, or
// else lie in the folder PLACE. Throws an Error for a program that has no source.
std::vector<OutputFile> carried_sources(const Parts& parts, const fs::path& program,
                                        const std::string& place);

// The file or the folder, byte for byte, at PLACE.
std::vector<OutputFile> carried_as_it_is(const Parts& parts, const fs::path& path,
                                         const fs::path& place);

// The sources in the folder PLACE, with the scripts `build` and `run`. `script` is the rest of
// `run`, in which the shell function `program` starts the part. So it may change the protocol.
std::vector<OutputFile> carried_with_scripts(const Parts& parts, const Part& part,
                                             const std::string& place, std::string_view script,
                                             const Strings& flags = {});

}  // namespace crosscheck
