#include "crosscheck/problems/marble/description.hpp"

#include <fmt/format.h>

#include "crosscheck/harness/describe.hpp"
#include "crosscheck/harness/export/described_package.hpp"
#include "crosscheck/problems/embedded.hpp"
#include "crosscheck/problems/marble/bulk.hpp"
#include "crosscheck/problems/marble/encoding.hpp"
#include "crosscheck/problems/marble/exported/description.hpp"
#include "crosscheck/problems/marble/features.hpp"
#include "crosscheck/problems/marble/generate.hpp"
#include "crosscheck/problems/marble/known_cases.hpp"
#include "crosscheck/problems/marble/lockstep.hpp"
#include "crosscheck/problems/marble/sweeps.hpp"

namespace crosscheck::marble {
namespace {

struct Description : Exported {
  std::string_view name;
  std::string_view alias;
  std::string_view title;
  static constexpr Limits limits{.seconds = 2, .megabytes = 512};

  // Its generator draws thousands of choices in a search, which make poor shrinking steps.
  static constexpr bool shrinks_choices = false;

  static constexpr auto print = print_board;
  static constexpr auto read_tidy = marble::read_tidy;
  static constexpr auto generate_uniform = marble::generate_uniform;
  static constexpr auto mutate = marble::mutate;
  static constexpr auto shrink_steps = marble::shrink_steps;
  static constexpr auto classes = marble::classes;
  static constexpr auto hard_cases = marble::hard_cases;
  static constexpr auto decode = marble::decode;
  static constexpr auto encode = marble::encode;

  auto fast(const Board& board) const { return engine_answer(board, question); }
  auto generate(Random& random) const { return marble::generate(random, question); }
  auto classify(const Board& board) const { return marble::classify(board, question); }
  auto features(const Board& board) const { return marble::features(board, question); }
  auto fine_features(const Board& board) const { return marble::fine_features(board, question); }
  auto relatives() const { return marble::relatives(question); }
  auto starters() const { return marble::starters(question); }
  auto compare_steps(const Board& board) const { return marble::compare_steps(board, question); }

  bool solve_many(std::span<const Board> boards, std::string& out) const {
    return marble::solve_many(boards, out, question);
  }
};

// Any shortest path is accepted, but both solvers still have to print the first.
struct PathDescription : Description {
  static constexpr auto check = marble::check;
  static constexpr bool canonical_answers = true;
};

constexpr std::string_view exported_code = R"(
#include "crosscheck/problems/marble/exported/description.hpp"
#include "crosscheck/problems/marble/exported/mistaken_answer.cpp"
crosscheck::Problem crosscheck_problem() {{
  using namespace crosscheck::marble;
  return crosscheck::describe({}{{Exported{{boj_{}}}}});
}}
)";

std::string what_to_print(Question question) {
  const std::string win = question.tilt_limit == no_tilt_limit
                              ? "win with any number of tilts"
                              : fmt::format("win with at most ${}$ tilts", question.tilt_limit);
  if (question.format == Question::Format::can_win) {
    return fmt::format("Print $1$ if you can {}, and $0$ if you cannot.", win);
  }
  const std::string_view path = R"( On a second line, print the tilts of such a win as one word of
the letters \texttt{L}, \texttt{R}, \texttt{U} and \texttt{D}, for left, right, up and down. Any
shortest win is accepted.)";
  return fmt::format("Print the fewest tilts that win.{}\nIf you cannot {}, print only $-1$.",
                     question.format == Question::Format::count_and_path ? path : "", win);
}

}  // namespace

Problem problem(std::string_view name, std::string_view alias, std::string_view title,
                Question question) {
  const Description description{{question}, name, alias, title};
  const bool has_path = question.format == Question::Format::count_and_path;
  Problem problem = has_path ? describe(PathDescription{description}) : describe(description);
  problem.reading.paste_reader = paste_reader();
  problem.illustrator = illustrator(question);
  problem.sweeps = sweeps(question);
  problem.requests = requests(question);
  problem.package = described_package(
      {.code = fmt::format(exported_code, has_path ? "ExportedWithPath" : "Exported", name),
       .embedded = embedded_files(),
       .standard = "C++17",
       .statement = fmt::format("{}\n{}\n", embedded_file("problems/marble/exported/statement.tex"),
                                what_to_print(question))});
  return problem;
}

}  // namespace crosscheck::marble
