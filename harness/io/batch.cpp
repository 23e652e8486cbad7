// A batch has a fast path for tidy text. That path reports no error: it stops, and leaves the rest
// to the tolerant reader.
#include "crosscheck/harness/io/batch.hpp"

#include <algorithm>
#include <atomic>
#include <exception>

#include "crosscheck/harness/io/text/cases.hpp"
#include "crosscheck/harness/support/pipeline.hpp"

namespace crosscheck {
namespace {

struct Chunk {
  [[nodiscard]] std::string_view text() const { return {buffer.data(), size}; }

  std::vector<char> buffer;  // Never shrinks, so that it is zeroed only once.
  std::size_t size = 0;
  bool answered = false;
  std::string answers;
  std::size_t lines = 0;
};

// Cuts the source into chunks without reading their cases, so that threads can share that work. A
// cut is only a guess at where a case starts; a wrong one leaves a chunk that is not answered.
class Chunker {
 public:
  Chunker(const Problem& problem, const Source& source, std::size_t chunk_bytes)
      : problem_(problem), source_(source), chunk_bytes_(chunk_bytes) {}

  bool fill(Chunk& chunk) {
    // Text this long without a second tidy case is not worth waiting on.
    constexpr std::size_t most_lookahead = 1024;
    chunk.buffer.resize(
        std::max(chunk.buffer.size(), std::max(tail_.size(), most_lookahead) + chunk_bytes_));
    chunk.size = tail_.copy(chunk.buffer.data(), tail_.size());
    std::size_t cut = 0;
    std::size_t count = 0;
    do {
      count = source_({chunk.buffer.data() + chunk.size, chunk_bytes_});
      chunk.size += count;
      cut = last_case_start(chunk.text());
    } while (cut == 0 && count > 0 && chunk.size < most_lookahead);
    tail_ = chunk.text().substr(cut);
    chunk.size = cut;
    return cut > 0;
  }

  [[nodiscard]] const std::string& tail() const { return tail_; }

 private:
  [[nodiscard]] std::size_t last_case_start(std::string_view text) const {
    std::size_t start = text.size();
    while (start > 0 &&
           (text[start - 1] != '\n' || problem_.reading.tidy_length(text.substr(start)) == 0)) {
      --start;
    }
    return start;
  }

  const Problem& problem_;
  const Source& source_;
  std::size_t chunk_bytes_;
  std::string tail_;
};

std::size_t chunk_bytes(const BatchOptions& options) {
  if (options.chunk_bytes != 0) return options.chunk_bytes;
  // The engine needs long chunks to outweigh the system calls; the reference, short ones to share.
  return options.impl == Impl::engine ? 256 << 10 : 16 << 10;
}

// Appends the answers to the tidy cases that make up the text. False if it holds anything else, or
// a case that has no answer or no agreed one; what was appended is then of no use.
bool solve_tidy(const Problem& problem, Impl impl, std::string_view text, std::string& answers) {
  try {
    if (impl == Impl::engine && problem.fast.answer_tidy && !problem.reading.has_promises)
      return problem.fast.answer_tidy(text, answers);
    while (!text.empty()) {
      const std::size_t length = problem.reading.tidy_length(text);
      if (length == 0) return false;
      answers += solve_case(problem, text.substr(0, length), impl);
      text.remove_prefix(length);
    }
    return true;
  } catch (const std::exception&) {
    return false;  // The tolerant path meets it again, and knows where it is.
  }
}

// Text that was taken from the source and not answered.
struct Unanswered {
  std::string text;
  std::size_t first_line = 1;
};

// Answers cases for as long as they are in the judge's exact format. It answers one only if a whole
// tidy case follows, since the tolerant reader judges a case by what follows it too.
Unanswered solve_tidy_start(const Problem& problem, const Source& source, const Sink& sink,
                            const BatchOptions& options) {
  Chunker chunker(problem, source, chunk_bytes(options));
  Unanswered rest;
  std::atomic<bool> gave_up = false;
  const auto fill = [&](Chunk& chunk) { return !gave_up && chunker.fill(chunk); };
  const auto work = [&](Chunk& chunk) {
    chunk.answers.clear();
    chunk.answered = solve_tidy(problem, options.impl, chunk.text(), chunk.answers);
    chunk.lines = count_lines(chunk.text());
  };
  const auto deliver = [&](Chunk& chunk) {
    if (!chunk.answered) gave_up = true;
    if (gave_up) {
      rest.text += chunk.text();
    } else {
      sink(chunk.answers);
      rest.first_line += chunk.lines;
    }
  };
  Pipeline<Chunk>::run(options.jobs, {fill, work, deliver});
  rest.text += chunker.tail();
  return rest;
}

struct Group {
  std::vector<PastedCase> cases;
  TidyRun run;  // Comes after the cases.
  std::string answers;
  std::exception_ptr failure;  // Comes after the answers.
};

void read_group(Cases& cases, bool take_runs, Group& group, bool& ended) {
  constexpr std::size_t group_bytes = 8192;
  group = {};
  try {
    // A slow writer gets its answers without having to fill a group.
    std::size_t bytes = 0;
    do {
      std::optional<PastedCase> pasted = cases.next();
      ended = !pasted;
      if (ended) return;
      bytes += pasted->text().size();
      group.cases.push_back(std::move(*pasted));
      if (take_runs) group.run = cases.tidy_run_after(group.cases.back());
    } while (group.run.text.empty() && bytes < group_bytes && !cases.may_wait());
  } catch (...) {
    group.failure = std::current_exception();
    ended = true;
  }
}

void answer_run(const Problem& problem, Impl impl, const TidyRun& run, std::string& answers) {
  const std::size_t before = answers.size();
  if (solve_tidy(problem, impl, run.text, answers)) return;
  // The tolerant reader meets the failure again, and knows where it is.
  answers.resize(before);
  Cases cases(problem, text_source(run.text), run.first_line);
  while (const auto pasted = cases.next()) answers += solve_pasted(problem, *pasted, impl);
}

void answer_group(const Problem& problem, Impl impl, Group& group) {
  try {
    for (const PastedCase& pasted : group.cases)
      group.answers += solve_pasted(problem, pasted, impl);
    if (!group.run.text.empty()) answer_run(problem, impl, group.run, group.answers);
  } catch (...) {
    group.failure = std::current_exception();
  }
}

}  // namespace

std::vector<std::string> solve_batch(const Problem& problem, const Source& source, const Sink& sink,
                                     const BatchOptions& options) {
  const bool tidy_path = options.tidy_path && problem.reading.tidy_length;
  Unanswered rest;
  if (tidy_path) rest = solve_tidy_start(problem, source, sink, options);
  Cases cases(problem, text_source(std::move(rest.text), std::cref(source)), rest.first_line);

  bool ended = false;
  const auto fill = [&](Group& group) {
    if (ended) return false;
    read_group(cases, tidy_path, group, ended);
    return true;
  };
  const auto work = [&](Group& group) { answer_group(problem, options.impl, group); };
  const auto deliver = [&](Group& group) {
    sink(group.answers);
    if (group.failure) std::rethrow_exception(group.failure);
  };
  Pipeline<Group>::run(options.jobs, {fill, work, deliver});
  return cases.skipped();
}

}  // namespace crosscheck
