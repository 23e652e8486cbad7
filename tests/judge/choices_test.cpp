// A Scanner with a Chooser: it tells the choices of a text, and writes a text from choices.
#include <array>

#include <gtest/gtest.h>

#include "crosscheck/judge/promises.hpp"

namespace crosscheck {
namespace {

using Values = std::vector<long long>;
using Reader = std::function<void(Scanner&)>;

const What x("x", 0);

// It suggests its values in turn. It logs each choice as "LEAST..MOST=VALUE", with "@PLACE" within
// a list, and with "+1" for the field after x's.
struct Script : Chooser {
  explicit Script(Values own = {}) : values(std::move(own)) {}

  long long suggest(const Range& /*range*/, long long unsteered) override {
    return taken.size() < values.size() ? values[taken.size()] : unsteered;
  }
  void take(const Range& range, long long value) override {
    using std::to_string;
    log += (log.empty() ? "" : " ") + to_string(range.least) + ".." + to_string(range.most) + '=' +
           to_string(value);
    if (range.place != 0) log += '@' + to_string(range.place);
    if (range.field != x.field()) log += '+' + to_string(range.field - x.field());
    taken.push_back(value);
  }

  Values values;
  Values taken;
  std::string log;
};

std::string written(const Reader& read, const Values& values, std::size_t most_bytes = 99) {
  Script script(values);
  std::string text;
  Scanner out(script, text, most_bytes);
  try {
    read(out);
  } catch (const InputError& error) {
    return error.what();
  }
  EXPECT_EQ(out.choices_taken(), script.taken.size());
  return text;
}

std::string choices_of(const Reader& read, const std::string& text, Values& values) {
  Script listener;
  Scanner in(text, listener);
  read(in);
  in.end();
  EXPECT_EQ(in.choices_taken(), listener.taken.size());
  values = listener.taken;
  return listener.log;
}

TEST(Choices, OfATextWriteThatTextAgain) {
  for (const auto& [read, text, log] : std::vector<std::tuple<Reader, std::string, std::string>>{
           {[](Scanner& in) { in.integers(2, -99, 9, x); }, "-12 9", "-99..9=-12 -99..9=9"},
           {[](Scanner& in) { in.integer(4, 4, x); }, "4", "4..4=4"},
           {[](Scanner& in) { in.real(-1, 1, 3, x); }, "-0.05", "-1000..1000=-50"},
           {[](Scanner& in) { in.real(0.14, 0.36, 1, x); }, "0.2", "2..3=2"},
           {[](Scanner& in) { in.real(0, 9, 0, x); }, "3", "0..9=3"},
           {[](Scanner& in) { in.literal("ab"), in.one_of("cd", x); }, "abd", "0..1=1"},
           {[](Scanner& in) { in.word("ab", 1, 3, x); }, "ba", "1..3=2+1 0..1=1 0..1=0@1"},
           {[](Scanner& in) { in.word(x); }, "bz", "1..2=2+1 0..25=1 0..25=25"},
           {[](Scanner& in) { in.permutation(2, x); }, "2 1", "1..2=2 1..2=1@1"},
           {[](Scanner& in) { in.tree(2, x); }, "2 1\n", "1..2=2 1..2=1+1"}}) {
    Values values;
    EXPECT_EQ(choices_of(read, text, values), log);
    EXPECT_EQ(written(read, values, text.size()), text);
    EXPECT_EQ(written(read, values, text.size() - 1),
              "the case is over " + std::to_string(text.size() - 1) + " bytes");
  }
}

TEST(Choices, OfAWordAreToldWhateverItsLettersAndItsLength) {
  Values values;
  choices_of([](Scanner& in) { in.word(x); }, "A{", values);
  EXPECT_EQ(values, (Values{2, 0, 25}));
  choices_of([](Scanner& in) { in.word("ab", 20, 20, x); }, std::string(20, 'b'), values);
  EXPECT_EQ(values, Values(20, 1));
}

TEST(Choices, ThatBreakAPromiseAreRepaired) {
  EXPECT_EQ(written([](Scanner& in) { in.permutation(8, x); }, {8, 8, 8, 8, 8, 8, 8, 8}),
            "8 1 2 3 4 5 6 7");
  EXPECT_EQ(written([](Scanner& in) { in.connected_graph(3, 3, x); }, {}), "1 2\n1 3\n2 3\n");
  EXPECT_EQ(written([](Scanner& in) { in.integer(2, 1, x); }, {}), "no value is left for x");
}

// The cases that a seed gives depend on these numbers.
TEST(Choices, ShareAFieldIfTheirNamesDifferOnlyInDigits) {
  EXPECT_EQ(field_of("a", 0), 0xE40C292C);  // As FNV-1a has it.
  EXPECT_EQ(field_of("a[0][19]", 7), field_of("a[][]", 7));
  EXPECT_NE(field_of("a", 7), field_of("a", 8));
  EXPECT_NE(field_of("a b", 7), field_of("ab", 7));
}

TEST(Repairer, GivesUpWhenItsEffortIsSpent) {
  Script script;
  std::string text;
  Scanner out(script, text, 0);
  int tries = 0;
  const auto objection = [&](long long /*value*/) { return ++tries, "no"; };
  Repairer repairer(out, 10);
  EXPECT_THROW(repairer.repair({1, 1000}, 1, "x", objection), InputError);
  EXPECT_TRUE(repairer.has_given_up());
  // The value itself, four nearby, and all but the last of the effort, which each value raises.
  EXPECT_EQ(tries, 1 + 4 + (10 + 64 - 1));
}

TEST(Repairer, GoesOnFromItsLastSearchWhereTheRangeStillHoldsIt) {
  Script script;
  std::string text;
  Scanner out(script, text, 0);
  Repairer repairer(out, 100);
  const auto multiple_of = [&](long long step, const Range& range, long long start) {
    const auto objection = [&](long long value) { return value % step == 0 ? nullptr : "no"; };
    return repairer.allowed_near(range, start, objection);
  };
  EXPECT_EQ(multiple_of(10, {1, 19}, 9), 10);
  EXPECT_EQ(multiple_of(10, {21, 49}, 21), 30);
  EXPECT_EQ(multiple_of(10, {21, 49}, 41), 30);
  EXPECT_EQ(multiple_of(10, {51, 69}, 51), 60);
  EXPECT_EQ(multiple_of(10, {1, 19}, 12), 10);
  EXPECT_EQ(multiple_of(10, {1, 9}, 1), std::nullopt);
  EXPECT_FALSE(repairer.has_given_up());
  EXPECT_EQ(multiple_of(1000, {1, 1000}, 1), std::nullopt);
  EXPECT_TRUE(repairer.has_given_up());
}

TEST(Repairer, MendsAValueOnlyForAWriter) {
  const auto read = [](long long most) {
    return [most](Scanner& in) {
      const auto objection = [](long long value) { return value == 3 ? nullptr : "it is not 3"; };
      in.literal(std::to_string(Repairer(in).repair({1, most}, 1, "x", objection)));
    };
  };
  EXPECT_EQ(written(read(5), {}), "3");
  EXPECT_EQ(written(read(2), {}), "x is not allowed here: it is not 3");
  Scanner in("3");
  EXPECT_THROW(read(5)(in), InputError);
}

TEST(Chooser, TakesTheCallersOwnValueUnlessItKnowsBetter) {
  Chooser plain;
  std::string text;
  Scanner out(plain, text, 9);
  EXPECT_EQ(out.integer(4, 9, x), 4);
}

TEST(TupleTable, NumbersEachTupleOnceEvenWhereHashesCollide) {
  constexpr long long enough_to_collide = 200'000;
  for (const int place : {0, 1}) {
    TupleTable table(2);
    std::array<long long, 2> tuple = {-1, -1};
    for (const bool is_known : {false, true}) {
      for (long long& number = tuple[place] = 0; number < enough_to_collide; ++number) {
        if (table.find(tuple.data()) !=
                (is_known ? std::optional<std::size_t>(number) : std::nullopt) ||
            table.insert(tuple.data()) != static_cast<std::size_t>(number)) {
          FAIL() << "tuple " << number << " at place " << place;
        }
      }
    }
  }
}

TEST(TupleSet, HoldsTheSameAsBitsAndAsATable) {
  for (const long long expected : {0, 40'000}) {
    TupleSet set({{1, 20'000}, {-1, 0}}, expected);
    for (long long at = 0; at < 40'000; ++at) {
      const std::array tuple = {1 + at / 2, -(at % 2)};
      ASSERT_FALSE(set.has(tuple.data())) << at;
      set.insert(tuple.data());
      ASSERT_TRUE(set.has(tuple.data())) << at;
    }
  }
}

TEST(Graph, KeepsOnlyThePromisesThatItIsGiven) {
  for (const auto& [simple, connected] : {std::pair(true, false), {false, true}}) {
    Graph graph({1, 2}, 3, {simple, connected});
    graph.add(1, 2);
    EXPECT_EQ(graph.objection(2, 1) != nullptr, simple);
    EXPECT_EQ(graph.objection(1, 1) != nullptr, simple);
  }
}

}  // namespace
}  // namespace crosscheck
