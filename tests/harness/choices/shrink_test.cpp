#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/harness/choices/described_domain.hpp"
#include "crosscheck/tests/support/shrinking.hpp"
#include "readers.hpp"

namespace crosscheck::test {
namespace {

using Texts = std::set<std::string>;

// What the first failing case of each of ten seeds shrinks to.
template <class Case>
Texts minima(Case (*read)(Scanner&),
             const std::function<bool(const std::type_identity_t<Case>&)>& breaks) {
  const Problem problem = problem_of(read);
  const auto fails = [&](const std::string& input) { return breaks(parsed(read, input)); };
  Texts ends;
  for (int seed = 1; seed <= 10; ++seed) {
    Random random(seed);
    std::string input = problem.domain->generate_sized(random, 4).text;
    while (!fails(input)) input = problem.domain->generate_sized(random, 4).text;
    const Shrunk shrunk = test::shrunk_by(problem, {input}, fails, 600);
    EXPECT_EQ(shrunk.end, ShrinkEnd::finished);
    ends.insert(shrunk.best.text);
  }
  return ends;
}

Texts first_lines(const Texts& inputs) {
  Texts lines;
  for (const std::string& input : inputs) lines.insert(input.substr(0, input.find('\n')));
  return lines;
}

TEST(Shrink, LowersEqualValuesTogether) {
  const auto has_twins = [](Values a) {
    std::ranges::sort(a);
    return std::ranges::adjacent_find(a) != a.end();
  };
  EXPECT_EQ(minima(read_array<2000, 1, 1'000'000>, has_twins), Texts{"2\n1 1\n"});
}

TEST(Shrink, DeletesRowsAndColumns) {
  const auto has_corner = [](const std::vector<std::string>& rows) {
    return rows.size() > 1 && rows.back().ends_with(".#") && rows.front().front() == '#';
  };
  EXPECT_EQ(minima(read_grid, has_corner), Texts{"2 2\n#.\n.#\n"});
}

TEST(Shrink, DeletesVerticesAndKeepsTheGraphWhole) {
  EXPECT_EQ(first_lines(minima(read_tree, [](auto& edges) { return largest_degree(edges) >= 4; })),
            Texts{"5"});
  const auto has_cycle_and_heavy_edge = [](const Network& network) {
    return std::ssize(network.edges) >= network.vertices && std::ranges::max(network.weights) > 500;
  };
  EXPECT_EQ(first_lines(minima(read_network, has_cycle_and_heavy_edge)), Texts{"3 3"});
}

std::vector<std::pair<Values, Values>> read_tests(Scanner& in) {
  std::vector<std::pair<Values, Values>> tests(in.integer(1, 20, "t"));
  for (auto& [a, b] : tests) {
    in.newline();
    const int n = in.integer(1, 50, "n");
    in.newline();
    a = in.integers(n, 0, 9, "a");
    in.newline();
    b = in.integers(n, 0, 9, "b");
  }
  return tests;
}

TEST(Shrink, DeletesWholeTestsAndKeepsParallelListsInStep) {
  const auto has_pair = [](const auto& tests) {
    return std::ranges::any_of(tests, [](const auto& test) {
      for (std::size_t i = 0; i < test.first.size(); ++i) {
        if (test.first[i] == 7 && test.second[i] == 3) return true;
      }
      return false;
    });
  };
  EXPECT_EQ(minima(read_tests, has_pair), Texts{"1\n1\n7\n3"});
}

constexpr auto read_long = read_array<100'000, 1, 1'000'000'000>;

Values long_array() {
  Values values(100'000);
  Random random(1);
  for (int& value : values) value = random.between(1000, 1'000'000'000);
  return values;
}

std::string text_of(const Values& values) {
  return fmt::format("{}\n{}\n", values.size(), fmt::join(values, " "));
}

TEST(Shrink, FindsThreeValuesAmong100000) {
  Values values = long_array();
  std::tie(values[17], values[51'234], values[99'000]) = std::tuple(5, 77, 404);
  const auto fails = [](const std::string& input) {
    const Values a = parsed(read_long, input);
    return std::ranges::count(a, 5) && std::ranges::count(a, 77) && std::ranges::count(a, 404);
  };
  const Shrunk shrunk = test::shrunk_by(problem_of(read_long), {text_of(values)}, fails, 600);
  EXPECT_EQ(shrunk.best.text, "3\n5 77 404\n");
  EXPECT_LE(shrunk.evaluations, 2000);
}

std::vector<Edge> read_edges(Scanner& in) {
  const int n = in.integer(1, 1000, "n");
  in.space();
  std::vector<Edge> edges(in.integer(1, 10'000, "m"));
  for (auto& [from, to] : edges) {
    in.newline();
    from = in.integer(1, n, "u");
    in.space();
    to = in.integer(1, n, "v");
  }
  return edges;
}

TEST(Shrink, CutsTheEdgesOfADenseGraphBeforeItsVertices) {
  std::string start = "1000 10000";
  Random random(1);
  for (int end = 0; end < 20'000; ++end) {
    start += fmt::format("{}{}", end % 2 == 0 ? '\n' : ' ', random.between(1, 1000));
  }
  std::size_t bytes = 0;
  const auto fails = [&](const std::string& input) {
    bytes += input.size();
    return parsed(read_edges, input).size() >= 2;
  };
  const Shrunk shrunk = test::shrunk_by(problem_of(read_edges), {start}, fails, 600);
  EXPECT_EQ(shrunk.best.text, "1 2\n1 1\n1 1");
  EXPECT_LE(bytes, 2 * start.size());
}

// Hardly any run of neighbours can go, since each value needs its twin.
TEST(Shrink, DeletesItemsThatNeedEachOther) {
  Values values;
  for (int value = 1; value <= 5000; ++value) values.insert(values.end(), 2, value);
  Random(1).shuffle(values);
  const auto fails = [](const std::string& input) {
    Values a = parsed(read_long, input);
    std::ranges::sort(a);
    for (std::size_t i = 0; i < a.size(); i += 2) {
      if (i + 1 == a.size() || a[i] != a[i + 1]) return false;
    }
    return std::ranges::binary_search(a, 1234);
  };
  const Shrunk shrunk = test::shrunk_by(problem_of(read_long), {text_of(values)}, fails, 600);
  EXPECT_EQ(shrunk.best.text, "2\n1234 1234\n");
  EXPECT_LE(shrunk.evaluations, 300);
}

TEST(Shrink, EndsAtALengthThatIsNeeded) {
  const auto fails = [](const std::string& input) { return std::stoi(input) > 65'535; };
  const Shrunk shrunk = test::shrunk_by(problem_of(read_long), {text_of(long_array())}, fails, 600);
  EXPECT_TRUE(shrunk.best.text == text_of(Values(65'536, 1)));
  EXPECT_EQ(shrunk.end, ShrinkEnd::finished);
  EXPECT_LE(shrunk.evaluations, 300);
}

TEST(Shrink, PaysForNoLongRunIfTheStartOfEachListFails) {
  std::size_t bytes = 0;
  const auto fails = [&](const std::string& input) {
    bytes += input.size();
    return std::stoi(input) >= 20;
  };
  const std::string start = text_of(long_array());
  EXPECT_EQ(test::shrunk_by(problem_of(read_long), {start}, fails).best.text,
            text_of(Values(20, 1)));
  EXPECT_LE(bytes, start.size() / 50);
}

// No run of neighbours can go from (((x))), since the rest would not be balanced.
TEST(Shrink, DeletesMatchedBrackets) {
  constexpr int open = 1;
  constexpr int close = 2;
  Values values(1500, open);
  values.push_back(3);
  values.resize(3001, close);
  const auto fails = [](const std::string& input) {
    const Values a = parsed(read_long, input);
    const auto depth = std::ssize(a) / 2;
    return depth > 0 && a[depth] == 3 && std::count(a.begin(), a.begin() + depth, 1) == depth &&
           std::count(a.begin() + depth + 1, a.end(), 2) == depth;
  };
  EXPECT_EQ(test::shrunk_by(problem_of(read_long), {text_of(values)}, fails).best.text,
            "3\n1 3 2\n");
}

TEST(Shrink, TriesSmallValuesWhereHalvingFails) {
  const auto has_remainder = [](const Values& a) { return a[0] % 97 == 13; };
  EXPECT_EQ(minima(read_array<1, 1, 1'000'000>, has_remainder), Texts{"1\n13\n"});
}

struct Multiples : Reader<Values> {
  static std::string generate(Random& random) {
    Values values(random.between(2, 50));
    for (int& value : values) value = 7 * random.between(1, 100);
    return text_of(values);
  }
};

TEST(Shrink, KeepsWhatOnlyTheGeneratorPromises) {
  const Problem problem = describe(Multiples{{read_long}});
  const auto fails = [](auto& input) { return std::ranges::max(parsed(read_long, input)) > 100; };
  Random random(2);
  const Case made = problem.domain->generate(random);
  EXPECT_EQ(test::shrunk_by(problem, made, fails).best.text, "2\n7 105\n");
  EXPECT_EQ(test::shrunk_by(problem, {made.text}, fails).best.text, "1\n101\n") << "with no origin";
}

TEST(Shrink, GoesOnFromACaseThatItHasShrunk) {
  const Problem problem = describe(Multiples{{read_long}});
  const auto above = [](int least) {
    return [least](auto& input) { return std::ranges::max(parsed(read_long, input)) > least; };
  };
  Random random(2);
  const Case halfway = test::shrunk_by(problem, problem.domain->generate(random), above(300)).best;
  EXPECT_EQ(halfway.text, "2\n7 301\n");
  EXPECT_EQ(test::shrunk_by(problem, halfway, above(100)).best.text, "2\n7 105\n");
}

TEST(Shrink, EndsWhateverTheProblemsOwnStepsAre) {
  const auto always = [](const std::string&) { return true; };
  const auto end_with = [&](const decltype(detail::CaseParts::shrink_steps)& steps,
                            double seconds) {
    const Problem problem = with_case_parts(problem_of(read_long), [&](auto& parts) {
      parts.shrinks_choices = false;
      parts.shrink_steps = steps;
    });
    return test::shrunk_by(problem, {"1\n7\n"}, always, seconds).end;
  };
  const auto circle = [](auto input) {
    return std::vector<std::string>{std::string(input), "1\n5\n", "1\n6\n"};
  };
  const auto upwards = [](auto input) {
    return std::vector{text_of({parsed(read_long, input)[0] + 1})};
  };
  EXPECT_EQ(end_with(circle, 20), ShrinkEnd::finished);
  EXPECT_EQ(end_with(upwards, 0.01), ShrinkEnd::out_of_time);
  EXPECT_EQ(end_with(nullptr, 20), ShrinkEnd::no_means);
}

}  // namespace
}  // namespace crosscheck::test
