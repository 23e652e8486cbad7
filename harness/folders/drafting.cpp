// Drafts a problem from its samples.
#include <fmt/format.h>

#include "crosscheck/harness/folders/layouts.hpp"
#include "crosscheck/harness/folders/starter.hpp"
#include "crosscheck/harness/folders/validity.hpp"
#include "crosscheck/harness/format/infer/infer.hpp"
#include "crosscheck/harness/io/text/lines.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/harness/support/ranges.hpp"
#include "crosscheck/harness/support/replaced.hpp"

namespace crosscheck {
namespace {

// One that printed something would convict right solutions.
constexpr auto reference_to_write =
    R"(# The trusted program. It may be slow: it gets only the cases that it can afford.
raise SystemExit("the reference is yet to be written; to do without one, delete this file")
)";

// A file, and what its name says of it.
struct SampleFile {
  enum class Role { unknown, input, output };

  fs::path path;
  bool was_named = false;  // By the user, and not just found in a folder.
  Role role = Role::unknown;
  std::string test;  // The rest of its name, which an input and its output share.
};

// Judges name them in many ways: 1.in and 1.ans, input1.txt and output1.txt, in/1 and out/1.
SampleFile sample_file(const fs::path& path, const fs::path& root, bool was_named) {
  const Strings inputs = {"in", "inp", "input", "inputs"};
  const Strings outputs = {"out",     "outp",     "output", "outputs", "ans", "answer",
                           "answers", "expected", "exp",    "sol",     "res", "result"};
  SampleFile file = {path, was_named};
  std::string name = path.lexically_relative(root);
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
  if (name.ends_with(".a")) name += "ns";
  for (const char* word : {"input", "output"}) name = replaced(name, word, std::string(".") + word);
  for (std::size_t at = 0, end = 0; at < name.size(); at = end) {
    const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
    end = std::max<std::size_t>(
        at + 1, std::find_if_not(name.begin() + at, name.end(), is_letter) - name.begin());
    const std::string word = name.substr(at, end - at);
    if (contains(inputs, word)) {
      file.role = SampleFile::Role::input;
    } else if (contains(outputs, word)) {
      file.role = SampleFile::Role::output;
    } else if (word != "txt" && word.find_first_of("./_- ") != 0) {
      file.test += word;
    }
  }
  return file;
}

std::vector<SampleFile> sample_files(const std::vector<fs::path>& samples) {
  std::vector<SampleFile> files;
  for (const fs::path& sample : samples) {
    if (!is_folder(sample)) {
      files.push_back(sample_file(sample, "", true));
      continue;
    }
    std::vector<fs::path> found = files_under(sample, "");
    // So 2 comes before 10.
    std::ranges::sort(found, {},
                      [](const fs::path& file) { return std::pair(file.native().size(), file); });
    for (const fs::path& file : found) {
      const Strings others = {".format", ".md", ".pdf", ".yaml", ".zip"};
      if (is_hidden_in(sample, file) || is_program(file) ||
          contains(others, file.extension().native()))
        continue;
      files.push_back(sample_file(file, sample, false));
      files.back().test.insert(0, sample.native() + '/');
    }
  }
  return files;
}

// A file whose name does not tell is an input if it has an output, or if no name tells anything.
std::vector<StoredTest> sample_tests(const std::vector<fs::path>& samples) {
  using enum SampleFile::Role;
  const std::vector<SampleFile> files = sample_files(samples);
  const bool names_tell =
      std::ranges::any_of(files, [](auto& file) { return file.role != unknown; });
  std::vector<StoredTest> tests;
  for (const SampleFile& file : files) {
    const auto partner = std::ranges::find_if(files, [&](const SampleFile& other) {
      return other.test == file.test && (other.role == output) != (file.role == output);
    });
    const bool has_partner = partner != files.end();
    const bool is_plain = file.path.extension() == ".txt" || !file.path.has_extension();
    const bool is_input = file.role == output ? file.was_named && !has_partner
                                              : file.role == input || file.was_named ||
                                                    (is_plain && (has_partner || !names_tell));
    if (!is_input) continue;
    StoredTest& test =
        tests.emplace_back(StoredTest{.input = file.path, .answer = answer_beside(file.path)});
    if (has_partner && !test.answer) test.answer = partner->path;
  }
  if (tests.empty()) {
    throw Error(shown(samples.front()) + " holds no input, such as 1.in or input1.txt");
  }
  return tests;
}

// What held in a few samples is often chance, and as a rule it would hide every case that differs.
std::string drafted_format(const format::Inferred& found) {
  std::string text = "# Drafted from the samples. Put the statement's limits in place of these.\n" +
                     found.layout + found.loose_bounds;
  const std::string guesses = found.lengths + found.relations + found.promises;
  if (guesses.empty()) return text;
  text += "\n# These held in every sample. Remove the # from those that the statement promises.\n";
  for (const char letter : guesses) {
    if (text.back() == '\n') text += "# ";
    text += letter;
  }
  return text;
}

}  // namespace

Files draft_folder(const fs::path& folder, const std::vector<fs::path>& samples) {
  Files files;
  Strings examples;
  for (const StoredTest& test : sample_tests(samples)) {
    const std::string text = read_text(test.input, most_folder_case_bytes + 1);
    if (text.size() > most_folder_case_bytes) throw Error(shown(test.input) + " is over 64 MB");
    examples.push_back(single_spaced(with_line_feeds(text)));
    if (examples.back().empty()) throw Error(shown(test.input) + " is empty");
    if (is_same_file(fs::absolute(test.input).parent_path(), folder / "samples")) continue;
    const std::string name = fmt::format("samples/{}", examples.size());
    files[name + ".in"] = examples.back();
    if (test.answer) files[name + ".ans"] = read_text(*test.answer);
  }
  const std::optional<format::Inferred> found = format::infer(examples);
  if (!found) {
    throw Error(
        "no one layout fits all the samples; run init without --sample, and edit its format");
  }
  files["input.format"] = drafted_format(*found);
  const bool exists = fs::is_directory(folder);
  if (!exists || !find_parts(folder).reference) files["reference.py"] = reference_to_write;
  if (!fs::exists(folder / "problem.yaml"))
    files["problem.yaml"] = starter_folder()["problem.yaml"];
  return files;
}

}  // namespace crosscheck
