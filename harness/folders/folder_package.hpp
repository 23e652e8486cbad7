// What `export` writes for a problem that is made of programs.
#pragma once

#include <memory>

#include "crosscheck/harness/export/package.hpp"
#include "crosscheck/harness/folders/parts.hpp"

namespace crosscheck {

// The places in Parts::groups of those that admit a case.
using GroupsOf = std::function<std::vector<std::size_t>(std::string_view input)>;

// A solution that gets the opposite of the verdict that its place promised is left out, with a
// note.
std::shared_ptr<const Package> folder_package(Parts parts, GroupsOf groups_of);

// Its Package::arrange().
Package::Settings exported_settings(const Parts& parts, const GroupsOf& groups_of,
                                    std::span<TestCase> cases, Package::Files& files,
                                    const Problem::Notes& notes);

}  // namespace crosscheck
