// The methods whose bytes are raw text, as someone might paste it: text() and batch().
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/fuzz/bytes.hpp"
#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/io/batch.hpp"
#include "crosscheck/harness/io/text/cases.hpp"

namespace crosscheck::fuzz {
namespace {

constexpr std::array<std::string_view, 14> line_ends = {
    "\r\n",  "\r",   " \n",        "\n\n", " ",       "\n\t", "\n// ",
    "\n * ", "\n> ", "\xC2\xA0\n", "\n# ", " // x\n", "\\n",  "\",\n\""};

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string result(line_end);
  for (const char c : text) result += c == '\n' ? line_end : std::string_view(&c, 1);
  return result;
}

std::string with_after_each(std::string_view text, std::string start, char filler) {
  for (const char c : text) start += {c, filler};
  return start;
}

// Adds a case, or changes every line in one way, which changes to single bytes never manage.
std::string repasted(const Problem& problem, std::string_view text, Random& random) {
  enum Change { replace, line_end, spread, utf16, drop_first_line, append };
  constexpr int append_weight = 3;
  switch (random.below(append + append_weight)) {
    case replace:
      return problem.domain->generate_small(random).text;
    case line_end:
      return with_line_ends(text, random.pick(line_ends));
    case spread:
      return with_after_each(text, "", ' ');
    case utf16:
      return with_after_each(text, "\xFF\xFE", '\0');
    case drop_first_line:
      return std::string(text.substr(text.find('\n') + 1));
    default:
      return std::string(text) + (problem.domain->abilities().takes_size
                                      ? problem.domain->generate_small(random)
                                      : problem.domain->generate_uniform(random))
                                     .text;
  }
}

// Gives at most `most` bytes at a time, as a pipe may.
Source in_pieces(std::string_view text, std::size_t most) {
  return [whole = text_source(std::string(text)), most](std::span<char> buffer) {
    return whole(buffer.first(std::min(most, buffer.size())));
  };
}

// What the tolerant reader made of a text.
struct Reading {
  Reading(const Problem& problem, Source source) {
    try {
      Cases reader(problem, std::move(source));
      while (const std::optional<PastedCase> pasted = reader.next()) {
        cases.emplace_back(pasted->text());
      }
      skipped = reader.skipped();
    } catch (const InputError& refusal) {
      error = refusal.message("input");
    }
  }

  bool operator==(const Reading&) const = default;

  [[nodiscard]] bool is_just(std::string_view input) const {
    return cases.size() == 1 && cases[0] == input && skipped.empty() && error.empty();
  }

  [[nodiscard]] std::string words() const {
    return fmt::format("cases:\n{}skipped: {}\nerror: {}\n", fmt::join(cases, ""),
                       fmt::join(skipped, "; "), error);
  }

  std::vector<std::string> cases;
  std::vector<std::string> skipped;
  std::string error;
};

struct StrictReading {
  StrictReading(const Problem& problem, std::string_view text) {
    try {
      length = problem.reading.case_length(text);
    } catch (const InputError& refusal) {
      error = refusal.message("input");
    }
  }

  std::size_t length = 0;
  std::string error;
};

std::string show_text(const Problem& /*problem*/, Data data) { return std::string(as_text(data)); }

std::optional<Breach> test_text(const Problem& problem, Data data) {
  const std::string_view text = as_text(data);
  const StrictReading strict(problem, text);
  const Reading tolerant(problem, text_source(std::string(text)));
  const auto breach = [&](const char* law, const std::string& more = "") {
    return Breach{law, fmt::format("strict reader: {} bytes {}\ntolerant reader:\n{}{}",
                                   strict.length, strict.error, tolerant.words(), more)};
  };

  if (problem.reading.tidy_length && problem.reading.tidy_length(text) != strict.length) {
    return breach("the tidy reader takes what the strict one takes",
                  fmt::format("tidy reader: {} bytes", problem.reading.tidy_length(text)));
  }
  if (strict.error.empty() && strict.length == text.size() && !tolerant.is_just(text)) {
    return breach("an exact case is read as it is");
  }
  if (!is_safe_to_print(strict.error + tolerant.words())) return breach("messages are escaped");
  if (const Reading slow(problem, in_pieces(text, 1)); slow != tolerant) {
    return breach("short reads change nothing", "one byte at a time:\n" + slow.words());
  }
  for (const std::string& input : tolerant.cases) {
    if (StrictReading(problem, input).length != input.size()) {
      return breach("the tolerant reader gives exact cases");
    }
  }
  return std::nullopt;
}

Bytes mutate_text(const Problem& problem, Data data, Random& random) {
  const std::string text = repasted(problem, as_text(data), random);
  return Bytes(text.begin(), text.end());
}

// A byte for the chunk size, a byte for the size of a read and the solver, and then the text.
struct Stream {
  explicit Stream(Data data) : chunk_bytes(1 + take_byte(data)) {
    const std::uint8_t mode = take_byte(data);
    impl = mode % 2 == 0 ? Impl::engine : Impl::both;
    read_bytes = 1 + mode / 2 * 8;
    text = as_text(data);
  }

  std::size_t chunk_bytes;
  std::size_t read_bytes;
  Impl impl;
  std::string_view text;
};

// All that a user would see.
std::string transcript(const Problem& problem, const Source& source, const BatchOptions& options) {
  std::string answers;
  try {
    const auto sink = [&](std::string_view more) { answers += more; };
    const std::vector<std::string> skipped = solve_batch(problem, source, sink, options);
    return fmt::format("{}skipped: {}\n", answers, fmt::join(skipped, "; "));
  } catch (const InputError& error) {
    return fmt::format("{}error: {}\n", answers, error.message("input"));
  }
}

std::string show_stream(const Problem& /*problem*/, Data data) {
  return std::string(Stream(data).text);
}

std::optional<Breach> test_stream(const Problem& problem, Data data) {
  const Stream stream(data);
  const std::string tolerant = transcript(problem, text_source(std::string(stream.text)),
                                          {.impl = stream.impl, .tidy_path = false});
  const std::string tidy = transcript(problem, in_pieces(stream.text, stream.read_bytes),
                                      {.impl = stream.impl, .chunk_bytes = stream.chunk_bytes});
  if (tidy == tolerant) return std::nullopt;
  return Breach{"the tidy path gives the tolerant path's answers and errors",
                fmt::format("tolerant path:\n{}tidy path, chunks of {}, reads of {}:\n{}", tolerant,
                            stream.chunk_bytes, stream.read_bytes, tidy)};
}

Bytes mutate_stream(const Problem& problem, Data data, Random& random) {
  const std::uint8_t chunk_size = take_byte(data);
  const std::uint8_t mode = take_byte(data);
  return prepend(chunk_size, prepend(mode, mutate_text(problem, data, random)));
}

}  // namespace

Method text() { return {show_text, test_text, 1024, mutate_text}; }
Method batch() { return {show_stream, test_stream, 2048, mutate_stream}; }

}  // namespace crosscheck::fuzz
