#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "crosscheck/harness/choices/choice_shrinker.hpp"
#include "crosscheck/tests/support/tool.hpp"
#include "formats.hpp"

namespace crosscheck::test {
namespace {

// Empty if it is accepted.
std::string refusal_of(const std::string& format, std::string_view input) {
  try {
    problem_of_format(format).domain->validate(input);
    return "";
  } catch (const InputError& error) {
    return error.message("f");
  }
}

TEST(Format, AcceptsWhatItGeneratesMutatesAndShrinks) {
  for (const auto& [name, text] : formats) {
    EXPECT_GT(check_cases(text, 96, [](int number) { return number % 8 == 0; }), 50U) << name;
  }
}

TEST(Format, HoldsAnInputToEachRule) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"graph", "3 2\n1 2 5\n3 2 1\n", ""},
      {"graph", "3 2\n1 2 5\n2 1 1\n", "f:3:"},
      {"graph", "3 2\n1 1 5\n2 3 1\n", "u != v"},
      {"graph", "3 2\n1 2 0\n2 3 1\n", "f:2:5: w must be 1 to 1000000000"},
      {"graph", "3 2\n1 2 5\n3 2 1\n\n", "the end of the input"},
      {"queries", "1\n2 2\n5 -5\n1 2 9\n2 1 2\n", ""},
      {"queries", "1\n2 1\n5 -5\n2 2 1\n", "f:4:5: r must be 2"},
      {"queries", "1\n2 1\n5 -5\n3 1 1\n", "f:4:1: expected a line of the `one of`"},
      {"queries", "2\n500 1\n", "f:2:1: n must be 1 to 499"},
      {"maze", "2 2\nS.\n#G\n", ""},
      {"maze", "2 2\nS.\nSG\n", "count(row, \"S\") = 1"},
      {"maze", "2 2\nS.\n#.\n", "count(row, \"G\") = 1"},
      {"maze", "2 2\nS.\nG\n", "f:3:2:"},
      {"maze", "100 6\n", "w must be 1 to 5"},
      {"tree", "1\n", ""},
      {"tree", "4\n1 2\n2 1\n3 4\n", "f:3:"},
      {"orders", "2\n2 1\n-3 7\n", ""},
      {"orders", "2\n1 1\n-3 7\n", "f:2:3:"},
      {"orders", "2\n2 1\n7 7\n", "f:3:3:"},
      {"dense", "3 3\n1 2\n2 3\n1 3\n", ""},
      {"dense", "3 3\n1 2\n2 3\n3 1\n", "cycle"},
      {"dense", "3 2\n1 2\n2 1\n", "f:3:"},
      {"points", "2\n0.5 -1\n0.5 0.25\n0\n", ""},
      {"points", "2\n0.5 1\n0.50 1\n0\n", "f:3:"},
      {"points", "1\n0.125 1\n0\n", "decimals"},
      {"points", "1\n1 1\n", "f:3:1:"},
      {"budget", "2 5\n2 3\n", ""},
      {"budget", "2 5\n2 4\n", "f:2:3: a must be 0 to 3"},
      {"commands", "add abc\npick 2 5 3\npick 0\nstop\n", ""},
      {"commands", "pick 1 4\n", "f:1:8:"},
      {"commands", "add d\n", "f:1:5:"},
      {"parents", "4\n1 2 2\n", ""},
      {"parents", "4\n1 3 2\n", "f:2:3:"}};
  for (const auto& [name, input, cause] : cases) {
    const std::string refusal = refusal_of(formats.at(name), input);
    EXPECT_EQ(refusal.empty(), cause.empty()) << name << '\n' << input << refusal;
    EXPECT_CONTAINS(refusal, cause) << name << '\n' << input;
  }
}

TEST(Format, TakesWhatPeopleTypeForTheSameThing) {
  for (const std::string rule :
       {"1 <= n <= 2e5", "1 ≤ n ≤ 2*10^5", "1<=n<=200,000", "200000 >= n >= 1",
        "1 <= n; n <= 200 000;", "0 < n < 200_001", "\t1\t<= n <= 2 × 10**5.",
        R"($1 \leq n \leq 2 \times 10^{5}$)", "n >= 1, n <= 2e5 # so"}) {
    for (const char* line_end : {"\n", "\r\n"}) {
      const std::string text = std::string("n") + line_end + "where" + line_end + rule;
      EXPECT_EQ(refusal_of(text, "200000\n"), "") << rule;
      EXPECT_CONTAINS(refusal_of(text, "200001\n"), "must be 1 to 200000") << rule;
    }
  }
}

TEST(Format, TellsWhereAndWhyItIsBad) {
  std::string deep = "n\n";
  for (std::size_t depth = 0; depth < 12; ++depth) deep += std::string(depth, ' ') + "repeat n:\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"n\na[m]\nwhere\n1 <= n, a <= 5", "f:2:3: unknown name 'm'"},
      {"n\nwhere\n1 <= k <= 5", "f:3:6: unknown name 'k'"},
      {"n x\nwhere\n1 <= n <= 5", "f:1:3: x has no bounds"},
      {"n\nwhere\n1 <= n", "f:1:1: n has no upper bound"},
      {"n\nwhere\n1 <= n <= 5\nn > 7", "f:4:1: this rule cannot be met"},
      {"n\na[n]\nwhere\n5 <= n <= 9\n1 <= a <= 3\ndistinct(a)", "cannot be met"},
      {"n\nwhere\n1 <= n <= 10^19", "64-bit"},
      {"n\nwhere\n1 <= n <= 5 || n = 9",
       "f:3:13: expected the end of the line, found '|'; write `or`"},
      {"n\np[n]\nwhere\n1 <= n <= 9; tree(p)", "f:4:14: tree takes the vertices and the ends"},
      {"n\nwhere\n1 <= n <= 9\nsquare(n)", "f:4:1: unknown function 'square'"},
      {"a b\nwhere\n1 <= a, b <= 10^9\na < b\nb < a", "cannot be met"},
      {"n\nrepeat n: u v\nwhere\n2 <= n <= 10^5\ntree(n, u, v)", "cannot be met"},
      {"n\na[n]\nwhere\n1 <= n, a <= 9\na[0] = 1", "counted from 1"},
      {"n\na[n]\nwhere\n1 <= n, a <= 9\na[i] != a[j]", "distinct(a)"},
      {"n\na[n]\nwhere\n1 <= n, a <= 9\na <= a[n]", "max(a)"},
      {"n\na[n]\nwhere\n1 <= n, a <= 9\na[i / 2] <= a[i]", "the same index"},
      {"n\na[n]\nwhere\n1 <= n, a <= 9\ncount(a, a[i]) = 3", "one value"},
      {"n\na[n]\nwhere\n1 <= n, a <= 9\na <= i", "p[i] <= i"},
      {"n m\na[n]\nb[m]\nwhere\n1 <= n, m, a, b <= 9\na != b", "an earlier list only by <"},
      {"n\nwhere\n1 <= n <= 9\nn[1] = 1", "takes no index"},
      {"s\nwhere\ns in [0-9]{3}\ns[1] != 0", "in quotes"},
      {"s\nwhere\ns in [a-z](x|y)", "no groups"},
      {"n x\nwhere\n1 <= n <= 9, 0 <= x <= 5 or x = 9", "`and` or `;`"},
      {"n\ncase:\n  x\nwhere", "under `one of:`"},
      {"n\nrepeat n:\nx\nwhere", "f:2:1: this line needs indented lines"},
      {"s\nwhere\ns in [a-z]{1,200,000}", "one number or two"},
      {"", "must start with"},
      {deep, "nest at most 8"},
      {"n\nwhere\n" + std::string(5000, '(') + "n", "at most 200 parts"},
      {std::string(70'000, '\n'), "at most 65536 bytes"}};
  for (const auto& [text, cause] : cases) EXPECT_CONTAINS(refusal_of(text, ""), cause);
}

TEST(Format, ShrinksWithinItsRules) {
  const Problem problem = problem_of_format(formats.at("graph"));
  Random random(3);
  std::string input;
  while (input.size() < 1000) input = problem.domain->generate_sized(random, 5).text;
  const auto has_three_vertices = [](const std::string& each) { return std::stoi(each) >= 3; };
  EXPECT_EQ(shrunk_by(problem, {input}, has_three_vertices).best.text, "3 2\n1 2 1\n1 3 1\n");
}

// Every replay goes through a Recorder, and no probe does.
int probes_to_shrink(const std::function<void(Scanner&)>& read, const std::string& input) {
  int probes = 0;
  const auto make = [&](Chooser& chooser) {
    probes += dynamic_cast<Recorder*>(&chooser) == nullptr ? 1 : 0;
    return maker_of_reader(read, 1 << 20)(chooser);
  };
  const auto fails = [](const Made& each) { return each.text.size() > 12; };
  ChoiceShrinker shrinker(make, *record(read, input), [] {}, fails);
  shrinker.run();
  EXPECT_GT(shrinker.successes(), 0U) << input;
  return probes;
}

TEST(Format, IsShrunkWithoutProbing) {
  for (const auto& [name, text] : formats) {
    const Problem problem = problem_of_format(text);
    Random random(2);
    std::string input;
    for (int tries = 0; tries < 100 && input.size() < 30; ++tries) {
      input = problem.domain->generate_sized(random, 3).text;
    }
    EXPECT_EQ(probes_to_shrink(reader_of(format::Format(text)), input), 0) << name;
  }
  const auto by_hand = [](Scanner& in) { in.word("ab", 1, 20, "a word"); };
  EXPECT_GT(probes_to_shrink(by_hand, "abababababababab"), 0);
}

TEST(Format, DeclaresEachListWithItsCounts) {
  // Each list is the index of its count, then where its elements start, and then its end.
  const std::vector<std::array<std::string, 3>> cases = {
      {"h w\nrepeat h: a[w]\nwhere\n1 <= h, w, a <= 9", "2 1\n7\n8\n",
       "1: 2 3, 1: 3 4, 0: 2 3 4, "},
      {"n m\na[m]\nwhere\n1 <= n, a <= 9\nm = n - 1", "3 2\n7 8\n", "0: 2 3 4, 1: 2 3 4, "},
      {"k[2]\nrepeat 2: a[k]\nwhere\n1 <= k, a <= 9", "2 1\n7 8\n9\n", "0: 2 3 4, 1: 4 5, "},
      {"n s\nwhere\n1 <= n <= 9\ns in [ab]{n}", "2 ba\n", "0: 1 2 3, "},
      {"repeat until 0: a\nwhere\n1 <= a <= 9", "7\n8\n0\n", "4: 1 3 5, "}};
  for (const auto& [text, input, expected] : cases) {
    Recorder recorder;
    Scanner in(input, recorder);
    format::Format(text).read(in);
    std::string found;
    for (const auto& [count_at, starts] : recorder.lists) {
      if (count_at == ListSpan::no_count) continue;
      found += fmt::format("{}: {}, ", count_at, fmt::join(starts, " "));
    }
    EXPECT_EQ(found, expected) << text;
  }
}

TEST(Format, ShrinksRowsWhoseLengthsAreInAnEarlierList) {
  const Problem problem =
      problem_of_format("n\nk[n]\nrepeat n: a[k]\nwhere\n1 <= n, k <= 9\n1 <= a <= 99");
  const auto has_77 = [](const std::string& each) { return each.find("77") != std::string::npos; };
  const std::string input = "3\n2 4 3\n5 6\n7 8 77 9\n4 3 2\n";
  EXPECT_EQ(shrunk_by(problem, {input}, has_77).best.text, "1\n1\n77\n");
}

}  // namespace
}  // namespace crosscheck::test
