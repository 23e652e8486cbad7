#include "crosscheck/fuzz/methods/checker.hpp"

#include <limits>
#include <sstream>

#include <fmt/format.h>

#include "crosscheck/fuzz/bytes.hpp"
#include "crosscheck/harness/choices/domain.hpp"
#include "crosscheck/harness/verify.hpp"

namespace crosscheck::fuzz {
namespace {

constexpr int percent_fresh_case = 30;
constexpr int percent_mistaken = 70;

// Splits with a stream, so as to share no code with the checker.
std::string respaced(std::string_view text) {
  std::istringstream words{std::string(text)};
  std::string result;
  for (std::string word; words >> word;) result += " \t" + word + "\r\n";
  return result;
}

std::string answer_to(const Problem& problem, std::string_view input) {
  return reference_affords(problem, input) ? problem.reference(input) : problem.engine(input);
}

std::string words_for(const Verdict& verdict) {
  return verdict.accepted() ? "accepted" : "rejected: " + verdict.reason;
}

std::string show_submission(const Problem& problem, Data data) {
  const Submission submission(problem, data);
  return fmt::format("{}-- output\n{}", submission.input, submission.output);
}

std::optional<Breach> test_submission(const Problem& problem, Data data) {
  const Submission submission(problem, data);
  const std::string answer = answer_to(problem, submission.input);
  const std::string tidied = respaced(submission.output);
  const Verdict verdict = problem.check(submission.input, submission.output, answer);
  const Verdict on_tidied = problem.check(submission.input, tidied, answer);
  const bool same_tokens = tidied == respaced(answer);
  const auto breach = [&](const char* law) {
    return Breach{law, fmt::format("answer:\n{}verdict: {}\nwith other spacing: {}", answer,
                                   words_for(verdict), words_for(on_tidied))};
  };

  if (same_tokens && !verdict.accepted()) return breach("the answer is accepted");
  if (!same_tokens && !problem.check.is_custom && verdict.accepted()) {
    return breach("only the answer is accepted");
  }
  if (verdict.kind != on_tidied.kind) return breach("spacing does not change the verdict");
  if (!verdict.accepted() && verdict.reason.empty()) return breach("a rejection says why");
  if (!is_safe_to_print(verdict.reason)) return breach("messages are escaped");
  return std::nullopt;
}

// Outputs that are right, or wrong in a likely way.
std::optional<Bytes> mutate_submission(const Problem& problem, Data data, Random& random) {
  const Submission old(problem, data);
  const bool fresh = problem.domain->abilities().encodes && random.percent(percent_fresh_case);
  const std::string input = fresh ? problem.domain->generate_small(random).text : old.input;
  Bytes bytes = fresh ? problem.domain->encode(input)
                      : Bytes(old.encoded_input.begin(), old.encoded_input.end());
  if (bytes.size() > std::numeric_limits<std::uint8_t>::max()) return std::nullopt;

  const bool mistaken = !problem.mistakes.empty() && random.percent(percent_mistaken);
  const std::string output =
      mistaken ? random.pick(problem.mistakes).solve(input) : answer_to(problem, input);
  bytes = prepend(bytes.size(), bytes);
  bytes.insert(bytes.end(), output.begin(), output.end());
  return bytes;
}

}  // namespace

Submission::Submission(const Problem& problem, Data data) {
  const std::size_t length = take_byte(data);
  encoded_input = data.first(std::min(length, data.size()));
  input = problem.domain->decode(encoded_input).text;
  output = as_text(data.subspan(encoded_input.size()));
}

Method checker() {
  Method method = {show_submission, test_submission, 512, mutate_submission};
  method.input = [](const Problem& problem, Data data) {
    return Case{Submission(problem, data).input};
  };
  return method;
}

}  // namespace crosscheck::fuzz
