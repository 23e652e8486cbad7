#include "crosscheck/problems/embedded.hpp"

#include <array>
#include <stdexcept>
#include <string>

namespace crosscheck {

std::span<const EmbeddedFile> embedded_files() {
  using namespace std::string_view_literals;
  static constexpr auto files = std::to_array<EmbeddedFile>({
#include "embedded_files.inc"
  });
  return files;
}

std::string_view embedded_file(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.text;
  }
  throw std::out_of_range("no embedded file " + std::string(path));
}

}  // namespace crosscheck
