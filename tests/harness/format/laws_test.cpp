#include "crosscheck/harness/format/laws/laws.hpp"

#include <gtest/gtest.h>

#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::format {
namespace {

// The changes that a law makes to a case, with " | " between cases that are run apart.
std::vector<std::string> changed_by(const std::string& format_text, const std::string& law,
                                    const std::string& text) {
  const Format format(format_text + "\nlaws\n" + law);
  std::vector<std::string> found;
  for (const Change& change :
       changes_under(parse_laws(format).at(0), format, format.outline(text), text)) {
    found.push_back(change[0]);
    for (std::size_t at = 1; at < change.size(); ++at) found.back() += " | " + change[at];
  }
  return found;
}

const std::string graph_format =
    "n m\nrepeat m:\n  u v w\nwhere\n1 <= n, m, w <= 9\n1 <= u, v <= n";

TEST(FormatLaws, EachMakesItsChange) {
  const std::string graph = "4 2\n1 2 7\n2 3 8\n";
  const std::string words = "\nwhere\n1 <= n <= 9\ns in [a-z]{1,9}";
  const std::vector<std::array<std::string, 4>> rows = {
      {graph_format, "shuffle(u, v, w)", graph, "4 2\n2 3 8\n1 2 7\n"},
      {graph_format, "reverse(w)", graph, "4 2\n1 2 8\n2 3 7\n"},
      {graph_format, "swap(u, v)", graph, "4 2\n2 1 7\n3 2 8\n"},
      {graph_format, "relabel(n, u, v)", graph, "4 2\n4 3 7\n3 2 8\n"},
      {graph_format, "relabel(2..n-1, u, v)", graph, "4 2\n1 3 7\n3 2 8\n"},
      {graph_format, "separate(m)", graph, "4 1\n1 2 7\n | 4 1\n2 3 8\n"},
      {"n\nu v\nwhere\n1 <= n <= 9\n0 <= u, v < n", "relabel(n, u, v)", "3\n0 1\n", "3\n2 1\n"},
      {"n\ns\np[n]\nwhere\n1 <= p <= n <= 9\ns in [a-z]{n}", "relabel(n, p)", "3\nabc\n1 1 2\n",
       "3\ncba\n2 3 3\n"},
      {"t\nrepeat t:\n  n u\nwhere\n1 <= t, n <= 9\n1 <= u <= n", "relabel(n, u)", "2\n3 1\n5 1\n",
       "2\n3 3\n5 5\n"},
      {"n a[n]\nb[n]\nwhere\n1 <= n, a, b <= 99", "shuffle(a, b)", "2 1 22\n3 4\n",
       "2 22 1\n4 3\n"},
      {"n a[n]\nb[n]\nwhere\n1 <= n, a, b <= 99", "swap(a, b)", "2 1 22\n3 4\n", "2 3 4\n1 22\n"},
      {"n\nrepeat n:\n  k b[k]\nwhere\n0 <= n, k, b <= 9", "shuffle(k, b)", "2\n0\n2 5 6\n",
       "2\n2 5 6\n0\n"},
      {"n\nrepeat n:\n  s" + words, "reverse(s)", "2\nab\ncd\n", "2\nba\ndc\n"},
      {"n\nrepeat n:\n  s" + words, "shuffle(s)", "2\nab\ncd\n", "2\ncd\nab\n"},
      {"n\nrepeat n:\n  s" + words, "shuffle(s)\nseparate(n)", "2\nab\ncd\n", "2\nba\ndc\n"},
      {"n\ns[n]" + words, "reverse(s)", "2\nab cd\n", "2\ncd ab\n"}};
  for (const auto& [format, law, before, after] : rows) {
    EXPECT_EQ(changed_by(format, law, before).at(0), after) << law;
  }
}

TEST(FormatLaws, AShuffleAlsoMixes) {
  const std::string letters = "abcdefghijklmnopqrstuvwxyz";
  for (std::size_t length = 3; length <= letters.size(); ++length) {
    const std::string word = letters.substr(0, length) + '\n';
    const auto changes = changed_by("s\nwhere\ns in [a-z]{1,26}", "shuffle(s)", word);
    ASSERT_EQ(changes.size(), 2U) << length;
    EXPECT_TRUE(std::ranges::is_permutation(changes[1], word)) << changes[1];
  }
}

TEST(FormatLaws, AreRefusedWithTheCause) {
  const std::vector<std::pair<std::string, std::string>> rows = {
      {"sort(u)", "expected shuffle, reverse, swap, relabel or separate"},
      {"shuffle(x)", "no name 'x'"},
      {"shuffle(n)", "write swap(a, b)"},
      {"swap(u, u)", "each name once"},
      {"relabel(n)", "name the values that are vertices"},
      {"separate(n)", "the count of an outermost repeat"}};
  for (const auto& [law, cause] : rows) {
    try {
      changed_by(graph_format, law, "1 1\n1 1 1\n");
      ADD_FAILURE() << law;
    } catch (const InputError& error) {
      EXPECT_CONTAINS(error.what(), cause);
    }
  }
}

}  // namespace
}  // namespace crosscheck::format
