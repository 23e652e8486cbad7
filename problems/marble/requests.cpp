#include "crosscheck/harness/testset/requests.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/judge/escape.hpp"
#include "crosscheck/problems/marble/description.hpp"
#include "crosscheck/problems/marble/generate.hpp"
#include "crosscheck/problems/marble/known_cases.hpp"
#include "crosscheck/problems/marble/state_graph.hpp"

namespace crosscheck::marble {
namespace {

std::optional<int> to_number(std::string_view text) {
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

Size read_size(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  const Size size{
      to_number(text.substr(0, cross)).value_or(0),
      cross == std::string_view::npos ? 0 : to_number(text.substr(cross + 1)).value_or(0)};
  if (std::min(size.rows, size.cols) < min_side || std::max(size.rows, size.cols) > max_side) {
    throw Error(fmt::format("--size needs ROWSxCOLS, each from {} to {}, not {}", min_side,
                            max_side, excerpt(text)));
  }
  if (!size.holds_pieces()) {
    throw Error(
        fmt::format("no {}x{} board exists: the hole and the marbles need three inner cells",
                    size.rows, size.cols));
  }
  return size;
}

// The stored records took far longer to find than a request may take, so none is beaten here.
int read_tilts(std::string_view text, std::optional<Size> size) {
  const int tilts = to_number(text).value_or(0);
  if (tilts < 1 && tilts != never) {
    throw Error(
        fmt::format("--tilts needs a number from 1 up, or -1 for no win, not {}", excerpt(text)));
  }
  const int most = tilts_needed(deepest_board(size.value_or(Size{max_side, max_side})));
  if (tilts > most) {
    throw Error(fmt::format("no {}board is known to need {} tilts: the most is {}",
                            size ? fmt::format("{}x{} ", size->rows, size->cols) : "", tilts,
                            most));
  }
  return tilts;
}

Request read_request(const Requests::Values& values, Question question) {
  Constraints wanted;
  if (values.contains("--size")) wanted.size = read_size(values.at("--size"));
  if (values.contains("--tilts")) wanted.tilts = read_tilts(values.at("--tilts"), wanted.size);
  return {[wanted, question](Random& random) -> std::optional<std::string> {
            const Board board = generate_towards(wanted, random, question);
            return wanted.is_met_by(board) ? std::optional(print_board(board)) : std::nullopt;
          },
          [wanted](std::string_view input) {
            Scanner in(input);
            return wanted.is_met_by(read_board(in));
          }};
}

}  // namespace

std::shared_ptr<const Requests> requests(Question question) {
  return std::make_shared<Requests>(Requests{
      {{"--tilts", "K", "Only marble boards that need exactly K tilts; -1 for no win at all"},
       {"--size", "ROWSxCOLS", "Only marble boards of that size"}},
      [question](const auto& values) { return read_request(values, question); }});
}

}  // namespace crosscheck::marble
