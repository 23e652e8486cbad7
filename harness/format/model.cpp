#include "crosscheck/harness/format/model.hpp"

namespace crosscheck::format {

Expression Expression::of(Operation kind, Expression left, Expression right) {
  Expression made = {kind};
  made.variables = left.variables | right.variables;
  made.is_whole = kind >= Operation::equals || (left.is_whole && right.is_whole);
  made.parts.push_back(std::move(left));
  made.parts.push_back(std::move(right));
  return made;
}

Expression Expression::element_of(const Expression& variable, std::vector<Expression> indexes) {
  Expression made = variable;
  made.kind = Operation::element;
  made.variables.reset();
  for (const Expression& index : indexes) made.variables |= index.variables;
  made.parts = std::move(indexes);
  return made;
}

std::vector<Expression> Expression::all(Operation wanted) const {
  std::vector<Expression> found;
  for (const Expression& part : parts) {
    for (const Expression& each : part.all(wanted)) add_once(found, each);
  }
  if (kind == wanted) add_once(found, *this);
  return found;
}

bool Expression::has(Operation wanted) const {
  return kind == wanted || any_of(parts, [&](auto& part) { return part.has(wanted); });
}

bool Expression::is_bare_element() const {
  return kind == Operation::element && all(Operation::free_index) == parts;
}

Expression operator+(Expression a, Expression b) {
  return Expression::of(Operation::add, std::move(a), std::move(b));
}

Expression operator+(Expression a, Number b) { return std::move(a) + Expression::of(b); }

Expression operator-(Expression a, Expression b) {
  return Expression::of(Operation::subtract, std::move(a), std::move(b));
}

Expression operator*(Expression a, Expression b) {
  return Expression::of(Operation::multiply, std::move(a), std::move(b));
}

Expression operator/(Expression a, Expression b) {
  return Expression::of(Operation::divide, std::move(a), std::move(b));
}

Expression Rule::slack() const {
  if (differ) return Expression::of(0) - Expression::of(Operation::equals, left, right);
  if (gap == 0 && left == Expression::of(0)) return right;
  return gap == 0 ? right - left : right - left + -gap;
}

long long Dictionary::number_of(std::string_view word) {
  if (word.size() == 1) return static_cast<unsigned char>(word[0]);
  const auto [entry, is_new] = numbers_.try_emplace(std::string(word), words_.size());
  if (is_new) words_.emplace_back(word);
  return letter_codes + entry->second;
}

std::string Dictionary::word_of(long long number) const {
  if (number >= letter_codes) return words_.at(number - letter_codes);
  return {static_cast<char>(number)};
}

Interval in_units(Interval values, const Variable& variable) {
  if (!variable.is_real) return {std::ceil(values.least), std::floor(values.most)};
  constexpr Number rounding = 1e-4L;
  const Number scale = variable.scale;
  return {std::ceil(values.least * scale - rounding), std::floor(values.most * scale + rounding)};
}

VariableId Model::add(Variable variable) {
  if (variables.size() == most_variables) {
    throw InputError(variable.place, "a format may have at most " + std::to_string(most_variables) +
                                         " names and functions");
  }
  loops[variable.loop].own.push_back(variables.size());
  variables.push_back(std::move(variable));
  return variables.size() - 1;
}

void Model::add(Rule rule) {
  if (rules.size() == most_rules) {
    throw InputError(rule.place,
                     "the rules come to more than " + std::to_string(most_rules) + " comparisons");
  }
  rule.variables |= rule.left.variables | rule.right.variables;
  for (const auto& [lesser, greater] : rule.when)
    rule.variables |= lesser.variables | greater.variables;
  rules.push_back(std::move(rule));
}

Expression Model::value_of(VariableId id) const {
  return {Operation::variable,    0, id, {}, only(id), !variables[id].is_real,
          variables[id].is_text()};
}

std::vector<VariableId> Model::listed(const Variables& some) const {
  std::vector<VariableId> ids;
  for (VariableId id = 0; id < variables.size(); ++id) {
    if (some[id]) ids.push_back(id);
  }
  return ids;
}

Variables Model::dependencies_of(const Variables& some) const {
  Variables all;
  for (const VariableId id : listed(some)) all |= variables[id].depends_on;
  return all;
}

VariableId Model::last_of(const Variables& some) const {
  const std::vector<VariableId> ids = listed(some);
  return *std::max_element(ids.rbegin(), ids.rend(), [this](VariableId a, VariableId b) {
    return variables[a].time < variables[b].time;
  });
}

LoopId Model::loop_of(const Variables& some) const {
  return some.any() ? variables[last_of(some)].loop : 0;
}

bool Model::are_known_before(const Variables& some, std::size_t time) const {
  return some.none() || variables[last_of(some)].time < time;
}

bool Model::encloses(LoopId outer, LoopId inner) const {
  while (inner > outer) inner = loops[inner].parent;
  return inner == outer;
}

LoopId Model::outer(LoopId loop, std::size_t levels) const {
  return levels == 0 ? loop : outer(loops[loop].parent, levels - 1);
}

std::size_t Model::depth_of(LoopId loop) const {
  return loop == 0 ? 0 : 1 + depth_of(loops[loop].parent);
}

bool Model::are_parallel(LoopId earlier, LoopId later) const {
  const Loop& one = loops[earlier];
  const Loop& other = loops[later];
  return earlier != 0 && earlier < later && one.parent == other.parent && one.count &&
         one.count == other.count && !one.is_optional && !other.is_optional;
}

bool Model::can_show(VariableId id, LoopId loop) const {
  const LoopId home = variables[id].loop;
  if (encloses(home, loop)) return true;
  while (loop != 0 && !are_parallel(home, loop)) loop = loops[loop].parent;
  return loop != 0 && !variables[id].is_optional;
}

bool Model::show(VariableId id, LoopId loop) {
  const LoopId home = variables[id].loop;
  if (!can_show(id, loop)) return false;
  if (encloses(home, loop)) return true;
  while (!are_parallel(home, loop)) loop = loops[loop].parent;
  add_once(loops[home].kept, id);
  add_once(loops[loop].borrowed, id);
  return true;
}

bool Model::show_all(const Variables& some, LoopId loop) {
  return all_of(listed(some), [&](VariableId id) { return show(id, loop); });
}

Expression Model::total(Role role, const Expression& term, Place place) {
  const LoopId over = loop_of(term.variables);
  if (over == 0) throw InputError(place, "this needs a name that is in a list or a repeat");
  if (!show_all(term.variables, over)) {
    throw InputError(place, "these names are in lists of different lengths");
  }
  for (const VariableId id : loops[over].totals) {
    if (variables[id].role == role && variables[id].term == term) return value_of(id);
  }
  Variable total = {role, "a total", place, loops[over].parent, loops[over].end_time};
  total.is_optional = loops[over].is_optional;
  total.is_real = !term.is_whole;
  total.over = over;
  total.term = term;
  loops[over].totals.push_back(add(std::move(total)));
  return value_of(loops[over].totals.back());
}

Expression Model::index_of(LoopId loop, Place place) {
  if (loop == 0) throw InputError(place, "this needs a name that is in a list or a repeat");
  if (loops[loop].index) return value_of(*loops[loop].index);
  Variable index = {Role::index, "the index", place, loop, loops[loop].start_time};
  index.bounds.least = 1;
  const VariableId id = add(std::move(index));
  loops[loop].index = id;
  if (const auto& count = loops[loop].count) add(Rule{value_of(id), *count, place});
  return value_of(id);
}

VariableId Model::letter_of(VariableId word) {
  const Variable own = variables[word];
  if (own.letter) return *own.letter;
  loops.push_back({own.loop, own.place, value_of(word), own.is_optional, own.time, own.time});
  Variable letter = {Role::letter, own.name, own.place, loops.size() - 1, own.time};
  letter.bounds = {' ', '~'};
  const VariableId id = add(std::move(letter));
  variables[word].letter = id;
  return id;
}

VariableId Model::spelling_of(VariableId word) {
  const Variable own = variables[word];
  if (own.spelling) return *own.spelling;
  Variable whole = {Role::spelling, own.name, own.place, own.loop, own.time, own.is_optional};
  whole.bounds = {0, 1e18L};
  const VariableId id = add(std::move(whole));
  variables[word].spelling = id;
  return id;
}

Expression Model::tally_of(VariableId word, const std::string& letters, Place place) {
  const Variable own = variables[word];
  for (const VariableId id : own.tallies) {
    if (variables[id].letters == letters) return value_of(id);
  }
  Variable tally = {Role::tally, "the count", place, own.loop, own.time, own.is_optional};
  tally.letters = letters;
  tally.bounds.least = 0;
  const VariableId id = add(std::move(tally));
  variables[word].tallies.push_back(id);
  add(Rule{value_of(id), value_of(word), place, "the word is too short for its counted letters"});
  return value_of(id);
}

Expression Model::text(std::string_view word) {
  Expression made = Expression::of(static_cast<Number>(dictionary.number_of(word)));
  made.is_text = true;
  return made;
}

}  // namespace crosscheck::format
