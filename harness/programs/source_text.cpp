#include "crosscheck/harness/programs/source_text.hpp"

#include <unicode/unistr.h>

#include "crosscheck/harness/io/decode.hpp"

namespace crosscheck {

std::string source_text(std::string_view bytes) {
  std::string text = read_all(decoded(text_source(std::string(bytes))));
  if (!is_utf8(text)) {
    // A submitted source cannot be saved again, and Korean Windows writes names and strings in this
    // code page. Comments in any other come out as nonsense, which does no harm.
    const icu::UnicodeString legacy(text.data(), static_cast<int>(text.size()), "windows-949-2000");
    text.clear();
    legacy.toUTF8String(text);
  }
  std::string lines;
  char last = '\0';
  for (const char letter : text) {
    if (letter != '\n' || last != '\r') lines += letter == '\r' ? '\n' : letter;
    last = letter;
  }
  return lines;
}

std::string without_coding_line(std::string source) {
  constexpr int lines_that_may_declare = 2;
  std::size_t start = 0;
  for (int number = 0; number < lines_that_may_declare && start < source.size(); ++number) {
    const std::string line = source.substr(start, source.find('\n', start) - start);
    const std::size_t hash = line.find('#');
    if (hash == line.find_first_not_of(" \t") && line.find("coding") != std::string::npos) {
      source.replace(start, line.size(), line.size(), ' ');
    }
    start += line.size() + 1;
  }
  return source;
}

}  // namespace crosscheck
