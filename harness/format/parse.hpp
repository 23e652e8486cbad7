// From lines of tokens to a Model. Whatever is wrong throws an InputError at its place.
#pragma once

#include <map>

#include "crosscheck/harness/format/model.hpp"
#include "crosscheck/harness/format/source.hpp"

namespace crosscheck::format {

// Reads arithmetic off a line. A name may stand in several places of the layout; it then means the
// one that is nearest to the variable `near`, or the last so far.
class ExpressionParser {
 public:
  ExpressionParser(Model& model, SourceLine& line, std::optional<VariableId> near = {})
      : model_(model), line_(line), near_(near) {}

  // A number or a word. It may have elements and free indexes.
  Expression expression();
  Expression number();
  Expression count_or_index();
  // A whole number with no index in it.
  Expression count();

  // All the values of a name, as in a or a[i][j].
  struct Whole {
    VariableId id;
    std::size_t loops;  // How many loops it takes in.
  };
  Whole whole();

 private:
  [[nodiscard]] Expression operate(Operation kind, Expression left, Expression right,
                                   Place place) const;
  Expression product();
  Expression factor();
  Expression atom();
  Expression call(const Token& function);
  Expression total(Role role, const Expression& term, Place place);
  Expression occurrences(Place place);
  Expression length();
  Expression enclosed(std::string_view closing);
  [[nodiscard]] bool is_word(const Token& token) const;

  // A name with its indexes.
  struct Reference {
    VariableId id;
    std::vector<Expression> indexes;
    bool is_loose;
    Place place;
  };
  Reference reference();
  [[nodiscard]] VariableId nearest(const Token& name) const;
  void subscript(const Token& name, Reference& made);
  Expression value_of(const Reference& reference);
  Expression text_of(Reference reference);

  Model& model_;
  SourceLine& line_;
  std::optional<VariableId> near_;
};

// The variables of the layout that a name stands for. In a rule, a_i and a_1 stand for a.
std::vector<VariableId> named(const Model& model, const Token& name);

// For a word or a letter that stands where a number must.
[[noreturn]] void refuse_text(const Model& model, const Expression& text, Place place);

// The role of a name must be known before any arithmetic on it is read.
struct Declared {
  bool is_word = false;
  bool is_real = false;
  std::vector<std::string> spellings;  // Sorted.
};
using Declarations = std::map<std::string, Declared>;
Declarations declarations_in(const std::vector<SourceLine>& rules);

void parse_layout(Model& model, std::vector<SourceLine> lines, const Declarations& declarations);
void parse_rules(Model& model, const std::vector<SourceLine>& lines);

// What the parsers of the different rules share.
struct RuleLine {
  [[nodiscard]] Place place() const { return line.tokens().front().place; }
  [[noreturn]] void refuse(const std::string& cause) const { throw InputError(place(), cause); }
  // The rules that say `left sign right`.
  [[nodiscard]] std::vector<Rule> compare(const Expression& left, std::string_view sign,
                                          const Expression& right) const;
  [[nodiscard]] Rule divides(const Expression& divisor, const Expression& multiple) const;
  void require(const Expression& left, std::string_view sign, const Expression& right) const;

  Model& model;
  SourceLine& line;
  ExpressionParser parser;
};
void parse_condition(RuleLine& rule);
// False if the line does not start with a promise.
bool parse_promise(RuleLine& rule);

// These two are in elements.cpp. A term is what a sum or a promise ranges over.
void add_written_rule(Model& model, Rule rule);
Expression as_term(const Model& model, const Expression& term, Place place);

// Adds the rules that follow from the others, and works out the bounds.
void plan(Model& model);
// Its steps, in implied.cpp, foresight.cpp and sites.cpp.
void add_implied_rules(Model& model);
void find_trends(Model& model);
void avoid_sentinels(Model& model, const Node& node);
void prepare_sites(Model& model);

}  // namespace crosscheck::format
