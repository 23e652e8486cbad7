// The lines below `where`, and among them those that tell what kind of value a name has.
#include "crosscheck/harness/format/linear.hpp"
#include "crosscheck/harness/format/parse.hpp"

namespace crosscheck::format {
namespace {

// The names before `in`, if the line has that form. It is left standing after `in`.
std::vector<Token> take_members(SourceLine& line) {
  std::vector<Token> names;
  do {
    names.push_back(line.next());
    // As in s[i] in {"a", "b"}.
    while (line.is("[") && line.is("]", 2) && line.has("{") && !line.has(Token::Kind::letters)) {
      for (int part = 0; part < 3; ++part) line.next();
    }
  } while (line.take(","));
  if (!line.take("in")) names.clear();
  return names;
}

bool is_pattern(SourceLine line) {
  return !take_members(line).empty() && line.has(Token::Kind::letters);
}

bool is_decimals(const SourceLine& line) { return line.is("decimals") && line.is("(", 1); }

void parse_decimals(RuleLine& rule) {
  SourceLine& line = rule.line;
  std::vector<VariableId> ids;
  line.next();
  do {
    line.next();
    ids.push_back(rule.parser.whole().id);
  } while (line.is(","));
  line.expect(")");
  const bool is_exact = line.take("=");
  if (!is_exact) line.expect("<=");
  const Place place = line.peek().place;
  const Expression most = rule.parser.count();
  if (most.variables.any() || !Interval{0, most_real_digits}.has(most.number)) {
    throw InputError(place,
                     "this must be a whole number from 0 to " + std::to_string(most_real_digits));
  }
  for (const VariableId id : ids) {
    Variable& variable = rule.model.variables[id];
    if (variable.role != Role::number || variable.is_text()) {
      rule.refuse(variable.name + " is a word, and this rule is about numbers");
    }
    const auto places = static_cast<int>(most.number);
    variable.decimals = {is_exact ? places : 0, places};
    variable.scale = std::pow(Number{10}, places);
  }
}

void parse_length(RuleLine& rule, WordPart& part) {
  SourceLine& line = rule.line;
  if (line.is("*") || line.is("?")) part.shortest = Expression::of(0);
  if (line.take("+") || line.take("*")) {
    part.longest.reset();
  } else if (!line.take("?") && line.take("{")) {
    part.longest = part.shortest = rule.parser.count();
    if (line.take(","))
      part.longest = line.is("}") ? std::nullopt : std::optional(rule.parser.count());
    line.expect("}");
  }
}

std::vector<WordPart> parse_parts(RuleLine& rule) {
  SourceLine& line = rule.line;
  const Expression one = Expression::of(1);
  std::vector<WordPart> parts;
  while (line.peek().kind == Token::Kind::letters || line.peek().kind == Token::Kind::quoted) {
    const Token token = line.next();
    if (token.kind == Token::Kind::letters) {
      parts.push_back({token.text, one, one});
    } else {
      for (const char letter : token.text) parts.push_back({{letter}, one, one});
    }
    if (token.kind == Token::Kind::letters || token.text.size() == 1)
      parse_length(rule, parts.back());
  }
  if (line.is("(") || line.is("|") || line.is("or")) {
    line.refuse(
        "a word has no groups or alternatives: list whole words, as in s in {\"a\", "
        "\"bc\"}, or use `one of`");
  }
  if (parts.empty()) line.expected("letters such as [a-z]");
  return parts;
}

void give_parts(RuleLine& rule, VariableId id, const std::vector<WordPart>& parts) {
  Model& model = rule.model;
  Variable& word = model.variables[id];
  if (word.role != Role::word) rule.refuse("write the name as above");
  if (!word.parts.empty() &&
      (word.parts.size() + parts.size() > 2 || word.letters != parts[0].letters)) {
    rule.refuse(word.name + " has been given its letters already");
  }
  Linear shortest;
  Linear longest;
  bool is_endless = false;
  for (const WordPart& part : parts) {
    shortest.add(part.shortest, 1);
    longest.add(part.longest.value_or(Expression()), 1);
    is_endless = is_endless || !part.longest;
    for (const char letter : part.letters) add_once(word.letters, letter);
  }
  const Variables needed = shortest.expression().variables | longest.expression().variables;
  const bool is_known = model.are_known_before(needed, word.time);
  if (!is_known && parts.size() > 1)
    rule.refuse("the lengths of a word's parts must come before it");
  if (is_known && !is_endless && shortest.expression() == longest.expression())
    word.length = shortest.expression();
  word.parts = parts;
  word.bounds.least = 0;
  word.length_name = "the length of " + word.name;
  word.letter_name = "a letter of " + word.name;
  rule.require(shortest.expression(), "<=", model.value_of(id));
  if (!is_endless) rule.require(model.value_of(id), "<=", longest.expression());
}

void parse_pattern(RuleLine& rule) {
  std::vector<VariableId> ids;
  do {
    ids.push_back(rule.parser.whole().id);
  } while (rule.line.take(","));
  rule.line.expect("in");
  const std::vector<WordPart> parts = parse_parts(rule);
  for (const VariableId id : ids) give_parts(rule, id, parts);
}

void parse_rule(Model& model, SourceLine line, std::optional<VariableId> near) {
  RuleLine rule = {model, line, {model, line, near}};
  if (is_pattern(line)) {
    parse_pattern(rule);
  } else if (is_decimals(line)) {
    parse_decimals(rule);
  } else if (!parse_promise(rule)) {
    parse_condition(rule);
  }
  for (const char* stop : {".", ","}) line.take(stop);
  line.expect_end();
}

// The words of a set, if it has nothing else.
std::vector<std::string> words_of_set(SourceLine line) {
  std::vector<std::string> words;
  if (line.has("or") || !line.take("{")) return words;
  do {
    if (line.peek().kind != Token::Kind::quoted) return {};
    if (line.peek().text.empty()) line.expected("a word");
    words.push_back(line.next().text);
  } while (line.take(","));
  std::sort(words.begin(), words.end());
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return words;
}

}  // namespace

Declarations declarations_in(const std::vector<SourceLine>& rules) {
  Declarations found;
  for (SourceLine line : rules) {
    for (std::size_t at = 1; line.is("decimals") && (line.is("(", at) || line.is(",", at));
         at += 2) {
      found[line.peek(at + 1).text].is_real = true;
    }
    for (const Token& name : take_members(line)) {
      Declared& own = found[name.text];
      own.is_word = own.is_word || line.has(Token::Kind::letters);
      if (own.spellings.empty()) own.spellings = words_of_set(line);
    }
  }
  return found;
}

void parse_rules(Model& model, const std::vector<SourceLine>& lines) {
  // What kind of value a name has decides how the other rules read.
  std::multimap<int, const SourceLine*> in_order;
  for (const SourceLine& line : lines)
    in_order.emplace(is_decimals(line) || is_pattern(line) ? 0 : 1, &line);
  for (const auto& [rank, each] : in_order) {
    const SourceLine& line = *each;
    std::vector<VariableId> places;
    for (const Token& token : line.tokens()) {
      const std::vector<VariableId> ids = named(model, token);
      if (ids.size() > places.size()) places = ids;
    }
    if (places.empty()) parse_rule(model, line, std::nullopt);
    for (const VariableId near : places) parse_rule(model, line, near);
  }
}

}  // namespace crosscheck::format
