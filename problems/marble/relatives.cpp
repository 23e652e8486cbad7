#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "crosscheck/problems/marble/description.hpp"
#include "crosscheck/problems/marble/exported/mistakes.hpp"
#include "crosscheck/problems/marble/known_cases.hpp"
#include "crosscheck/problems/marble/state_graph.hpp"

namespace crosscheck::marble {
namespace {

constexpr std::array order_dependent = {
    MistakeId::blue_drop_ends_search,  MistakeId::blue_drop_skips_tilts,
    MistakeId::visited_by_red,         MistakeId::visited_per_marble,
    MistakeId::visited_ignores_colour, MistakeId::depth_first_visited_set,
    MistakeId::first_depth_first_win,  MistakeId::hole_erased,
    MistakeId::tenth_tilt_cut_short,   MistakeId::eleventh_tilt_first_in_queue};

// Round numbers, powers of two, and the largest that a byte holds.
constexpr std::array queue_sizes = {16,  20,  30,  32,  40,  50,  80,  100, 121, 127, 128,
                                    144, 150, 200, 250, 255, 256, 300, 400, 500, 512};

class RelativeList {
 public:
  explicit RelativeList(Question question) : question_(question) {}

  void add(std::string name, std::string explanation, MistakeId id, Parameters parameters) {
    all.push_back({std::move(name), std::move(explanation),
                   [question = question_, id, parameters](const Board& board) {
                     return mistaken_answer(board, question, id, parameters);
                   }});
  }

  void add_orders(const KnownMistake& known) {
    const std::string_view what = known.explanation.substr(0, known.explanation.find(" (order"));
    for (Parameters parameters; std::ranges::next_permutation(parameters.order).found;) {
      const std::string letters = print_path({parameters.order.begin(), parameters.order.end()});
      // The catalogue has this one as eleventh-tilt-other-order.
      if (known.id == MistakeId::eleventh_tilt_first_in_queue && letters == "DURL") continue;
      add(fmt::format("{}-{}", known.name, letters),
          fmt::format("{} (order {})", what, fmt::join(letters, ", ")), known.id, parameters);
    }
  }

  void add_caps() {
    const bool limited = question_.tilt_limit != no_tilt_limit;
    const int deepest = tilts_needed(deepest_board({max_side, max_side}));
    for (int cap = 1; cap < (limited ? 2 * judge_tilt_limit + 1 : deepest); ++cap) {
      const bool is_known = limited ? std::abs(cap - judge_tilt_limit) <= 1
                                    : cap == 10 || cap == 20 || cap == 30 || cap == 50;
      if (is_known) continue;
      add(fmt::format("depth-cap-{}", cap),
          fmt::format("a solution that looks for wins of at most {} tilts", cap), MistakeId::none,
          {.tilt_limit = cap});
    }
  }

  void add_widths() {
    for (const int size : queue_sizes) {
      // No board is known whose win within ten tilts needs a longer queue.
      if (question_.tilt_limit != no_tilt_limit && size > 400) break;
      add(fmt::format("queue-of-{}", size),
          fmt::format("a search whose queue holds {} positions in all", size),
          MistakeId::small_queue, {.queue_size = size});
    }
    for (const int cells : {3, 4, 5}) {
      add(fmt::format("roll-of-{}", cells),
          fmt::format("a solution that rolls a marble {} cells at most", cells),
          MistakeId::short_roll, {.longest_roll = cells});
    }
  }

  void add_directions() {
    for (const auto& [tilt, way] :
         {std::pair{Tilt::left, "left"}, {Tilt::right, "right"}, {Tilt::up, "up"}}) {
      add(fmt::format("wrong-set-back-{}ward", way),
          fmt::format("a solution that sets back the wrong marble after a collision, but only when "
                      "tilting {}",
                      way),
          MistakeId::wrong_set_back_downward, {.confusing = tilt});
    }
    add("first-tilt-horizontal", "a search that alternates axes but never starts with up or down",
        MistakeId::first_tilt_vertical, {.before_first = Tilt::up});
  }

  std::vector<Mistake<Board>> all;

 private:
  Question question_;
};

}  // namespace

std::vector<Mistake<Board>> relatives(Question question) {
  RelativeList list(question);
  list.add_caps();
  list.add_widths();
  list.add_directions();
  for (const KnownMistake& known : known_mistakes(question)) {
    if (std::ranges::count(order_dependent, known.id) > 0) list.add_orders(known);
  }
  return std::move(list.all);
}

}  // namespace crosscheck::marble
