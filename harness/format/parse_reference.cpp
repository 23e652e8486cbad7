// Names in expressions, with their indexes: a, a[i+1], a_n, row[1][w].
#include <tuple>

#include "crosscheck/harness/format/parse.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

std::vector<VariableId> called(const Model& model, std::string_view name) {
  std::vector<VariableId> found;
  for (VariableId id = 0; id < model.variables.size(); ++id) {
    const Variable& variable = model.variables[id];
    if (variable.role <= Role::index && variable.name == name) found.push_back(id);
  }
  return found;
}

std::string all_names(const Model& model) {
  std::string list;
  for (const Variable& variable : model.variables) {
    if (variable.role <= Role::word) list += (list.empty() ? "" : ", ") + variable.name;
  }
  return list.empty() ? "none" : list;
}

bool is_made_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

}  // namespace

std::vector<VariableId> named(const Model& model, const Token& name) {
  if (name.kind != Token::Kind::name) return {};
  std::vector<VariableId> found = called(model, name.text);
  const std::size_t mark = name.text.rfind('_');
  if (!found.empty() || mark == std::string::npos) return found;
  const std::string subscript = name.text.substr(mark + 1);
  const bool is_index = is_made_of(subscript, "ijk") || is_made_of(subscript, "0123456789") ||
                        !called(model, subscript).empty();
  return is_index ? called(model, name.text.substr(0, mark)) : found;
}

VariableId ExpressionParser::nearest(const Token& name) const {
  const std::vector<VariableId> found = named(model_, name);
  if (found.empty()) {
    throw InputError(name.place, "unknown name " + excerpt(name.text) +
                                     "; the names above are: " + all_names(model_));
  }
  if (!near_) return found.back();
  const Variable& near = model_.variables[*near_];
  const auto distance = [&](VariableId id) {
    const Variable& other = model_.variables[id];
    return std::tuple(other.loop != near.loop, other.place.line != near.place.line,
                      !model_.encloses(other.loop, near.loop),
                      std::max(other.time, near.time) - std::min(other.time, near.time));
  };
  return *std::min_element(found.begin(), found.end(),
                           [&](VariableId a, VariableId b) { return distance(a) < distance(b); });
}

void ExpressionParser::subscript(const Token& name, Reference& made) {
  const Variable variable = model_.variables[made.id];
  Token index = name;
  index.text.erase(0, variable.name.size() + 1);
  if (index.text.empty() && line_.take("{")) {
    do {
      made.indexes.push_back(count_or_index());
    } while (line_.take(","));
    line_.expect("}");
  } else if (is_made_of(index.text, "ijk")) {
    for (const char letter : index.text) {
      made.indexes.push_back({Operation::free_index, 0, static_cast<VariableId>(letter)});
    }
    made.is_loose = true;
    // Statements also write x_i for a single value.
    const std::size_t letters = variable.role == Role::word ? 1 : 0;
    if (made.indexes.size() > model_.depth_of(variable.loop) + letters) made.indexes.clear();
  } else if (is_made_of(index.text, "0123456789")) {
    made.indexes = {Expression::of(std::strtold(index.text.c_str(), nullptr))};
  } else {
    made.indexes = {model_.value_of(nearest(index))};
  }
}

Expression ExpressionParser::count_or_index() {
  const Place place = line_.peek().place;
  Expression value = number();
  if (!value.is_whole) throw InputError(place, "a count or an index must be a whole number");
  return value;
}

ExpressionParser::Reference ExpressionParser::reference() {
  const Token name = line_.expect(Token::Kind::name, "a name");
  Reference made = {nearest(name), {}, false, name.place};
  if (name.text != model_.variables[made.id].name) subscript(name, made);
  while (line_.take("[")) {
    do {
      made.indexes.push_back(count_or_index());
    } while (line_.take(","));
    line_.expect("]");
    made.is_loose = false;
  }
  return made;
}

ExpressionParser::Whole ExpressionParser::whole() {
  Reference found = reference();
  const Variable& variable = model_.variables[found.id];
  const std::size_t loops = found.is_loose ? 1 : std::max<std::size_t>(1, found.indexes.size());
  const std::size_t depth = model_.depth_of(variable.loop);
  if (variable.role == Role::word && !found.is_loose && found.indexes.size() > depth) {
    found.id = model_.letter_of(found.id);
  }
  return {as_term(model_, value_of(found), found.place).variable, loops};
}

Expression ExpressionParser::value_of(const Reference& reference) {
  const Variable& variable = model_.variables[reference.id];
  const std::size_t depth = model_.depth_of(variable.loop);
  if (reference.indexes.empty() || (reference.is_loose && reference.indexes.size() > depth)) {
    return model_.value_of(reference.id);
  }
  if (reference.indexes.size() > depth) {
    throw InputError(
        reference.place,
        variable.name + (depth == 0 ? " is in no list or repeat, so it takes no index"
                                    : " takes at most " + std::to_string(depth) + " indexes"));
  }
  for (const Expression& index : reference.indexes) {
    if (index.kind == Operation::number && index.number < 1) {
      throw InputError(reference.place,
                       "elements are counted from 1: the first is " + variable.name + "[1]");
    }
  }
  Expression element = Expression::element_of(model_.value_of(reference.id), reference.indexes);
  element.is_loose = reference.is_loose;
  return element;
}

// A word in a repeat takes the turn first, so s[i] is a whole word. Beside a single letter, though,
// it can only mean a letter.
Expression ExpressionParser::text_of(Reference reference) {
  const Variable word = model_.variables[reference.id];
  const std::size_t depth = model_.depth_of(word.loop);
  const std::size_t indexes = reference.indexes.size();
  const auto is_letter = [](const Token& each) {
    return each.kind == Token::Kind::quoted && each.text.size() == 1;
  };
  const bool has_letter = any_of(line_.tokens(), is_letter);
  if (word.length == Expression::of(1) && indexes <= depth) {
    // A word of one letter is that letter.
    reference.indexes.push_back(Expression::of(1));
    reference.is_loose = false;
  } else if (indexes == 0 || (indexes == 1 && depth > 0 && !has_letter)) {
    reference.id = model_.spelling_of(reference.id);
    return value_of(reference);
  }
  reference.id = model_.letter_of(reference.id);
  return value_of(reference);
}

}  // namespace crosscheck::format
