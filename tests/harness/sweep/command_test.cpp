// Shards, checkpoints and exit codes, on a space that belongs to no game.
#include <csignal>
#include <thread>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "crosscheck/cli/sweep_watch.hpp"
#include "crosscheck/harness/sweep/checkpoint.hpp"
#include "crosscheck/tests/support/tool.hpp"

namespace crosscheck {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;
using namespace std::chrono_literals;

// Set in the child process. It is called for each number, and true means a disagreement.
std::function<bool(std::uint64_t)> visit;
std::string kernel_name = "plain";

class Numbers : public Space {
 public:
  explicit Numbers(std::uint64_t size) : size_(size) {}

  [[nodiscard]] Facts facts() const override { return {"numbers", size_, 10, {kernel_name}}; }
  [[nodiscard]] Tally check(Block block, const std::atomic<bool>&) const override {
    Tally tally;
    for (std::uint64_t number = block.first; number < block.last && !tally.finding; ++number) {
      ++tally.checked;
      if (visit && visit(number)) tally.finding = {std::to_string(number) + "\n", "it differs"};
    }
    return tally;
  }

 private:
  std::uint64_t size_;
};

const auto number_sweeps = std::make_shared<Sweeps>(
    std::vector<SpaceOption>{{"below", "The numbers below N", 100,
                              [](auto&, auto n) { return std::make_unique<Numbers>(n); }},
                             {"digits", "The numbers below 10", {}, [](auto&, auto) {
                                return std::make_unique<Numbers>(10);
                              }}});

class SweepCommand : public testing::Test {
 protected:
  test::Outcome sweep(Words words, const std::function<bool(std::uint64_t)>& on_each = {}) {
    words.insert(words.begin(), {"sweep", "toy", "--below", "1000", "--json"});
    return tool.run(words, "", [&] { visit = on_each; });
  }

  test::Outcome interrupt(Words words, int signal = SIGINT) {
    words.insert(words.end(), {"--jobs", "1"});
    return sweep(words, [=](std::uint64_t n) { return n == 505 && std::raise(signal) != 0; });
  }

  const std::string checkpoint = "crosscheck-sweep-toy-below-1000-1of1.json";
  test::Tool tool{std::vector<Problem>{{.name = "toy", .sweeps = number_sweeps}, {.name = "bare"}}};
};

bool differs_below_500(std::uint64_t number) { return number < 500; }

TEST(Shards, AreEvenAndCoverEachItemOnce) {
  for (const std::uint64_t items : {0, 1, 6, 70, 71, 1000, 1237}) {
    for (const std::uint64_t count : {1, 2, 3, 7, 50}) {
      std::vector<int> visits(items);
      for (std::uint64_t number = 1; number <= count; ++number) {
        const Share share({"", items, 10, {}}, {number, count});
        std::uint64_t size = 0;
        for (std::uint64_t round = 0; round < share.blocks(); ++round) {
          const Block block = share.block(round);
          for (std::uint64_t item = block.first; item < block.last; ++item) ++visits.at(item);
          size += block.last - block.first;
        }
        EXPECT_LE(size - items / count, 1U) << items << " items, " << number << "/" << count;
      }
      EXPECT_EQ(visits, std::vector<int>(items, 1)) << items << " items in " << count;
    }
  }
}

TEST_F(SweepCommand, ReportsACleanSweepAndLeavesNothingBehind) {
  const auto outcome = sweep({"--jobs", "3"});
  EXPECT_EQ(outcome.exit_code, 0);
  EXPECT_EQ(outcome.out, R"({"problem":"toy","space":"below-1000","shard":"1/1",)"
                         R"("kernels":["plain"],"complete":true,"checked":1000,"disagreements":0})"
                         "\n");
  EXPECT_FALSE(fs::exists(tool.path(checkpoint)));
  EXPECT_EQ(tool.run({"sweep", "toy", "--digits", "--shard", "2/2"}).out,
            "toy digits, shard 2/2: 5 numbers checked against plain; no disagreement\n");
}

TEST_F(SweepCommand, RefusesBadUsage) {
  for (const char* shard : {"0/2", "3/2", "1/0", "1", "1/", "/2", "-1/2", "1/2/3", "1/1000001"}) {
    const auto outcome = sweep({"--shard", shard});
    EXPECT_EQ(outcome.exit_code, 2) << shard;
    EXPECT_EQ(outcome.out, "") << shard;
  }
  EXPECT_CONTAINS(sweep({"--digits"}).err, "takes one space: --below N or --digits");
  EXPECT_CONTAINS(tool.run({"sweep", "toy"}).err, "takes one space");
  EXPECT_CONTAINS(tool.run({"sweep", "bare", "--digits"}).err, "bare has no space to sweep");
}

TEST_F(SweepCommand, ReportsTheFirstDisagreementWhateverTheJobs) {
  const auto outcome = sweep({"--jobs", "4"}, [](std::uint64_t number) {
    if (number == 123) std::this_thread::sleep_for(50ms);
    return number == 123 || number == 141;
  });
  EXPECT_EQ(outcome.exit_code, 3);
  const Json json = Json::parse(outcome.out);
  EXPECT_EQ(json["disagreements"], 1);
  EXPECT_EQ(json["checked"], 124);
  EXPECT_EQ(json["complete"], false);
  EXPECT_EQ(tool.read(json["saved"].get<std::string>()), "123\n");
  EXPECT_CONTAINS(outcome.err, "123\nit differs");
}

TEST_F(SweepCommand, ADisagreementCountsEvenIfItCannotBeSavedAndIsNeverResumedPast) {
  tool.write("crosscheck-failures", "");
  for (int run = 0; run < 2; ++run) {
    const auto outcome = sweep({"--checkpoint", "kept"}, [](auto number) { return number == 7; });
    EXPECT_EQ(outcome.exit_code, 3);
    EXPECT_EQ(Json::parse(outcome.out)["input"], "7\n");
  }
}

TEST_F(SweepCommand, ASignalLeavesItInconclusiveAndTheNextRunGoesOn) {
  for (const int signal : {SIGINT, SIGTERM}) {
    const auto stopped = interrupt({}, signal);
    EXPECT_EQ(stopped.exit_code, 4);
    EXPECT_EQ(Json::parse(stopped.out)["checked"], 500);
    EXPECT_EQ(Json::parse(stopped.out)["complete"], false);

    const auto resumed = sweep({}, differs_below_500);
    EXPECT_EQ(resumed.exit_code, 0);
    EXPECT_EQ(Json::parse(resumed.out)["checked"], 1000);
    EXPECT_FALSE(fs::exists(tool.path(checkpoint)));
  }
}

TEST_F(SweepCommand, SurvivesBeingKilled) {
  const auto killed = sweep({"--jobs", "1"}, [](std::uint64_t number) {
    if (number == 499) std::this_thread::sleep_for(1100ms);
    return number == 505 && std::raise(SIGKILL) != 0;
  });
  EXPECT_EQ(killed.exit_code, 128 + SIGKILL);
  const auto resumed = sweep({}, differs_below_500);
  EXPECT_EQ(resumed.exit_code, 0);
  EXPECT_EQ(Json::parse(resumed.out)["checked"], 1000);
}

TEST_F(SweepCommand, StopsWhenItsTimeIsUp) {
  const auto outcome =
      tool.run({"sweep", "toy", "--below", "1000000000000000", "--seconds", "0.05"});
  EXPECT_EQ(outcome.exit_code, 4);
  EXPECT_CONTAINS(outcome.out, "stopped before the end");
}

TEST_F(SweepCommand, ResumesOnlyTheVerySameSweep) {
  interrupt({"--checkpoint", "kept"});
  const std::string intact = tool.read("kept");
  const Json changes = {{"problem", "bare"},   {"space", "below-999"}, {"shard", "1/2"},
                        {"kernels", {"wide"}}, {"build", "0"},         {"format", 2},
                        {"blocks", 101},       {"checked", "many"}};
  std::vector<std::string> unusable = {"", "[]", "notes\n", intact.substr(0, intact.size() / 2)};
  for (const auto& [key, value] : changes.items()) {
    Json changed = Json::parse(intact);
    changed[key] = value;
    unusable.push_back(changed.dump());
  }
  for (const std::string& text : unusable) {
    tool.write("kept", text);
    const auto outcome = sweep({"--checkpoint", "kept"});
    EXPECT_EQ(outcome.exit_code, 2) << text;
    EXPECT_CONTAINS(outcome.err, "cannot resume from kept");
    EXPECT_EQ(tool.read("kept"), text);
  }
  tool.write("kept", intact);
  const auto other_kernel = tool.run({"sweep", "toy", "--below", "1000", "--checkpoint", "kept"},
                                     "", [] { kernel_name = "wide"; });
  EXPECT_CONTAINS(other_kernel.err, "whose \"kernels\" is not [\"wide\"]");
  EXPECT_EQ(sweep({"--checkpoint", "kept", "--restart"}, differs_below_500).exit_code, 3);
}

TEST_F(SweepCommand, ANamedCheckpointIsKeptAndMustBeWritable) {
  EXPECT_EQ(sweep({"--checkpoint", "kept"}).exit_code, 0);
  const auto again = sweep({"--checkpoint", "kept"}, differs_below_500);
  EXPECT_EQ(again.exit_code, 0);
  EXPECT_EQ(Json::parse(again.out)["checked"], 1000);
  EXPECT_EQ(sweep({"--checkpoint", "kept/inside"}).exit_code, 2);
}

TEST_F(SweepCommand, SaysSoIfTheDefaultCheckpointCannotBeWritten) {
  tool.write(checkpoint + "/in-the-way", "");
  const auto outcome = interrupt({"--restart"});
  EXPECT_EQ(outcome.exit_code, 4);
  EXPECT_CONTAINS(outcome.err, "progress is not being saved");
}

TEST(Checkpoint, KeepsItsStoredFormat) {
  const TemporaryFolder folder;
  const fs::path file = folder.path() / "checkpoint";
  const SweepIdentity identity{"toy", "below-9", "2/3", {"plain"}, "abc"};
  save_checkpoint(file, identity, {4, 56});
  EXPECT_EQ(Json::parse(read_file(file)).dump(),
            R"({"blocks":4,"build":"abc","checked":56,"checksum":"b8a165d844d2ad76","format":1,)"
            R"("kernels":["plain"],"problem":"toy","shard":"2/3","space":"below-9"})");
  EXPECT_EQ(load_checkpoint(file, identity).checked, 56U);
}

TEST(Progress, TellsTheShareDoneAndTheTimeLeft) {
  EXPECT_EQ(cli::progress_text("boards", 100, 20, {60, 1'234'005}, 185),
            "60.0%, 1,234,005 boards, 3 min 5 s left");
  const auto left = [](double seconds) { return cli::progress_text("", 2, 0, {1, 0}, seconds); };
  EXPECT_CONTAINS(left(1.5), " 1.5 s left");
  EXPECT_CONTAINS(left(42), " 42 s left");
  EXPECT_CONTAINS(left(7800), " 2 h 10 min left");
  EXPECT_CONTAINS(left(349'200), " 4 d 1 h left");
}

}  // namespace
}  // namespace crosscheck
