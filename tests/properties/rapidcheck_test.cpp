// Cases go to RapidCheck and come from it.
#include "crosscheck/properties/library/rapidcheck.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/state.h>

#include "crosscheck/harness/verify.hpp"
#include "crosscheck/properties/library/generic_laws.hpp"
#include "crosscheck/properties/library/try_law.hpp"
#include "crosscheck/tests/support/every_draw.hpp"
#include "crosscheck/tests/support/shrinking.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck::properties {
namespace {

using Numbers = std::vector<int>;

struct Listing {
  static constexpr auto name = "listing";
  static Numbers read(Scanner& in) {
    Numbers numbers(in.integer(0, 200, "the length"));
    for (int& number : numbers) {
      in.space();
      number = in.integer(0, 999, "a number");
    }
    in.newline();
    return numbers;
  }
  static std::string reference(const Numbers& /*numbers*/) { return "\n"; }
  static constexpr auto fast = reference;
};

struct PrintedListing : Listing {
  static std::string print(const Numbers& numbers) {
    std::string text = std::to_string(numbers.size());
    for (const int number : numbers) text += ' ' + std::to_string(number);
    return text + '\n';
  }
};

bool has_two_large(const Numbers& numbers) {
  return std::ranges::count_if(numbers, [](int number) { return number > 100; }) >= 2;
}

std::string how_it_fails(const std::function<void()>& property) {
  return fault_of_property(property, 1, 200).value_or("it holds");
}

TEST(RapidCheck, GetsValidCases) {
  const Problem problem = describe(Listing{});
  std::set<std::string> seen;
  const auto property = [&] {
    const std::string input = *inputs_of(problem);
    seen.insert(input);
    RC_ASSERT(is_valid(problem, input));
  };
  EXPECT_EQ(how_it_fails(property), "it holds");
  EXPECT_GT(seen.size(), 100);
}

TEST(RapidCheck, ShrinksACaseAloneAndBesideOtherValues) {
  const rc::Gen<Numbers> cases = cases_of(Listing{});
  EXPECT_CONTAINS(how_it_fails([&] { RC_ASSERT(!has_two_large(*cases)); }), "[101, 101]");
  const std::string beside = how_it_fails([&] {
    const int before = *rc::gen::inRange(0, 50);
    const Numbers first = *cases;
    const Numbers second = *cases;
    RC_ASSERT_FALSE(before >= 7 && has_two_large(first) && !second.empty());
  });
  for (const char* value : {"\n7\n", "\n[101, 101]\n", "\n[0]\n"}) EXPECT_CONTAINS(beside, value);
}

TEST(RapidCheck, ShrinksTheChoicesOfADescriptionsOwnGenerator) {
  const auto cases = cases_of(test::EveryDraw{});
  EXPECT_CONTAINS(how_it_fails([&] { RC_ASSERT((*cases).size() < 6U); }), "[0, 0, 0, 2, 0, 0]");
}

TEST(RapidCheck, ItsGeneratorMakesAndShrinksAProblemsCases) {
  const auto sevens = rc::gen::map(rc::gen::inRange(0, 100), [](int n) { return 7 * n; });
  const rc::Gen<Numbers> lists = rc::gen::container<Numbers>(sevens);
  const auto fails = [](auto& input) { return has_two_large(detail::parse(Listing{}, input)); };
  const auto has_one_above = [&](int least) {
    return [&fails, least](const std::string& input) {
      return fails(input) && detail::parse(Listing{}, input).back() > least;
    };
  };
  for (const Problem& problem : {describe(PrintedListing{}, lists),
                                 describe(Listing{}, rc::gen::map(lists, PrintedListing::print))}) {
    Case sample = {"0\n"};
    for (Random random(1); !has_one_above(300)(sample.text);)
      sample = problem.domain->generate(random);
    sample = test::shrunk_by(problem, sample, has_one_above(300)).best;
    EXPECT_EQ(sample.text, "2 105 301\n");
    EXPECT_EQ(test::shrunk_by(problem, sample, fails).best.text, "2 105 105\n");
  }
}

struct Count : rc::state::Command<int, int> {
  void apply(int& model) const override { ++model; }
  void run(const int& model, int& counter) const override {
    counter = (counter + 1) % 3;
    RC_ASSERT(counter == model + 1);
  }
  void show(std::ostream& out) const override { out << "count"; }
};

TEST(RapidCheck, AStateMachineFailsWithItsShortestWalk) {
  const std::string fault = how_it_fails([] {
    int counter = 0;
    rc::state::check(0, counter, rc::state::gen::execOneOfWithArgs<Count>());
  });
  EXPECT_CONTAINS(fault, ":\ncount\ncount\ncount\n\n");
}

TEST(RapidCheck, RunsALawAsAProperty) {
  const auto is_short = [](const Problem&, std::string_view input) {
    (void)*rc::gen::just(0);  // This throws outside a property.
    RC_ASSERT(input.size() < 20U);
    return Fault();
  };
  const auto found = search({describe(Listing{}), "is_short", is_short}, 1, 100);
  ASSERT_TRUE(found);
  EXPECT_GE(found->input.text.size(), 20U);
  EXPECT_CONTAINS(found->fault, "input.size() < 20U");
}

TEST(RapidCheck, ALawThatCouldNotFailIsNotRegistered) {
  const auto count = [](const Problem& problem, const char* name) {
    return std::ranges::count(generic_laws(problem), name, &Law::name);
  };
  EXPECT_EQ(count(describe(Listing{}), "shrunk_cases_are_valid"), 0);
  EXPECT_EQ(count(describe(Listing{}), "reading_undoes_printing"), 0);
  EXPECT_EQ(count(describe(PrintedListing{}), "reading_undoes_printing"), 1);
}

TEST(RapidCheck, GivingUpIsAFault) {
  EXPECT_CONTAINS(how_it_fails([] { RC_DISCARD(); }), "Gave up");
}

}  // namespace
}  // namespace crosscheck::properties
