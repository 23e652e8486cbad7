// Each rule takes what it should, refuses what it should, and reaches its extremes by construction.
#include <sstream>

#include <gtest/gtest.h>

#include "crosscheck/tests/support/tool.hpp"
#include "formats.hpp"

namespace crosscheck::test {
namespace {

struct Example {
  std::string format;
  std::vector<std::string> valid;
  std::vector<std::string> invalid;
};

const std::string list = "n\na[n]\nwhere\n1 <= n <= 300; 0 <= a <= 999\n";
const std::string table = "n\nrepeat n: w[n]\nwhere\n1 <= n <= 12; 0 <= w <= 200\n";
const std::string words = "n\nrepeat n: s\nwhere\n1 <= n <= 200; s in [a-c]{1,8}\n";
const std::string operations =
    "q\nrepeat q:\n  one of:\n    1 x\n    2 y\nwhere\n1 <= q <= 300; present(y, x)\n";
const std::string points = "n\nrepeat n: x y\nwhere\nn <= 300; convex(x, y)\n";

const std::vector<Example> examples = {
    {list + "a[1] = 0; a[n] != a[1]", {"3\n0 0 5\n"}, {"3\n1 0 5\n", "3\n0 5 0\n", "1\n0\n"}},
    {list + "a_i < a_{i+1}", {"1\n7\n", "3\n1 2 9\n"}, {"3\n1 2 2\n"}},
    {list + "a[i] >= a[i+1] + 2", {"3\n9 7 0\n"}, {"3\n9 7 6\n"}},
    {list + "a[i] <= i", {"3\n1 2 3\n"}, {"3\n1 3 3\n"}},
    {list + "a[i+1] <= i", {"3\n99 1 2\n"}, {"3\n0 2 2\n"}},
    {list + "a[i] = a[n + 1 - i]", {"3\n4 7 4\n"}, {"4\n4 7 8 4\n"}},
    {list + "a[i] <= a[2i]", {"4\n1 5 0 5\n"}, {"4\n1 5 9 4\n"}},
    {list + "a[1] <= a; max(a) <= a[n]", {"3\n1 1 9\n"}, {"3\n2 1 9\n", "3\n1 9 8\n"}},
    {list + "a = 3 or 500 <= a <= 600 and a % 50 = 0", {"2\n3 550\n"}, {"1\n4\n", "1\n501\n"}},
    {"n\na[n]\nb[n]\nwhere\n1 <= n <= 50; 0 <= a, b <= 99; a + 2 <= b",
     {"2\n1 5\n3 7\n"},
     {"2\n1 5\n7 6\n"}},
    {"n\na[n]\nm\nb[m]\nwhere\n1 <= n, m <= 50; 0 <= a, b <= 99; a < b",
     {"2\n1 5\n1\n6\n"},
     {"2\n5 1\n2\n9 5\n"}},
    {"n\na[n]\nm\nb[m]\nwhere\n1 <= n, m <= 50; 0 <= a, b <= 99; b - a <= 10",
     {"2\n5 1\n2\n11 0\n"},
     {"2\n5 1\n2\n0 12\n"}},
    {list + "prime(a)", {"3\n2 3 997\n"}, {"1\n1\n", "1\n561\n"}},
    {"p\nwhere\np <= 10^18; prime(p)", {"999999999999999989\n"}, {"3215031751\n"}},
    {"a b\nwhere\n1 <= a, b <= 10^9; gcd(a, b) = 6", {"12 18\n"}, {"12 24\n", "5 6\n"}},
    {"n a b\nwhere\n2 <= n <= 50; 1 <= a < b <= n; (a, b) != (1, n)", {"3 1 2\n"}, {"3 1 3\n"}},
    {"a b c d\nwhere\n1 <= a, b, c, d <= 9; (a, b) < (c, d)", {"1 9 2 1\n"}, {"2 2 2 2\n"}},
    {"t\nrepeat t:\n  n\n  a[n]\nwhere\n1 <= t, n, a <= 20; a[1] = n",
     {"2\n1\n1\n2\n2 7\n"},
     {"2\n1\n1\n2\n1 2\n"}},
    {"n\na[n]\nx\nwhere\n1 <= x <= n <= 50; 0 <= a <= 9; a[x] != 0",
     {"2\n0 4\n2\n"},
     {"2\n0 4\n1\n"}},
    {"n\nrepeat n: l r\nwhere\n1 <= n <= 300; 0 <= l < r <= 999; r[i] < l[i+1]",
     {"2\n0 1\n2 3\n"},
     {"2\n0 2\n2 3\n"}},
    {table + "w[i][i] = 0; w[i][j] = w[j][i]", {"2\n0 5\n5 0\n"}, {"2\n0 5\n4 0\n", "1\n1\n"}},
    {table + "i = j or w[i][j] >= 1", {"2\n0 5\n4 0\n"}, {"2\n0 0\n4 0\n"}},
    {table + "distinct(w[i][j])", {"2\n1 2\n3 4\n"}, {"2\n1 2\n3 1\n"}},
    {table + "distinct(w)", {"2\n1 2\n2 1\n"}, {"2\n1 2\n3 3\n"}},
    {"n\nrepeat n as k: a[k] b\nwhere\n1 <= n <= 20; 0 <= a, b <= 99; b[k] < b[k+1]; a >= k",
     {"2\n1 5\n2 9 6\n"},
     {"2\n1 5\n2 9 5\n", "2\n1 5\n1 9 6\n", "2\n1 5\n2 6\n"}},
    {"s\nwhere\ns in [0-2]{1,300}; s[1] != \"0\"; s[i] != s[i+1]", {"102\n"}, {"012\n", "122\n"}},
    {"h w\nrepeat h: row\nwhere\n1 <= h, w <= 20; row in [.#]{w}; row[h][w] = \".\"",
     {"2 2\n##\n#.\n"},
     {"2 2\n..\n.#\n"}},
    {"s t\nwhere\ns, t in [ab]{1,9}; s != t", {"ab aba\n"}, {"ab ab\n"}},
    {"q\nrepeat q: op x\nwhere\n1 <= q, x <= 99; op in {\"push\", \"pop\"}; op = \"push\" or x = 1",
     {"2\npush 5\npop 1\n"},
     {"1\npop 5\n", "1\npopp 1\n", "1\ntop 1\n"}},
    {"x\nwhere\nx in [1-9][0-9]{0,99}", {"7\n", "100\n"}, {"07\n", "\n"}},
    {"t\nwhere\nt in [0-2][0-9]:[0-5][0-9].", {"23:59\n"}, {"23:60\n", "2359\n", "23::5\n"}},
    {"x\nwhere\nx in -?[0-9]+0; len(x) <= 9", {"-100\n", "00\n"}, {"0\n", "101\n", "1-0\n"}},
    {"s\nwhere\ns in [()\\[\\]]{1,300}; balanced(s)", {"([])[]\n"}, {"([)]\n", "((\n", "())(\n"}},
    {"s\nwhere\ns in [a-z]{1,30}; sorted(s); distinct(s)", {"abz\n"}, {"aab\n", "ba\n"}},
    {words + "sorted(s); distinct(s)", {"3\na\nab\nb\n"}, {"2\nb\nab\n", "2\nab\nab\n"}},
    {"n\nrepeat n - 1: u v\nwhere\n1 <= n <= 300; tree(0..n-1, u, v)",
     {"3\n0 1\n2 0\n"},
     {"3\n1 2\n2 3\n", "3\n0 1\n1 0\n"}},
    {"n\np[n]\nwhere\n1 <= n <= 300; parents(p)", {"3\n3 2 2\n"}, {"2\n2 1\n", "2\n1 2\n"}},
    {points + "-999 <= x, y <= 999",
     {"4\n0 0\n2 0\n2 2\n0 2\n"},
     {"3\n0 0\n0 2\n2 0\n", "4\n0 0\n1 0\n2 0\n0 2\n", "5\n0 9\n-6 -8\n9 3\n-9 3\n6 -8\n"}},
    {operations + "1 <= x, y <= 99", {"3\n1 5\n1 6\n2 5\n"}, {"1\n2 5\n", "3\n1 5\n2 5\n2 5\n"}},
    {operations + "x, y in [ab]{1,5}", {"2\n1 ab\n2 ab\n"}, {"2\n1 ab\n2 ba\n"}},
    {"t\nrepeat t:\n  n m\n  x[n]\n  y[m]\nwhere\n1 <= t, n, m, x, y <= 20; present(y, x)",
     {"1\n2 1\n4 5\n5\n"},
     {"2\n2 1\n4 5\n5\n1 1\n6\n4\n"}},
    {"q\nrepeat q:\n  one of:\n    case:\n      1 k\n      repeat k: a\n    2 k\nwhere\n1 <= q, k, "
     "a <= 20",
     {"2\n1 2\n7\n8\n2 2\n"},
     {"1\n1 2\n7\n", "1\n2 1\n7\n"}},
    {"repeat until 0 0: a b\nwhere\n0 <= a, b <= 3", {"0 1\n0 0\n"}, {"0 0\n0 1\n"}},
};

TEST(Rules, TellValidCasesFromInvalidOnes) {
  for (const auto& [format, valid, invalid] : examples) {
    const Problem problem = problem_of_format(format);
    for (const std::string& each : valid)
      EXPECT_TRUE(is_valid(problem, each)) << format << '\n' << each;
    for (const std::string& each : invalid)
      EXPECT_FALSE(is_valid(problem, each)) << format << '\n' << each;
  }
}

TEST(Rules, HoldForWhatIsGeneratedMutatedAndShrunk) {
  const auto is_shrunk = [](int number) { return number % 16 == 11; };
  for (const Example& each : examples)
    EXPECT_GT(check_cases(each.format, 48, is_shrunk), 15U) << each.format;
}

std::string repeated(const std::string& text, int times) {
  return times == 0 ? "" : text + repeated(text, times - 1);
}

TEST(Rules, LetTheCornersReachTheExtremes) {
  const std::vector<std::pair<std::string, std::string>> wanted = {
      {"n\na[n]\nwhere\n1 <= n <= 40; 1 <= a <= 40; a[i] > a[i+1]", "40\n40 39 38 "},
      {"n\np[n]\nwhere\n1 <= n <= 40; parents(p)", "40\n1 1 2 3 4 "},
      {"s\nwhere\ns in [()]{1,41}; balanced(s)", repeated("(", 20) + repeated(")", 20)},
      {operations + "x = 1; y = 1", "300\n" + repeated("1 1\n", 150) + repeated("2 1\n", 150)},
      {points + "0 <= x, y <= 10^4", "300\n"},
      {points + "0 <= x, y <= 100", "76\n"},
      {words + "sorted(s); distinct(s)", "200\n"},
      {"n m\nrepeat m: u v\nwhere\n2 <= n <= 30; 1 <= u < v <= n; simple(u, v)", "30 435\n"},
      {"n\nrepeat n - 1: u v\nwhere\n1 <= n <= 40; tree(n, u, v)", "40\n1 2\n1 3\n3 4\n3 5\n5 6\n"},
      {"n k\na[n]\nwhere\n1 <= n <= 40; -9 <= a, k <= 9", "40 0\n" + repeated("0 ", 39)},
      {"n k\na[n]\nwhere\n1 <= n <= 40; -9 <= a, k <= 9", "40 -9\n" + repeated("9 ", 39)},
      {"t\nrepeat t: n a[n]\nwhere\n1 <= t, n <= 50; sum(n) <= 99; a = 1", "50\n50 1 1"},
      {list, "299\n"},
      {list, "257\n"}};
  for (const auto& [format, start] : wanted) {
    const auto has_start = [&wish = start](auto& each) { return each.text.starts_with(wish); };
    EXPECT_TRUE(std::ranges::any_of(corners_of(domain_of_format(format)), has_start))
        << format << '\n'
        << start;
  }
}

TEST(Rules, AllCasesAreListedOnlyWhereTheyAreFew) {
  const auto count = [](const std::string& format) {
    const auto all = domain_of_format(format).all_cases(300);
    return all ? std::ssize(*all) : -1;
  };
  EXPECT_EQ(count("n\np[n]\nwhere\n1 <= n <= 5; permutation(p)"), 1 + 2 + 6 + 24 + 120);
  EXPECT_EQ(count("p[4]\nwhere\nparents(p)"), 4 * 4 * 4);
  EXPECT_EQ(count("s\nwhere\ns in [()]{8}; balanced(s)"), 14);
  EXPECT_EQ(count("p\nwhere\np <= 100; prime(p)"), 25);
  EXPECT_EQ(count(list), -1);
}

TEST(Rules, CasesDrawOnConstantsAndOnEachOther) {
  const auto share = [](const std::string& format, const Constants& constants, auto holds) {
    return hits_among(300, domain_of_format(format), constants, [&](const Case& each) {
      std::string one;
      std::string other;
      std::istringstream(each.text) >> one >> other;
      return holds(one, other);
    });
  };
  const std::string numbers = "a b\nwhere\n1 <= a, b <= 10^18";
  const std::string texts = "s t\nwhere\ns, t in [a-z]{6,30}";
  EXPECT_GT(share(numbers, {{123'456'789}}, [](auto&, auto& b) { return b == "123456789"; }), 20);
  EXPECT_GT(
      share(numbers, {}, [](auto& a, auto& b) { return a == "1000000007" || b == "1000000007"; }),
      0);
  EXPECT_GT(
      share(texts, {{}, {"magic"}}, [](auto& s, auto&) { return s.find("magic") < s.size(); }), 20);
  EXPECT_GT(share(texts, {},
                  [](auto& s, auto& t) {
                    return std::set(t.begin(), t.end()).size() > 5 && s.find(t) < s.size();
                  }),
            0);
}

}  // namespace
}  // namespace crosscheck::test
