#include "crosscheck/harness/format/format.hpp"

#include <algorithm>
#include <tuple>

#include "crosscheck/harness/format/parse.hpp"
#include "crosscheck/harness/format/values.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

// How well the text of a line fits a line of a `one of`.
enum class Fit { not_at_all, by_literals, by_length_too };

Fit fit_of(const Node& line, std::string_view text) {
  bool has_all = true;
  for (const Node& part : line.parts) {
    if (part.kind == Node::Kind::loop) return has_all ? Fit::by_length_too : Fit::by_literals;
    const std::string_view word = text.substr(0, text.find_first_of(" \r"));
    if (part.text && word != *part.text) return Fit::not_at_all;
    has_all = has_all && !word.empty();
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return has_all && text.empty() ? Fit::by_length_too : Fit::by_literals;
}

// Goes through the layout.
class Walk {
 public:
  Walk(const Model& model, Scanner& in, Outline* outline = nullptr)
      : model_(model), in_(in), outline_(outline), values_(model, in) {}

  void read(const Node& node) {
    if (node.kind == Node::Kind::loop) {
      loop(node);
    } else if (node.kind == Node::Kind::one_of) {
      const std::size_t kind_at = in_.choices_taken();
      read(node.parts[chosen_branch(node)]);
      // Like a count, the kind of line decides which choices follow it.
      if (values_.declares_elements())
        in_.chooser()->take_list({kind_at, {kind_at + 1, in_.choices_taken()}});
    } else if (node.kind == Node::Kind::block) {
      for (const Node& part : node.parts) read(part);
    } else if (node.kind == Node::Kind::line) {
      for (const Node& part : node.parts) read(part);
      in_.newline();
      is_in_line_ = false;
    } else {
      if (std::exchange(is_in_line_, true)) in_.space();
      const std::size_t start = in_.offset();
      node.text ? in_.literal(*node.text) : values_.read(node);
      if (outline_ != nullptr && !node.text)
        outline_->values[node.id].push_back({start, in_.offset()});
    }
  }

 private:
  static Field field_at(const Node& node) {
    return static_cast<Field>(2 * most_variables + node.place.line);
  }

  std::size_t chosen_branch(const Node& one_of) {
    const std::vector<Node>& lines = one_of.parts;
    const std::string_view text = first_line(in_.unread());
    std::size_t best = 0;
    Fit best_fit = Fit::not_at_all;
    for (std::size_t at = 0; at < lines.size() && !in_.writes(); ++at) {
      const Fit fit = fit_of(lines[at].first_line(), text);
      if (fit > best_fit) std::tie(best, best_fit) = std::pair(at, fit);
    }
    if (!in_.writes() && best_fit == Fit::not_at_all) {
      in_.expected("a line of the `one of` on line " + std::to_string(one_of.place.line));
    }
    Range range = {0, length_of(lines) - 1, field_at(one_of)};
    std::tie(range.place, range.length) = turn_;
    return in_.unprinted(range, best, "the kind of line", [&](long long at) {
      for (std::size_t tries = 0;
           in_.writes() && tries < lines.size() && !values_.has_room_for(lines[at]); ++tries) {
        at = at == range.most ? 0 : at + 1;
      }
      return at;
    });
  }

  bool goes_on(const Node& node, long long turns) {
    const std::optional<VariableId> index = model_.loops[node.id].index;
    const bool is_full = index && turns >= model_.variables[*index].bounds.most;
    const bool ends = node.text ? first_line(in_.unread()) == *node.text : in_.unread().empty();
    // No program expects an empty input.
    if (turns == 0 && !node.text) return true;
    if (is_full && !ends && !in_.writes()) in_.refuse("the rules allow no further turn here");
    return in_.unprinted({0, is_full ? 0 : 1, field_at(node)}, ends ? 0 : 1, "the turns") != 0;
  }

  void loop(const Node& node) {
    const std::optional<long long> turns = values_.start_loop(node.id);
    const std::size_t first = in_.offset();
    const auto outer_turn = turn_;
    for (long long turn = 0; turns ? turn < *turns : goes_on(node, turn); ++turn) {
      const std::size_t start = in_.offset();
      values_.start_turn(node.id, turn, node.parts.front().ahead);
      turn_ = {turn, turns.value_or(0)};
      for (const Node& part : node.parts) read(part);
      values_.end_turn(node.id);
      if (outline_ != nullptr) outline_->turns[node.id].push_back({start, in_.offset()});
      if (node.text && in_.writes() && first_line(in_.since(start)) == *node.text) {
        in_.refuse("the line " + excerpt(*node.text) + " would end its repeat");
      }
    }
    values_.end_loop(node.id, node.after);
    turn_ = outer_turn;
    if (outline_ != nullptr) outline_->runs[node.id].push_back({first, in_.offset()});
    if (!node.text) return;
    in_.literal(*node.text);
    in_.newline();
  }

  const Model& model_;
  Scanner& in_;
  Outline* outline_;
  Values values_;
  std::pair<long long, long long> turn_;  // Of the innermost loop, and how many it has.
  bool is_in_line_ = false;
};

}  // namespace

Format::Format(std::string_view text) {
  Source source = source_of(text);
  if (source.layout.empty()) throw InputError({}, "the format must start with the input's lines");
  Model model;
  parse_layout(model, std::move(source.layout), declarations_in(source.rules));
  parse_rules(model, source.rules);
  laws_ = std::make_shared<std::vector<SourceLine>>(std::move(source.laws));
  plan(model);
  model_ = std::make_shared<Model>(std::move(model));
}

void Format::read(Scanner& in) const { Walk(*model_, in).read(model_->layout); }

Outline Format::outline(std::string_view text) const {
  Outline outline;
  outline.values.resize(model_->variables.size());
  outline.turns.resize(model_->loops.size());
  outline.runs.resize(model_->loops.size());
  Scanner in(text);
  Walk(*model_, in, &outline).read(model_->layout);
  in.end();
  return outline;
}

bool Format::takes_whole_file() const {
  const Node& last = model_->layout.parts.back();
  return last.kind == Node::Kind::loop && !last.text && !model_->loops[last.id].count;
}

}  // namespace crosscheck::format
