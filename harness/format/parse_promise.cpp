// The rules about a whole list or graph, such as distinct(a) and tree(n, u, v).
#include "crosscheck/harness/format/linear.hpp"
#include "crosscheck/harness/format/parse.hpp"

namespace crosscheck::format {
namespace {

std::optional<Promise::Kind> promise_named(std::string_view name) {
  using Kind = Promise::Kind;
  static const std::map<std::string_view, Kind> kinds = {
      {"distinct", Kind::distinct},   {"permutation", Kind::distinct}, {"sorted", Kind::sorted},
      {"balanced", Kind::balanced},   {"present", Kind::present},      {"convex", Kind::convex},
      {"parents", Kind::parents},     {"simple", Kind::simple},        {"tree", Kind::connected},
      {"connected", Kind::connected}, {"acyclic", Kind::acyclic}};
  const auto found = kinds.find(name);
  return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

class PromiseParser {
 public:
  PromiseParser(RuleLine& rule, Promise::Kind kind)
      : rule_(rule), model_(rule.model), line_(rule.line), made_{kind} {}

  void run() {
    function_ = line_.next().text;
    line_.next();
    made_.place = rule_.place();
    if (made_.kind == Promise::Kind::present) {
      removals();
      return;
    }
    const bool has_numbering = made_.kind == Promise::Kind::connected ||
                               function_ == "permutation" || function_ == "parents";
    if (has_numbering) numbering();
    const Token first = line_.peek();
    names();
    const bool is_of_pairs = made_.is_of_edges() || made_.kind == Promise::Kind::convex;
    if (is_of_pairs && (made_.tuple.size() != 2 || made_.tuple[0] == made_.tuple[1])) {
      throw InputError(first.place, function_ + " needs " +
                                        (made_.is_of_edges() ? "the two ends of an edge"
                                                             : "the x and the y of a point"));
    }
    if (made_.is_of_edges() && named(model_, first).size() > 1) {
      throw InputError(first.place, first.text +
                                        " stands in several places of the layout; give the ends of "
                                        "these edges names of their own");
    }
    if (!is_of_pairs && made_.tuple.size() > 1 && (has_numbering || function_ == "balanced"))
      refuse("takes one name");
    place();
    if (has_numbering) number_the_values();
    if (made_.kind == Promise::Kind::convex) require_polygon();
    if (made_.kind == Promise::Kind::balanced) require_brackets();
    model_.promises.push_back(std::move(made_));
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    rule_.refuse(function_ + ' ' + cause);
  }

  // `n` or `0..n-1`. Only a graph must have it.
  void numbering() {
    made_.first_vertex = Expression::of(1);
    if (made_.kind != Promise::Kind::connected && !line_.has("..")) return;
    if (made_.kind == Promise::Kind::connected && !line_.has(","))
      refuse("takes the vertices and the ends of an edge, as in (n, u, v). See also parents(p)");
    last_vertex_ = rule_.parser.count();
    if (line_.take("..")) made_.first_vertex = std::exchange(*last_vertex_, rule_.parser.count());
    made_.vertices = Linear::of(*last_vertex_ - made_.first_vertex + 1).expression();
    line_.expect(",");
  }

  // A promise about a word is of all the words, if it has a list, and else of its letters.
  void names() {
    do {
      auto [id, loops] = rule_.parser.whole();
      const Variable& variable = model_.variables[id];
      if (variable.role == Role::word) {
        const bool is_of_letters = made_.kind == Promise::Kind::balanced || variable.loop == 0;
        id = is_of_letters ? model_.letter_of(id) : model_.spelling_of(id);
      }
      made_.tuple.push_back(id);
      if (made_.kind != Promise::Kind::balanced) loops_ = std::max(loops_, loops);
    } while (line_.take(","));
    line_.expect(")");
  }

  void place() {
    for (const VariableId id : made_.tuple) made_.needs.set(id);
    const Variables all = made_.needs | made_.vertices.variables | made_.first_vertex.variables;
    made_.last = model_.last_of(made_.needs);
    const LoopId own = model_.variables[made_.last].loop;
    if (own == 0)
      refuse(
          "needs names that are in a list or a repeat; of single values, write a != b or a <= b");
    made_.first_loop = made_.loop = model_.outer(own, loops_ - 1);
    for (const VariableId id : model_.listed(all)) {
      const Variable& variable = model_.variables[id];
      if (!made_.needs[id] && variable.time > model_.loops[made_.loop].start_time) {
        rule_.refuse("the number of vertices must come before the edges");
      }
      if (!model_.show(id, own)) rule_.refuse("these names are in lists of different lengths");
      if (variable.is_text() && made_.kind >= Promise::Kind::convex) {
        rule_.refuse(variable.name + " is a word, and this rule is about numbers");
      }
      if (variable.is_real && made_.kind >= Promise::Kind::parents) {
        rule_.refuse("vertices must be whole numbers");
      }
    }
    made_.count = count_from(own);
  }

  // The turns of this loop in one run of the promise's.
  [[nodiscard]] std::optional<Expression> count_from(LoopId id) const {
    const Loop& loop = model_.loops[id];
    if (id == made_.loop || !loop.count) return loop.count;
    std::optional<Expression> own = loop.count;
    const Variable& first = model_.variables[loop.own.front()];
    if (first.role == Role::letter) own = model_.variables[own->variable].length;
    const std::optional<Expression> around = count_from(loop.parent);
    if (!own || !around || loop.is_optional) return std::nullopt;
    const bool is_known =
        model_.are_known_before(own->variables, model_.loops[made_.loop].start_time);
    return is_known ? std::optional(*around * *own) : std::nullopt;
  }

  void require_count() const {
    const auto is_optional = [&](VariableId id) { return model_.variables[id].is_optional; };
    if (!made_.count || any_of(made_.tuple, is_optional) ||
        (loops_ > 1 && function_ != "permutation")) {
      refuse("needs a plain list, or a repeat with a count");
    }
  }

  void number_the_values() {
    require_count();
    const Expression count = *made_.count;
    if (made_.kind != Promise::Kind::connected) {
      if (last_vertex_) rule_.require(made_.vertices, "=", count);
      last_vertex_ = last_vertex_.value_or(count);
    }
    for (const VariableId id : made_.tuple) {
      rule_.require(made_.first_vertex, "<=", model_.value_of(id));
      rule_.require(model_.value_of(id), "<=", *last_vertex_);
    }
    // A tree is a connected graph with the fewest edges.
    if (function_ == "tree") rule_.require(count, "<", made_.vertices);
    if (function_ == "parents") made_.vertices = count;
  }

  void require_polygon() {
    require_count();
    rule_.require(Expression::of(3), "<=", *made_.count);
    for (const VariableId id : made_.tuple) {
      const LoopId own = model_.variables[id].loop;
      if (own != made_.loop && !model_.are_parallel(own, made_.loop))
        refuse("needs an x and a y for each point");
      made_.first_loop = std::min(made_.first_loop, own);
    }
  }

  void require_brackets() {
    if (model_.variables[made_.last].role != Role::letter)
      refuse("needs a word, such as s in [()]+");
    const Expression length = *made_.count;
    const Variable word = model_.variables[length.variable];
    if (word.letters.find_first_of(brackets) == std::string::npos)
      refuse("needs brackets among the letters of " + word.name);
    if (word.letters.find_first_not_of(brackets) != std::string::npos) return;
    for (const Expression& each : {length, word.length.value_or(length)}) {
      // A length of an outer loop is free where no such word comes.
      Rule even = rule_.divides(Expression::of(2), each);
      even.variables = length.variables;
      model_.add(std::move(even));
    }
  }

  // Either name may stand in several places, and they all share one store.
  void removals() {
    for (const char* after : {",", ")"}) {
      const Token name = line_.peek();
      rule_.parser.whole();
      made_.removals = made_.tuple.size();
      for (const VariableId id : named(model_, name)) {
        const bool is_word = model_.variables[id].role == Role::word;
        made_.tuple.push_back(is_word ? model_.spelling_of(id) : id);
      }
      line_.expect(after);
    }
    const Variable& taken = model_.variables[made_.tuple.front()];
    const Variable& added = model_.variables[made_.tuple.back()];
    if (taken.name == added.name)
      refuse("needs two names: the one that takes away, and then the one that adds");
    if (taken.is_text() != added.is_text() || taken.scale != added.scale)
      refuse("needs two names of the same kind");
    made_.loop = taken.loop;
    for (const VariableId id : made_.tuple) {
      while (!model_.encloses(made_.loop, model_.variables[id].loop))
        made_.loop = model_.loops[made_.loop].parent;
    }
    // The store lasts through a loop of operations, but starts anew with each of several tests.
    bool is_operation = taken.loop == made_.loop && (taken.is_optional || added.loop == made_.loop);
    for (LoopId loop = taken.loop; loop != made_.loop; loop = model_.loops[loop].parent) {
      is_operation = model_.loops[loop].is_optional;
    }
    made_.first_loop = made_.loop;
    made_.is_per_turn = !is_operation;
    if (made_.is_per_turn) model_.loops[made_.loop].starts_promises_in_each_turn = true;
    const bool is_repeated =
        !model_.promises.empty() && model_.promises.back().tuple == made_.tuple;
    if (!is_repeated) model_.promises.push_back(made_);
    if (!is_repeated && made_.is_per_turn && made_.tuple.size() == 2) require_enough(taken, added);
  }

  // One plain list takes away from another.
  void require_enough(const Variable& taken, const Variable& added) {
    const Loop& less = model_.loops[taken.loop];
    const Loop& more = model_.loops[added.loop];
    const auto is_plain = [&](const Loop& loop) {
      return loop.count && loop.parent == made_.loop && !loop.is_optional;
    };
    if (taken.loop == made_.loop || added.loop == made_.loop || taken.is_optional) return;
    if (is_plain(less) && is_plain(more))
      rule_.require(Expression(*less.count), "<=", Expression(*more.count));
  }

  RuleLine& rule_;
  Model& model_;
  SourceLine& line_;
  Promise made_;
  std::string function_;
  std::size_t loops_ = 1;
  std::optional<Expression> last_vertex_;
};

}  // namespace

bool parse_promise(RuleLine& rule) {
  const std::optional<Promise::Kind> kind = promise_named(rule.line.peek().text);
  if (!kind || !rule.line.is("(", 1)) return false;
  PromiseParser(rule, *kind).run();
  return true;
}

}  // namespace crosscheck::format
