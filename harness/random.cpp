#include "crosscheck/harness/random.hpp"

#include <cmath>
#include <numeric>
#include <stdexcept>

#include "crosscheck/judge/promises.hpp"

namespace crosscheck {

std::uint64_t Random::chosen(std::uint64_t base, std::uint64_t count, std::uint64_t value, At at) {
  constexpr auto lowest = std::numeric_limits<long long>::min();
  constexpr auto highest = std::numeric_limits<long long>::max();
  Range range{static_cast<long long>(base), static_cast<long long>(base + count - 1),
              field_of({}, at.line() << 10 ^ at.column())};
  // Unsigned values may go beyond the signed ones. Their bits are then the choice.
  const bool wraps = count == 0 || range.least > range.most;
  if (wraps) range = {lowest, highest, range.field};
  auto choice = static_cast<std::uint64_t>(chooser_->suggest(range, static_cast<long long>(value)));
  if (wraps && count != 0) choice = base + (choice - base) % count;
  chooser_->take(range, static_cast<long long>(choice));
  return choice;
}

double Random::real(double least, double most, int decimals, At at) {
  class Draw : public Chooser {
   public:
    Draw(Random& random, At at) : random_(random), at_(at) {}
    long long suggest(const Range& range, long long /*unsteered*/) override {
      return random_.between(range.least, range.most, at_);
    }

   private:
    Random& random_;
    At at_;
  } draw(*this, at);
  // So it is just a number that Scanner::real reads.
  std::string text;
  return Scanner(draw, text, text.max_size()).real(least, most, decimals, "a real number");
}

std::string Random::word(std::string_view letters, std::size_t length, At at) {
  std::string text(length, ' ');
  for (char& letter : text) letter = pick(letters, at);
  return text;
}

std::vector<int> Random::permutation(int size, At at) {
  std::vector<int> values(size);
  std::iota(values.begin(), values.end(), 1);
  shuffle(values, at);
  return values;
}

std::vector<Edge> Random::tree(int vertices) { return connected_graph(vertices, vertices - 1); }

std::vector<Edge> Random::connected_graph(int vertices, int edges) {
  if (vertices < 1 || edges < vertices - 1 || edges > 1LL * vertices * (vertices - 1) / 2) {
    throw std::invalid_argument("no connected graph has " + std::to_string(vertices) +
                                " vertices and " + std::to_string(edges) + " edges");
  }
  enum Shape { any, star, path, deep, shapes };
  const int shape = between(0, shapes - 1);
  Graph graph({1, vertices}, edges, {.simple = true, .connected = true});
  std::vector<Edge> result;
  const auto add = [&](int from, int to) {
    graph.add(from, to);
    result.emplace_back(from, to);
  };
  for (int child = 2; child <= vertices; ++child) {
    const int short_reach = shape == deep ? 3 : 1;
    const int reach = shape == any ? child : short_reach;
    add(shape == star ? 1 : between(std::max(1, child - reach), child - 1), child);
  }
  while (std::ssize(result) < edges) {
    int from = between(1, vertices);
    int to = between(1, vertices);
    while (graph.is_full_at(from)) from = from % vertices + 1;
    while (graph.objection(from, to) != nullptr) to = to % vertices + 1;
    add(from, to);
  }
  // Solutions go wrong by trusting that a parent comes first.
  if (percent(70)) {
    const std::vector<int> names = permutation(vertices);
    for (auto& [from, to] : result) std::tie(from, to) = Edge(names[from - 1], names[to - 1]);
    shuffle(result);
  }
  return result;
}

}  // namespace crosscheck
