// The layouts in which a problem's folder may be. Nothing is written inside it.
#pragma once

#include "crosscheck/harness/folders/parts.hpp"

namespace crosscheck {

// Of whichever layout the folder has. Throws an Error for one that cannot be run.
Parts find_parts(const fs::path& folder);

// A user's own folder is known by its reference. Names that nearly fit the layout are refused.
bool has_own_reference(const fs::path& folder);
void add_own_layout(Parts& parts, const fs::path& folder);
// Each adds what it finds, if the folder has its layout, and tells whether it has.
bool add_kattis_layout(Parts& parts, const fs::path& folder);
bool add_library_checker_layout(Parts& parts, const fs::path& folder);
bool add_testcase_ac_layout(Parts& parts, const fs::path& folder);

// The rest is what the layouts share.

[[noreturn]] void refuse_package(const fs::path& folder, std::string_view cause);

// Sorted, and without hidden ones. A missing folder has none.
std::vector<fs::path> entries_of(const fs::path& folder);
// The file itself, or all under the folder.
std::vector<fs::path> files_at(const fs::path& path);
// Whether its name starts with a dot, or that of a folder on the way down to it.
bool is_hidden_in(const fs::path& folder, const fs::path& file);
// A source, or a folder that may hold some.
bool is_program(const fs::path& path);

// A validator or a checker that runs beside its own files, and may bring scripts that build and
// run it.
Part packaged_program(const fs::path& path);

// NAME.ans or else NAME.out, for NAME.in.
std::optional<fs::path> answer_beside(const fs::path& input);
// The `*.in` files under the folder, with the answers that lie beside them.
std::vector<StoredTest> tests_as_named(const fs::path& folder, bool are_samples);
// Throws an Error for a file that looks like part of a test, but belongs to none.
void refuse_stray_tests(const fs::path& folder);
// Both of those.
std::vector<StoredTest> tests_under(const fs::path& folder, bool are_samples);
// The folders below submissions/, with the verdicts that each allows.
std::map<std::string, Strings> submission_places();
// The programs in submissions/accepted, submissions/wrong_answer and so on.
std::vector<Submission> submissions_under(const fs::path& folder);

// Takes the accepted submission that is likely to be quickest, if there is one.
void choose_reference(Parts& parts);
// Adds the nearest folder called `name`, from `folder` upwards, that holds testlib.h.
void include_from_above(Parts& parts, const fs::path& folder, const fs::path& name);

}  // namespace crosscheck
