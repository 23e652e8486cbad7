#include "crosscheck/harness/io/files.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "crosscheck/harness/io/decode.hpp"
#include "crosscheck/harness/io/stream.hpp"
#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/escape.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck {
namespace {

// `above` holds the folders that are being read, so that a link back to one of them ends there.
void collect_files(const fs::path& folder, std::string_view extension, std::vector<fs::path>& above,
                   std::vector<fs::path>& files) {
  fs::path real = fs::canonical(folder);
  if (std::ranges::count(above, real) != 0) return;
  above.push_back(std::move(real));
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    std::error_code broken;
    if (entry.is_directory(broken)) {
      collect_files(entry.path(), extension, above, files);
    } else if (entry.path().native().ends_with(extension) ||
               (broken && !entry.path().has_extension())) {
      // A broken link, also to what was a folder, stays in the list, so that reading it reports it.
      files.push_back(entry.path());
    }
  }
  above.pop_back();
}

}  // namespace

std::string shown(const fs::path& path) { return escaped(path.native()); }

std::string read_file(const fs::path& path, std::size_t most) {
  return read_all(open_source(path), most);
}

std::string read_text(const fs::path& path, std::size_t most) {
  try {
    std::string text = read_all(decoded(open_source(path)), most);
    // A text that was stopped short may end within a character.
    if (text.size() == most || is_utf8(text)) return text;
    throw InputError({}, fmt::format("it is in another encoding, so {}", encoding_advice));
  } catch (const InputError& error) {
    throw Error(fmt::format("cannot read {}: {}", shown(path), error.what()));
  }
}

void write_file(const fs::path& path, std::string_view text) {
  AtomicFile file(path);
  file.write(text);
  file.commit();
}

std::vector<fs::path> files_under(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  try {
    std::vector<fs::path> above;
    collect_files(folder, extension, above, files);
  } catch (const fs::filesystem_error& error) {
    throw Error(
        fmt::format("cannot read all of {}: {}", shown(error.path1()), error.code().message()));
  }
  std::sort(files.begin(), files.end());
  return files;
}

TemporaryFolder::TemporaryFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
  std::string name = fs::absolute(parent) / "crosscheck-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw_system_error("make a folder in " + shown(parent));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace crosscheck
