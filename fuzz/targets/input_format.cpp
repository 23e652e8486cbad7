// The bytes are an input.format. It is refused with a place, or it accepts all that it makes,
// and its laws can change that.
#include "crosscheck/fuzz/target.hpp"
#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/format/laws/laws.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"

namespace crosscheck::fuzz {
namespace {

std::string text_in(const Problem& /*problem*/, Data data) { return {data.begin(), data.end()}; }

std::optional<Breach> test_format(const Problem& problem, Data data) {
  constexpr std::size_t most_case_bytes = 300;
  const std::string text = text_in(problem, data);
  std::optional<format::Format> format;
  std::vector<format::Law> laws;
  try {
    laws = format::parse_laws(format.emplace(text));
  } catch (const InputError& error) {
    if (error.place().line <= text.size() + 1) return std::nullopt;
    return Breach{"a refusal points into the format", error.message("format")};
  }
  const auto read = [&](Scanner& in) { format->read(in); };
  const Growth unknown;
  Random random(fingerprint(text));
  for (int round = 0; round < 3; ++round) {
    StyledChooser chooser(unknown, random, 4);
    const auto made = replay(maker_of_reader(read, most_case_bytes), {}, most_case_bytes,
                             round == 0 ? nullptr : &chooser);
    if (!made) continue;
    if (!record(read, made->text)) return Breach{"it accepts what it makes", made->text};
    const format::Outline outline = format->outline(made->text);
    for (const format::Law& law : laws) {
      for (const auto& change : format::changes_under(law, *format, outline, made->text)) {
        if (change == format::Change{made->text}) return Breach{"a law changes a case", made->text};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Target target() {
  return {{.show = text_in, .test = test_format, .max_bytes = 400}, {Problem{.name = "format"}}};
}

}  // namespace crosscheck::fuzz
