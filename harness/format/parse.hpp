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

  Expression expression();
  VariableId name();

 private:
  Expression product();
  Expression factor();
  Expression atom();
  Expression call(const Token& function);
  Expression count(Place place);
  Expression enclosed(std::string_view closing);
  [[nodiscard]] bool is_word(const Token& token) const;

  Model& model_;
  SourceLine& line_;
  std::optional<VariableId> near_;
};

// The variables of the layout that a name stands for. In a rule, a_i stands for a.
std::vector<VariableId> named(const Model& model, const Token& name);

// The role of a name must be known before any arithmetic on it is read.
struct Declared {
  bool is_word = false;
  bool is_real = false;
};
using Declarations = std::map<std::string, Declared>;

Declarations declarations_in(const std::vector<SourceLine>& rules);
void parse_layout(Model& model, std::vector<SourceLine> lines, const Declarations& declarations);
void parse_rule(Model& model, const SourceLine& line);

void add_implied_rules(Model& model);
// Adds the rules that follow from the others, and works out the bounds. In plan.cpp.
void plan(Model& model);

}  // namespace crosscheck::format
