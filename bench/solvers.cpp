// Times solvers and readers in memory. A benchmark is named WORK/CASES/WHO, and its counter `items`
// says how many boards, moves or cases one iteration handles.
#include <sstream>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "crosscheck/engine/marble.hpp"
#include "crosscheck/engine/othello.hpp"
#include "crosscheck/reference/marble.hpp"
#include "crosscheck/reference/othello.hpp"
#include "typical_marble.hpp"
#include "typical_othello.hpp"
#include "workloads.hpp"

namespace crosscheck::bench {
namespace {

// Far more branches than a predictor can learn.
constexpr std::size_t case_count = 8192;
constexpr std::size_t batch_size = 256;  // As in `solve --batch`.

template <class Work>
void add(std::string_view group, std::string_view who, std::size_t items, const Work& work) {
  benchmark::RegisterBenchmark(fmt::format("{}/{}", group, who).c_str(),
                               [=](benchmark::State& state) {
                                 for ([[maybe_unused]] auto iteration : state) work();
                                 state.counters["items"] = items;
                               });
}

template <class Cases, class Solve>
auto one_by_one(const Cases& cases, Solve solve) {
  return [=] {
    for (const auto& each : cases) benchmark::DoNotOptimize(solve(each));
  };
}

template <class Answer, class Case, class Solve>
auto in_batches(const std::vector<Case>& cases, Solve solve) {
  return [=] {
    std::array<Answer, batch_size> answers;
    for (std::size_t done = 0; done < cases.size(); done += batch_size) {
      solve(std::span(cases).subspan(done, batch_size), answers.data());
      benchmark::DoNotOptimize(answers);
    }
  };
}

template <class Case>
std::string print_all(const std::vector<Case>& cases, std::string (*print)(const Case&)) {
  std::string text;
  for (const Case& each : cases) text += print(each);
  return text;
}

template <class Typical>
std::vector<Typical> read_all(const std::string& text) {
  std::istringstream in(text);
  std::vector<Typical> cases;
  cases.reserve(case_count);
  for (Typical each; in >> each;) cases.push_back(each);
  return cases;
}

template <class Typical, class Case, class Kernel>
void add_readers(std::string_view group, const std::string& text, std::span<const Kernel> kernels) {
  add(group, "typical", case_count, [=] { benchmark::DoNotOptimize(read_all<Typical>(text)); });
  for (const Kernel& kernel : kernels) {
    add(group, kernel.name, case_count, [=] {
      Case parsed;
      for (std::string_view rest = text; !rest.empty();)
        rest.remove_prefix(kernel.read_tidy(rest, parsed));
    });
  }
}

void add_marble(const std::string& group, const std::vector<marble::Board>& boards, int limit) {
  using namespace marble;
  add(group, "typical", case_count,
      one_by_one(read_all<typical::Board>(print_all(boards, print_board)),
                 [=](const auto& board) { return typical::fewest_tilts(board, limit); }));
  add(group, "reference", case_count, one_by_one(boards, [=](const Board& board) {
        return reference::shortest_path(board, limit);
      }));
  add(group, "single", case_count,
      one_by_one(boards, [=](const Board& board) { return engine::fewest_tilts(board, limit); }));
  const auto add_kernel = [&](std::string_view name, const engine::Kernel& kernel) {
    add(group, name, case_count, in_batches<int>(boards, [=](auto batch, int* counts) {
          kernel.count_tilts(batch, limit, counts);
        }));
  };
  for (const engine::Kernel& kernel : engine::kernels()) add_kernel(kernel.name, kernel);
  add_kernel("selected", engine::selected_kernel());
}

void add_othello(const std::vector<othello::Log>& logs) {
  using namespace othello;
  std::size_t moves = 0;
  for (const Log& log : logs) moves += log.size;
  for (const std::string_view group : {"15671/one-game", "15671/many-games"}) {
    add(group, "typical", moves,
        one_by_one(read_all<typical::Game>(print_all(logs, print_log)), typical::replay));
  }
  add("15671/one-game", "reference", moves,
      one_by_one(logs, [](const Log& log) { return reference::replay(log, Rules::judge); }));
  for (const engine::Kernel& kernel : engine::kernels()) {
    add("15671/one-game", kernel.name, moves,
        one_by_one(logs, [=](const Log& log) { return kernel.replay(log, Rules::judge); }));
    add("15671/many-games", kernel.name, moves,
        in_batches<engine::Ending>(logs, [=](auto batch, engine::Ending* endings) {
          kernel.replay_many(batch, Rules::judge, endings);
        }));
  }
}

void add_all() {
  for (const Shape& shape : shapes) {
    const std::vector<marble::Board> boards = shape.boards(case_count);
    add_marble(fmt::format("13460/{}", shape.name), boards, marble::judge_tilt_limit);
    add_marble(fmt::format("15653/{}", shape.name), boards, marble::no_tilt_limit);
  }
  const std::vector<othello::Log> logs = many<finished_game>(case_count);
  add_othello(logs);
  add_readers<typical::Board, marble::Board>(
      "read/boards", print_all(shapes[0].boards(case_count), marble::print_board),
      marble::engine::kernels());
  add_readers<typical::Game, othello::Log>("read/games", print_all(logs, othello::print_log),
                                           othello::engine::kernels());
}

}  // namespace
}  // namespace crosscheck::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  crosscheck::bench::add_all();
  benchmark::RunSpecifiedBenchmarks();
}
