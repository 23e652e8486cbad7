// The cases that come by plan: corners, related fields, constants, and all cases of a tiny problem.
#include <ctime>
#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "formats.hpp"

namespace crosscheck::test {
namespace {

using Numbers = std::vector<long long>;

Numbers numbers_of(const Case& input) {
  std::istringstream text(input.text);
  return {std::istream_iterator<long long>(text), {}};
}

std::vector<Numbers> largest_corners(const Domain& domain, std::size_t most = SIZE_MAX) {
  std::vector<Numbers> all;
  std::ranges::transform(corners_of(domain, most), std::back_inserter(all), numbers_of);
  return all;
}

std::string trend_of(std::span<const long long> list) {
  const auto [least, most] = std::ranges::minmax(list);
  if (least == most) return "all " + std::to_string(least);
  if (std::ranges::is_sorted(list)) return "rising";
  return std::ranges::is_sorted(list, std::greater()) ? "falling" : "other";
}

TEST(Corners, GiveTwoLongestListsEveryPairOfExtremes) {
  constexpr std::size_t n = 300;
  std::set<std::pair<std::string, std::string>> pairs;
  for (const Numbers& each : largest_corners(
           domain_of_format("n\na[n]\nb[n]\nwhere\n1 <= n <= 300\n-999 <= a, b <= 999\n"))) {
    if (each.size() < 1 + 2 * n) continue;
    pairs.emplace(trend_of(std::span(each).subspan(1, n)), trend_of(std::span(each).last(n)));
  }
  const std::array extremes = {"all -999", "all 0", "all 999", "rising", "falling"};
  for (const char* a : extremes) {
    for (const char* b : extremes) EXPECT_TRUE(pairs.contains({a, b})) << a << " with " << b;
  }
}

TEST(Corners, HaveSizesBesideTheLimitAndThePowersOfTwo) {
  std::set<long long> sizes;
  for (const Numbers& each :
       largest_corners(domain_of_format("n\na[n]\nwhere\n1 <= n <= 1500\n0 <= a <= 9\n"))) {
    sizes.insert(each.front());
  }
  for (const int size : {1500, 1499, 1025, 1024, 1023, 257, 256, 255, 16}) {
    EXPECT_TRUE(sizes.contains(size)) << size;
  }
}

TEST(Corners, HaveManyTinyTestsAndOneHugeOne) {
  const std::vector<Numbers> all = largest_corners(domain_of_format(
      "t\nrepeat t:\n  n\n  a[n]\nwhere\n1 <= t, n <= 500\nsum(n) <= 500\n0 <= a <= 9\n"));
  EXPECT_TRUE(std::ranges::any_of(all, [](const Numbers& each) { return each[0] == 500; }));
  EXPECT_TRUE(std::ranges::any_of(all, [](const Numbers& each) { return each[1] == 500; }));
}

// The vertices are no list's length here. They only bound the edges.
TEST(Corners, OfAGraphAreLargeStarsPathsAndDenseOnes) {
  const ReaderDomain graphs = domain_of_format(
      "n m\nrepeat m:\n  u v\nwhere\n2 <= n <= 1101\n1 <= m <= min(1100, n * (n - 1) / 2)\n"
      "1 <= u, v <= n\nsimple(u, v)\n");
  std::set<int> largest_degrees;
  for (const Numbers& each : largest_corners(graphs, 7)) {
    EXPECT_EQ(each[1], 1100);
    std::vector<int> degrees(each[0] + 1);
    for (const long long vertex : std::span(each).subspan(2)) ++degrees[vertex];
    largest_degrees.insert(std::ranges::max(degrees));
  }
  for (const int degree : {2, 3, 1100}) EXPECT_TRUE(largest_degrees.contains(degree)) << degree;
  const std::vector<Numbers> all = largest_corners(graphs);
  EXPECT_TRUE(std::ranges::any_of(all, [](auto& each) { return each[0] < 50 && each[1] == 1100; }));
  EXPECT_TRUE(std::ranges::any_of(all, [](auto& each) { return each[1] == 1024; }));
}

TEST(RelatedFields, TakeTheConstantsOfASourceAndTheUsualOnes) {
  const ReaderDomain lists = domain_of_format("n\na[n]\nwhere\n1 <= n <= 99\n1 <= a <= 2 * 10^9\n");
  const auto has = [](long long value) {
    return [value](const Case& each) { return std::ranges::count(numbers_of(each), value) > 0; };
  };
  EXPECT_GE(hits_among(500, lists, {.numbers = {73'737'373}}, has(73'737'373)), 100);
  EXPECT_GE(hits_among(500, lists, {}, has(1'000'000'007)), 3);
  EXPECT_GE(hits_among(500, lists, {}, has(0x3F3F3F3F)), 3);
}

TEST(RelatedFields, MakeOneWordAPieceOfAnother) {
  const auto is_piece = [](const Case& each) {
    std::string word;
    std::string piece;
    std::istringstream(each.text) >> word >> piece;
    return std::set(piece.begin(), piece.end()).size() >= 5 && word.size() > piece.size() &&
           word.find(piece) != std::string::npos;
  };
  const ReaderDomain words = domain_of_format("s\nt\nwhere\ns in [a-z]{1,99}\nt in [a-z]{1,99}\n");
  EXPECT_GE(hits_among(500, words, {}, is_piece), 3);
}

// The values of k pile up, and each short list that copies them must take only what it can use.
TEST(RelatedFields, CostLittleInACaseOfManyTests) {
  const ReaderDomain tests =
      domain_of_format("repeat 30000:\n  k\n  a[2]\nwhere\n1 <= k, a <= 9\n");
  std::vector<std::clock_t> times;
  for (int number = 0; number < 25; ++number) {
    Random random(1, number);
    const std::clock_t start = std::clock();
    (void)tests.generate_with({}, random, largest_size);
    if (number > 0) times.push_back(std::clock() - start);  // The first pays for the survey.
  }
  EXPECT_LT(std::ranges::max(times), 25 * std::ranges::min(times));
}

TEST(AllCases, AreListedOnlyIfTheyAreFew) {
  const ReaderDomain orders = domain_of_format("n\np[n]\nwhere\n1 <= n <= 4\npermutation(p)\n");
  std::set<std::string> texts;
  for (const Case& each : orders.all_cases(33).value_or(std::vector<Case>())) {
    orders.validate(each.text);
    EXPECT_TRUE(texts.insert(each.text).second) << each.text;
  }
  EXPECT_EQ(texts.size(), 1 + 2 + 6 + 24);
  EXPECT_FALSE(orders.all_cases(32));
}

}  // namespace
}  // namespace crosscheck::test
