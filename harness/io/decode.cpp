#include "crosscheck/harness/io/decode.hpp"

#include <array>
#include <memory>

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck {
namespace {

// Empty if the bytes hold no whole character. The converter keeps a part of one for the next call.
std::string converted(UConverter* converter, std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  std::u16string units(bytes.size() + 2, u'\0');
  char16_t* out = units.data();
  const char* in = bytes.data();
  ucnv_toUnicode(converter, &out, out + units.size(), &in, in + bytes.size(), nullptr, 0, &status);
  if (U_FAILURE(status) != 0) throw Error(fmt::format("ICU failed: {}", u_errorName(status)));
  if (bytes.empty() && ucnv_toUCountPending(converter, &status) > 0) {
    throw InputError({}, fmt::format("the {:.6} text ends in the middle of a character",
                                     ucnv_getName(converter, &status)));
  }
  std::string text;
  return icu::UnicodeString(units.data(), static_cast<int>(out - units.data())).toUTF8String(text);
}

}  // namespace

Source decoded(Source bytes) {
  constexpr std::size_t longest_mark = 4;
  const std::string start = read_all(bytes, longest_mark);
  UErrorCode status = U_ZERO_ERROR;
  int mark = 0;
  const char* const name = ucnv_detectUnicodeSignature(start.data(), start.size(), &mark, &status);
  // ICU also knows marks that plain text may start with, such as "+/v8" for UTF-7.
  const std::string_view encoding = name != nullptr ? name : "";
  const bool is_wide = encoding.starts_with("UTF-16") || encoding.starts_with("UTF-32");
  Source rest =
      text_source(start.substr(is_wide || encoding == "UTF-8" ? mark : 0), std::move(bytes));
  if (!is_wide) return rest;

  const std::shared_ptr<UConverter> converter(ucnv_open(name, &status), ucnv_close);
  return [converter, rest = std::move(rest), text = std::string()](std::span<char> buffer) mutable {
    std::array<char, 16384> piece;
    for (std::size_t count = 1; text.empty() && count > 0;) {
      count = rest(piece);
      text = converted(converter.get(), {piece.data(), count});
    }
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.erase(0, count);
    return count;
  };
}

bool is_utf8(std::string_view text) {
  UChar32 letter = 1;
  // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): that is inside the macro.
  for (std::size_t at = 0; at < text.size() && letter > 0;) U8_NEXT(text, at, text.size(), letter);
  return letter > 0;
}

}  // namespace crosscheck
