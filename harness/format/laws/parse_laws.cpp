#include <algorithm>
#include <array>
#include <set>

#include "crosscheck/harness/format/laws/laws.hpp"
#include "crosscheck/harness/format/source.hpp"

namespace crosscheck::format {
namespace {

class LawParser {
 public:
  LawParser(const Model& model, SourceLine line, const std::set<std::string>& test_counts)
      : model_(model),
        line_(std::move(line)),
        place_(line_.peek().place),
        test_counts_(test_counts) {}

  Law run() {
    constexpr std::array<std::string_view, 5> kinds = {"shuffle", "reverse", "swap", "relabel",
                                                       "separate"};
    const std::size_t kind = std::ranges::find(kinds, line_.peek().text) - kinds.begin();
    if (kind == kinds.size()) line_.expected("shuffle, reverse, swap, relabel or separate");
    law_.kind = static_cast<Law::Kind>(kind);
    law_.text = line_.next().text + '(';
    line_.expect("(");
    for (std::size_t at = 0; !line_.is(")", at) && line_.peek(at).kind != Token::Kind::end; ++at) {
      law_.text += line_.peek(at).text + (line_.is(",", at) ? " " : "");
    }
    law_.text += ')';

    if (law_.kind == Law::Kind::relabel) {
      relabel();
    } else if (law_.kind == Law::Kind::swap) {
      swap();
    } else if (law_.kind == Law::Kind::separate) {
      separate();
    } else {
      reorder();
    }
    line_.expect(")");
    line_.expect_end();
    return law_;
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(place_, cause); }

  [[nodiscard]] const Variable& at(VariableId id) const { return model_.variables[id]; }
  [[nodiscard]] bool is_word(VariableId id) const { return at(id).role == Role::word; }
  [[nodiscard]] bool is_named(VariableId id) const { return contains(law_.names, id); }

  [[nodiscard]] std::vector<VariableId> inside(LoopId loop) const {
    std::vector<VariableId> found;
    for (VariableId id = 0; id < model_.variables.size(); ++id) {
      if (at(id).role <= Role::word && model_.encloses(loop, at(id).loop)) found.push_back(id);
    }
    return found;
  }

  [[nodiscard]] bool is_all_named(LoopId loop) const {
    return all_of(inside(loop), [&](VariableId id) { return is_named(id); });
  }

  static bool is_one_of(const std::optional<Expression>& count,
                        const std::vector<VariableId>& name) {
    return count && any_of(name, [&](VariableId id) { return count->is(id); });
  }

  [[nodiscard]] std::vector<LoopId> counted_by(const std::vector<VariableId>& name) const {
    std::vector<LoopId> found;
    for (LoopId loop = 1; loop < model_.loops.size(); ++loop) {
      if (is_one_of(model_.loops[loop].count, name)) found.push_back(loop);
    }
    return found;
  }

  // Every place of the layout where the next name stands.
  std::vector<VariableId> name() {
    const Token token = line_.expect(Token::Kind::name, "a name of the input");
    std::vector<VariableId> found;
    const auto keep = [&](const std::string& wanted) {
      found = inside(0);
      std::erase_if(found, [&](VariableId id) { return at(id).name != wanted; });
    };
    keep(token.text);
    if (found.empty()) keep(token.text.substr(0, token.text.rfind('_')));
    if (found.empty()) throw InputError(token.place, "the input has no name '" + token.text + "'");
    if (is_named(found[0])) throw InputError(token.place, "a law takes each name once");
    return found;
  }

  void add_name() { std::ranges::copy(name(), std::back_inserter(law_.names)); }

  // Each of its turns has an output of its own, so no law can mean to reorder them.
  [[nodiscard]] bool holds_tests(LoopId loop) const {
    const std::optional<Expression>& count = model_.loops[loop].count;
    if (loop == 0 || !count) return true;
    return any_of(inside(0), [&](VariableId id) {
      return count->is(id) && test_counts_.contains(at(id).name);
    });
  }

  // A word in a repeat may stand for its letters or for its row.
  [[nodiscard]] bool means_letters(VariableId id) const {
    const LoopId loop = at(id).loop;
    if (!is_word(id)) return false;
    if (holds_tests(loop)) return true;
    const bool is_beside_number = any_of(
        law_.names, [&](VariableId other) { return at(other).loop == loop && !is_word(other); });
    const bool is_list = model_.loops[loop].place.line == at(id).place.line &&
                         model_.loops[loop].place.column == at(id).place.column;
    return !is_beside_number && !is_list &&
           (law_.kind == Law::Kind::reverse || !is_all_named(loop));
  }

  void reorder() {
    do {
      add_name();
    } while (line_.take(","));
    std::vector<VariableId> values;
    for (const VariableId id : law_.names) (means_letters(id) ? law_.words : values).push_back(id);
    for (const VariableId id : values) {
      LoopId row = at(id).loop;
      for (const VariableId other : values) {
        if (model_.encloses(at(other).loop, row)) row = at(other).loop;
      }
      if (row == 0) refuse("a single number has no order; to exchange two, write swap(a, b)");
      if (is_all_named(row)) {
        add_once(law_.loops, row);
      } else if (row == at(id).loop) {
        law_.columns.push_back(id);
      } else {
        refuse("rows that hold a list can only move whole; name all their values");
      }
    }
  }

  void swap() {
    const std::vector<VariableId> ones = law_.names = name();
    line_.expect(",");
    std::vector<VariableId> others = name();
    law_.names.clear();
    const bool is_one_pair = ones.size() == 1 && others.size() == 1;
    for (const VariableId one : ones) {
      const auto other = std::ranges::find_if(
          others, [&](VariableId id) { return is_one_pair || at(id).loop == at(one).loop; });
      if (other == others.end()) continue;
      law_.names.insert(law_.names.end(), {one, *other});
      others.erase(other);
    }
    if (law_.names.empty()) refuse("the two names must share a row, or each stand in one place");
  }

  long long whole_number() {
    const Token token = line_.expect(Token::Kind::number, "a whole number");
    if (token.number > 1e18L || token.number != std::floor(token.number)) {
      throw InputError(token.place, "expected a whole number of at most 10^18");
    }
    return static_cast<long long>(token.number);
  }

  Law::Limit limit() {
    if (line_.peek().kind == Token::Kind::number) return {whole_number()};
    Law::Limit found = {0, name()};
    if (line_.take("-")) {
      found.offset = -whole_number();
    } else if (line_.take("+")) {
      found.offset = whole_number();
    }
    return found;
  }

  // As with 0 <= u < n. With 0 <= p <= n, the 0 stands for no vertex.
  [[nodiscard]] bool counts_from_zero(const Law::Limit& size) const {
    const Number most =
        static_cast<Number>(size.offset) + (size.name.empty() ? 0 : at(size.name[0]).bounds.most);
    return all_of(law_.names, [&](auto id) { return at(id).bounds.most < most; }) &&
           any_of(law_.names, [&](auto id) { return at(id).bounds.least <= 0; });
  }

  void relabel() {
    law_.last = limit();
    const bool has_range = line_.take("..") || (line_.take(".") && line_.take("."));
    if (has_range) law_.first = std::exchange(law_.last, limit());
    if (!law_.first.name.empty() && law_.first.name == law_.last.name)
      refuse("write the first vertex as a number");
    while (line_.take(",")) add_name();
    for (const auto& some : {law_.names, law_.first.name, law_.last.name}) {
      if (any_of(some, [&](auto id) { return is_word(id) || at(id).is_real; })) {
        refuse("vertices and their count must be whole numbers");
      }
    }
    if (has_range) {
      const bool is_from_zero = law_.first.name.empty() && law_.first.offset == 0;
      law_.lowest = is_from_zero || counts_from_zero({0, law_.last.name}) ? 0 : 1;
    } else {
      law_.first.offset = law_.lowest = counts_from_zero(law_.last) ? 0 : 1;
      law_.last.offset += law_.lowest - 1;
    }
    find_vertex_lists();
  }

  // What comes once for each vertex has to move with it.
  void find_vertex_lists() {
    const std::vector<VariableId>& size = law_.last.name;
    if (law_.last.offset < law_.lowest) {
      law_.loops = counted_by(size);
      for (const VariableId id : inside(0)) {
        if (is_word(id) && is_one_of(at(id).length, size)) law_.words.push_back(id);
      }
    }
    if (law_.names.empty() && law_.loops.empty()) refuse("name the values that are vertices");
    for (const VariableId id : law_.names) {
      const LoopId loop = at(id).loop;
      const std::optional<Expression>& count = model_.loops[loop].count;
      const bool is_nearly_size =
          count && !is_one_of(count, size) &&
          any_of(size, [&](VariableId each) { return count->variables[each]; });
      const auto is_beside = [&](VariableId other) { return at(other).loop == loop; };
      if (is_nearly_size && std::ranges::count_if(law_.names, is_beside) == 1) {
        refuse("the places of " + at(id).name +
               " may stand for vertices too, and it has none for some of them");
      }
    }
  }

  void separate() {
    add_name();
    law_.loops = counted_by(law_.names);
    const auto is_outermost = [&](LoopId loop) { return model_.loops[loop].parent == 0; };
    if (law_.loops.empty() || !all_of(law_.loops, is_outermost)) {
      refuse("separate takes the count of an outermost repeat, as t is of `repeat t:`");
    }
  }

  const Model& model_;
  SourceLine line_;
  Place place_;
  const std::set<std::string>& test_counts_;
  Law law_ = {};
};

}  // namespace

std::vector<Law> parse_laws(const Format& format) {
  std::set<std::string> test_counts = {"t", "T", "q", "Q"};
  for (const SourceLine& line : format.laws()) {
    if (line.is("separate")) test_counts.insert(line.peek(2).text);
  }
  std::vector<Law> laws;
  for (const SourceLine& line : format.laws())
    laws.push_back(LawParser(format.model(), line, test_counts).run());
  return laws;
}

}  // namespace crosscheck::format
