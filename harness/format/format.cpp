#include "crosscheck/harness/format/format.hpp"

#include <algorithm>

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
  Walk(const Model& model, Scanner& in) : model_(model), in_(in), values_(model, in) {}

  void read(const Node& node) {
    if (node.kind == Node::Kind::loop) {
      loop(node);
    } else if (node.kind == Node::Kind::one_of) {
      const std::size_t kind_at = in_.choices_taken();
      read(node.parts[chosen_line(node)]);
      // Like a count, the kind of line decides which choices follow it.
      if (Chooser* chooser = in_.chooser())
        chooser->take_list({kind_at, {kind_at + 1, in_.choices_taken()}});
    } else if (node.kind == Node::Kind::line) {
      for (const Node& part : node.parts) read(part);
      in_.newline();
      is_in_line_ = false;
    } else {
      if (std::exchange(is_in_line_, true)) in_.space();
      node.text ? in_.literal(*node.text) : values_.read(node);
    }
  }

 private:
  static Field field_at(const Node& node) {
    return static_cast<Field>(2 * most_variables + node.place.line);
  }

  std::size_t chosen_line(const Node& one_of) {
    const std::vector<Node>& lines = one_of.parts;
    const std::string_view text = first_line(in_.unread());
    const auto best = std::max_element(lines.begin(), lines.end(), [&](auto& a, auto& b) {
      return fit_of(a, text) < fit_of(b, text);
    });
    if (!in_.writes() && fit_of(*best, text) == Fit::not_at_all) {
      in_.expected("a line of the `one of` on line " + std::to_string(one_of.place.line));
    }
    const Range range = {0, static_cast<long long>(lines.size()) - 1, field_at(one_of)};
    return in_.unprinted(range, best - lines.begin(), "the kind of line");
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
    const std::optional<long long> turns = values_.start_loop(node);
    for (long long turn = 0; turns ? turn < *turns : goes_on(node, turn); ++turn) {
      const std::size_t start = in_.offset();
      values_.start_turn(node, turn, turns);
      for (const Node& part : node.parts) read(part);
      values_.end_turn(node);
      if (node.text && in_.writes() && first_line(in_.written().substr(start)) == *node.text) {
        in_.refuse("the line " + excerpt(*node.text) + " would end its repeat");
      }
    }
    values_.end_loop(node);
    if (!node.text) return;
    in_.literal(*node.text);
    in_.newline();
  }

  const Model& model_;
  Scanner& in_;
  Values values_;
  bool is_in_line_ = false;
};

bool is_where(const SourceLine& line) {
  return line.is("where") && line.peek(line.is(":", 1) ? 2 : 1).kind == Token::Kind::end;
}

}  // namespace

Format::Format(std::string_view text) {
  const std::vector<SourceLine> lines = source_lines(text);
  const auto where = std::find_if(lines.begin(), lines.end(), is_where);
  if (where == lines.begin()) throw InputError({}, "the format must start with the input's lines");
  const std::vector<SourceLine> rules(where == lines.end() ? where : where + 1, lines.end());
  Model model;
  parse_layout(model, {lines.begin(), where}, declarations_in(rules));
  for (const SourceLine& rule : rules) parse_rule(model, rule);
  plan(model);
  model_ = std::make_shared<Model>(std::move(model));
}

void Format::read(Scanner& in) const { Walk(*model_, in).read(model_->layout); }

bool Format::takes_whole_file() const {
  const Node& last = model_->layout.parts.back();
  return last.kind == Node::Kind::loop && !last.text && !model_->loops[last.id].count;
}

}  // namespace crosscheck::format
