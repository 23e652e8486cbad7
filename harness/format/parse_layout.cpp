// The lines above `where`.
#include <algorithm>

#include "crosscheck/harness/format/parse.hpp"

namespace crosscheck::format {
namespace {

// Whether no line of an input could be read as either.
bool are_told_apart(const Node& one, const Node& other) {
  for (std::size_t at = 0; at < std::min(one.parts.size(), other.parts.size()); ++at) {
    const Node& a = one.parts[at];
    const Node& b = other.parts[at];
    if (a.kind == Node::Kind::loop || b.kind == Node::Kind::loop) return false;
    if (a.text && b.text && a.text != b.text) return true;
  }
  const Node& longer = one.parts.size() > other.parts.size() ? one : other;
  const std::size_t shared = std::min(one.parts.size(), other.parts.size());
  return shared < longer.parts.size() && longer.parts[shared].kind != Node::Kind::loop;
}

class LayoutParser {
 public:
  LayoutParser(Model& model, std::vector<SourceLine> lines, Declarations declarations)
      : model_(model), lines_(std::move(lines)), declarations_(std::move(declarations)) {}

  void run() {
    model_.loops.push_back({0, {}, Expression::of(1)});
    model_.layout = {Node::Kind::loop};
    model_.layout.parts = block(1);
    if (next_ < lines_.size()) refuse_indent();
  }

 private:
  [[noreturn]] void refuse_indent() const {
    lines_[next_].refuse(
        "the indentation is not that of any open block: indent only after a line "
        "that ends in a colon, with tabs or with spaces throughout");
  }

  std::vector<Node> block(std::size_t depth) {
    const std::string indent = lines_[next_].indent();
    std::vector<Node> nodes;
    while (next_ < lines_.size() && lines_[next_].indent() == indent) {
      SourceLine& line = lines_[next_++];
      if (has_ended_) line.refuse("nothing can follow `repeat until end`");
      if (line.is("repeat")) {
        nodes.push_back(repeat(line, depth));
      } else if (line.is("one") && line.is("of", 1)) {
        nodes.push_back(one_of(line, depth));
      } else if (line.is("case") && line.is(":", 1)) {
        line.refuse("`case:` can stand only right under `one of:`");
      } else {
        nodes.push_back(plain(line));
      }
    }
    return nodes;
  }

  std::vector<Node> body(SourceLine& head, std::size_t depth) {
    head.expect(":");
    if (!head.at_end()) return {plain(head)};
    require_block(head, depth);
    return block(depth + 1);
  }

  void require_block(const SourceLine& head, std::size_t depth) const {
    const Place place = head.tokens().front().place;
    if (depth > most_nesting) {
      throw InputError(place, "blocks may nest at most " + std::to_string(most_nesting) + " deep");
    }
    if (next_ == lines_.size() || lines_[next_].indent() == head.indent()) {
      throw InputError(place, "this line needs indented lines below it");
    }
    if (lines_[next_].indent().rfind(head.indent(), 0) != 0) refuse_indent();
  }

  Node repeat(SourceLine& line, std::size_t depth) {
    Node node = {Node::Kind::loop, line.next().place};
    std::optional<Expression> count;
    if (!line.take("until")) {
      count = ExpressionParser(model_, line).count();
      line.take("times");
    } else if (!line.take("end") && !line.take("EOF")) {
      node.text = literal(line);
      while (!line.is(":") && !line.is("as") && !line.at_end()) *node.text += ' ' + literal(line);
    } else if (loop_ != 0 || first_optional_) {
      throw InputError(node.place, "`repeat until end` cannot stand in another block");
    }
    open_loop(node, count);
    if (line.take("as")) name_turn(line.expect(Token::Kind::name, "a name for the turn"));
    node.parts = body(line, depth);
    close_loop();
    has_ended_ = !count && !node.text;
    return node;
  }

  void name_turn(const Token& name) {
    Variable& index = model_.variables[model_.index_of(loop_, name.place).variable];
    index.name = name.text;
  }

  Node branch(SourceLine& line, std::size_t depth) {
    const Place place = line.peek().place;
    branch_ = ++branches_;
    if (line.is("repeat") || (line.is("one") && line.is("of", 1))) {
      throw InputError(place,
                       "a branch of several lines is written as `case:`, with its lines below");
    }
    if (!line.is("case") || !line.is(":", 1)) return plain(line);
    line.next();
    Node node = {Node::Kind::block, place, {}, 0, body(line, depth)};
    if (node.parts[0].kind != Node::Kind::line) {
      throw InputError(node.parts[0].place,
                       "a case must start with a plain line that tells it apart");
    }
    return node;
  }

  Node one_of(SourceLine& line, std::size_t depth) {
    Node node = {Node::Kind::one_of, line.next().place};
    if (first_optional_) {
      throw InputError(node.place, "a `one of` cannot stand right in a case: make each way a case");
    }
    line.next();
    line.expect(":");
    first_optional_ = model_.variables.size();
    const std::size_t outer_branch = branch_;
    if (line.at_end()) {
      require_block(line, depth);
      for (const std::string indent = lines_[next_].indent();
           next_ < lines_.size() && lines_[next_].indent() == indent;) {
        node.parts.push_back(branch(lines_[next_++], depth + 1));
      }
    } else {
      node.parts = {branch(line, depth + 1)};
    }
    first_optional_.reset();
    branch_ = outer_branch;
    for (auto later = node.parts.begin(); later != node.parts.end(); ++later) {
      const auto is_unlike = [&](const Node& earlier) {
        return are_told_apart(earlier.first_line(), later->first_line());
      };
      if (!std::all_of(node.parts.begin(), later, is_unlike)) {
        throw InputError(later->place,
                         "this line cannot be told from an earlier one of the "
                         "`one of`: start each with a number or a word in quotes");
      }
    }
    return node;
  }

  static std::string literal(SourceLine& line) {
    if (line.peek().kind == Token::Kind::quoted) return line.next().text;
    const std::string sign = line.take("-") ? "-" : "";
    return sign + line.expect(Token::Kind::number, "a name, a number or a word in quotes").text;
  }

  Node plain(SourceLine& line) {
    Node node = {Node::Kind::line, line.peek().place};
    while (!line.at_end()) {
      const Token token = line.peek();
      if (token.kind != Token::Kind::name) {
        // One node for each word, as the input is read.
        const std::string text = literal(line);
        for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
          end = std::min(text.find(' ', at), text.size());
          node.parts.push_back({Node::Kind::literal, token.place, text.substr(at, end - at)});
        }
      } else if (line.next(); line.take("[")) {
        node.parts.push_back(list(line, token));
      } else {
        node.parts.push_back(value(token));
      }
    }
    return node;
  }

  Node list(SourceLine& line, const Token& name) {
    Node node = {Node::Kind::loop, name.place};
    open_loop(node, ExpressionParser(model_, line).count());
    node.parts = {value(name)};
    close_loop();
    line.expect("]");
    if (line.is("[")) {
      line.refuse("write a table as `repeat h:` with a[w] below it");
    }
    return node;
  }

  // The lines of a `one of` share their names. Elsewhere each use of a name is a new variable.
  Node value(const Token& name) {
    Node node = {Node::Kind::value, name.place};
    const std::size_t time = ++time_;
    for (node.id = first_optional_.value_or(~0U); node.id < model_.variables.size(); ++node.id) {
      Variable& shared = model_.variables[node.id];
      if (shared.name == name.text && shared.loop == loop_ && seen_at_[node.id] != branch_) {
        seen_at_[node.id] = branch_;
        return node;
      }
    }
    const Declared& declared = declarations_[name.text];
    Variable made = {declared.is_word ? Role::word : Role::number,
                     name.text,
                     name.place,
                     loop_,
                     time,
                     first_optional_.has_value()};
    made.is_real = declared.is_real;
    if (!declared.is_word) made.spellings = declared.spellings;
    for (const std::string& word : made.spellings) {
      made.members.push_back(model_.dictionary.number_of(word));
    }
    node.id = model_.add(std::move(made));
    seen_at_[node.id] = branch_;
    return node;
  }

  void open_loop(Node& node, const std::optional<Expression>& count) {
    node.id = model_.loops.size();
    model_.loops.push_back({loop_, node.place, count, first_optional_.has_value(), ++time_});
    for (const VariableId id : model_.listed(count ? count->variables : Variables())) {
      const Variable& variable = model_.variables[id];
      const bool is_open = variable.is_total() && model_.encloses(variable.over, loop_);
      const bool is_elsewhere = variable.is_optional && !is_open_branch(seen_at_[id]);
      if (is_open || is_elsewhere || !model_.show(id, loop_)) {
        throw InputError(node.place, variable.name + " has no one value here, so it is no count");
      }
    }
    loop_ = node.id;
    around_.emplace_back(std::exchange(first_optional_, std::nullopt), branch_);
  }

  [[nodiscard]] bool is_open_branch(std::size_t branch) const {
    return branch != 0 && (branch == branch_ ||
                           any_of(around_, [&](auto& each) { return each.second == branch; }));
  }

  void close_loop() {
    model_.loops[loop_].end_time = ++time_;
    loop_ = model_.loops[loop_].parent;
    first_optional_ = around_.back().first;
    around_.pop_back();
  }

  Model& model_;
  std::vector<SourceLine> lines_;
  Declarations declarations_;
  std::size_t next_ = 0;
  LoopId loop_ = 0;
  std::size_t time_ = 0;
  std::optional<VariableId> first_optional_;  // Set under a `one of` of the innermost loop.
  std::size_t branch_ = 0;                    // The number of the innermost one, from 1.
  std::size_t branches_ = 0;
  // The first optional variable and the branch outside each open loop.
  std::vector<std::pair<std::optional<VariableId>, std::size_t>> around_;
  std::map<VariableId, std::size_t> seen_at_;  // The branch that last had the variable.
  bool has_ended_ = false;
};

}  // namespace

void parse_layout(Model& model, std::vector<SourceLine> lines, const Declarations& declarations) {
  LayoutParser(model, std::move(lines), declarations).run();
}

}  // namespace crosscheck::format
