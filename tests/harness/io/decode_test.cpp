#include "crosscheck/harness/io/decode.hpp"

#include <gtest/gtest.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/replaced.hpp"

namespace crosscheck {
namespace {

using namespace std::string_literals;

TEST(Decoded, GivesUtf8WithoutAMarkHoweverTheBytesArrive) {
  const std::string long_start(20'000, '7');
  const std::vector<std::pair<std::string, std::string>> table = {
      {"", ""},
      {"2", "2"},
      {"\uFEFF2\r\n", "2\r\n"},
      {"4\u00A05", "4\u00A05"},
      {"\xFF\xFE", ""},
      {"\xFF\xFEx\0\x6C\xAD\x3D\xD8\x00\xDE"s, "x구\U0001F600"},
      {"\xFE\xFF\0x\xAD\x6C"s, "x구"},
      {"\xFF\xFE\0\0x\0\0\0"s, "x"},
      {"\0\0\xFE\xFF\0\0\0x"s, "x"},
      {"\xFF\xFE" + replaced(long_start, "7", "7\0"s), long_start},
      {"+/v8 1", "+/v8 1"},
      {"a\0bcdefgh"s, "a\0bcdefgh"s},
      {"\uFEFF2 \xE9\n", "2 \xE9\n"},
      {"\xC0\xD4\xB7\xC2\n1", "\xC0\xD4\xB7\xC2\n1"}};
  for (const auto& [bytes, text] : table) {
    EXPECT_EQ(read_all(decoded(text_source(bytes))), text);
    const Source trickle = [source = text_source(bytes)](std::span<char> buffer) {
      return source(buffer.first(1));
    };
    EXPECT_EQ(read_all(decoded(trickle)), text);
  }
}

TEST(Decoded, GivesALineAsSoonAsItEnds) {
  const Source waits = [](std::span<char>) -> std::size_t { throw Error("read too far"); };
  const std::vector<std::pair<std::string, std::string>> table = {
      {"예제 입력\n답\r", "예제 입력\n답\r"}, {"\xFF\xFEx\0y\0z\0\n\0w\0\n\0"s, "xyz\nw\n"}};
  for (const auto& [bytes, text] : table) {
    EXPECT_EQ(read_all(decoded(text_source(bytes, waits)), text.size()), text);
  }
}

TEST(ReadText, CountsTheTextAndNamesAFileThatIsCutShort) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "cut";
  write_file(file, "\xFF\xFEx\0y\0z"s);
  EXPECT_EQ(read_text(file, 2), "xy");
  EXPECT_THROW(read_text(file), Error);
}

TEST(ReadText, RefusesAnEncodingThatNoMarkNames) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "answer";
  for (const std::string& bytes : {"\xB1\xB8\n"s, "caf\xE9"s, "5\0\n\0"s}) {
    write_file(file, bytes);
    EXPECT_THROW(read_text(file), Error);
  }
}

}  // namespace
}  // namespace crosscheck
