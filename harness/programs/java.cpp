#include "crosscheck/harness/programs/java.hpp"

#include <algorithm>
#include <cctype>

namespace crosscheck {
namespace {

using namespace std::string_view_literals;

bool in_name(unsigned char letter) {
  return std::isalnum(letter) != 0 || letter == '_' || letter == '$' || letter >= 0x80;
}

std::size_t literal_length(std::string_view text, std::string_view quote) {
  std::size_t at = quote.size();
  while (at < text.size() && !text.substr(at).starts_with(quote)) at += text[at] == '\\' ? 2 : 1;
  return at + quote.size();
}

// A comment, a literal, a name or a single character.
std::string_view first_token(std::string_view text) {
  if (text.starts_with("//")) return text.substr(0, text.find('\n'));
  if (text.starts_with("/*")) return text.substr(0, std::min(text.find("*/", 2), text.size()) + 2);
  for (const std::string_view quote : {R"(""")", "\"", "'"}) {
    if (text.starts_with(quote)) return text.substr(0, literal_length(text, quote));
  }
  const std::size_t name = std::ranges::find_if_not(text, in_name) - text.begin();
  return text.substr(0, std::max<std::size_t>(name, 1));
}

// Looks for the method's name among the constants, where a tag and a length come before it.
bool mentions_main(const fs::path& class_file) {
  return read_file(class_file).find("\1\0\4main"sv) != std::string::npos;
}

}  // namespace

std::string java_file_stem(std::string_view source) {
  int depth = 0;
  bool is_public = false;
  bool name_follows = false;
  while (!source.empty()) {
    const std::string_view token = first_token(source);
    source.remove_prefix(token.size());
    if (token == "{") ++depth;
    if (token == "}") --depth;
    if (depth != 0 || !in_name(token.front())) continue;
    if (name_follows) return std::string(token);
    is_public = is_public || token == "public";
    name_follows = is_public && (token == "class" || token == "interface" || token == "enum" ||
                                 token == "record");
  }
  return "Main";
}

std::optional<std::string> java_main_class(const fs::path& folder, std::string_view stem) {
  std::vector<fs::path> files = files_under(folder, ".class");
  std::erase_if(files, [](const fs::path& file) { return !mentions_main(file); });
  if (files.empty()) return std::nullopt;
  const auto rank = [&](const fs::path& file) {
    return std::pair(file.stem() != "Main", file.stem() != stem);
  };
  const fs::path best = std::ranges::min(files, {}, rank);
  std::string name = best.lexically_relative(folder).replace_extension();
  std::ranges::replace(name, '/', '.');
  return name;
}

std::vector<std::string> jvm_options(int megabytes) {
  // An array has to fit in the old generation, which by default is only two thirds of the heap.
  const int heap = std::max(megabytes, 8);
  const int young = std::max(heap / 16, 2);
  return {"-Xmx" + std::to_string(heap) + 'm', "-Xmn" + std::to_string(young) + 'm', "-Xss512m",
          "-XX:+UseSerialGC", "-XX:-UsePerfData",
          // The runtime's warnings would go to standard output. Java 8 lacks the option.
          "-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable", "-Dfile.encoding=UTF-8",
          "-DONLINE_JUDGE=1", "-DBOJ=1"};
}

}  // namespace crosscheck
