#include "crosscheck/harness/programs/command_line.hpp"

#include <cstdlib>
#include <sstream>

#include <unistd.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/paths.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool among(std::string_view letters, char letter) {
  return letters.find(letter) != std::string_view::npos;
}

char take(std::string_view& rest) {
  if (rest.empty()) throw Error("the command ends inside a quote or after a backslash");
  const char letter = rest.front();
  rest.remove_prefix(1);
  return letter;
}

std::string take_quoted(std::string_view& rest, char quote) {
  std::string text;
  for (char letter = take(rest); letter != quote; letter = take(rest)) {
    const bool escapes = quote == '"' && letter == '\\' && !rest.empty() && among("\"\\", rest[0]);
    text += escapes ? take(rest) : letter;
  }
  return text;
}

std::string take_word(std::string_view& rest) {
  std::string word;
  while (!rest.empty() && !among(blanks, rest.front())) {
    const char letter = take(rest);
    if (among("|&;<>", letter)) {
      throw Error("no shell reads the command, so " + excerpt({&letter, 1}) +
                  " has no meaning: quote it, or use sh -c '...'");
    }
    if (among("'\"", letter)) {
      word += take_quoted(rest, letter);
    } else {
      word += letter == '\\' ? take(rest) : letter;
    }
  }
  return word;
}

}  // namespace

std::vector<std::string> split_command(std::string_view line) {
  std::vector<std::string> words;
  while (line.find_first_not_of(blanks) != std::string_view::npos) {
    line.remove_prefix(line.find_first_not_of(blanks));
    words.push_back(take_word(line));
  }
  return words;
}

std::vector<fs::path> folders_in_variable(const char* name) {
  const char* const value = std::getenv(name);
  std::istringstream list(value != nullptr ? value : "");
  std::vector<fs::path> folders;
  for (std::string folder; std::getline(list, folder, ':');) {
    folders.push_back(fs::absolute(folder.empty() ? "." : folder));
  }
  return folders;
}

bool is_executable_file(const fs::path& path) {
  return is_file(path) && access(path.c_str(), X_OK) == 0;
}

std::optional<fs::path> find_on_path(std::string_view name) {
  const char* const variable = std::getenv("PATH");
  std::istringstream folders(variable != nullptr ? variable : "/usr/local/bin:/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path candidate = fs::path(folder) / name;
    if (is_executable_file(candidate)) return fs::absolute(candidate);
  }
  return std::nullopt;
}

}  // namespace crosscheck
