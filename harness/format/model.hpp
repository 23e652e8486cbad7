// What an input.format says, once it is parsed. Exported validators carry the top of this
// folder, so that keeps to the C++17 standard library.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "crosscheck/harness/format/interval.hpp"
#include "crosscheck/harness/format/ranges.hpp"
#include "crosscheck/judge/scanner.hpp"

namespace crosscheck::format {

inline constexpr std::size_t most_format_bytes = 1 << 16;
inline constexpr std::size_t most_line_tokens = 200;
inline constexpr std::size_t most_nesting = 8;
inline constexpr std::size_t most_variables = 128;
inline constexpr std::size_t most_rules = 1000;
inline constexpr int most_real_digits = 15;
inline constexpr long long most_vertices = 10'000'000;
inline constexpr std::string_view brackets = "()[]{}<>";

// These are indexes into the Model's lists.
using VariableId = std::size_t;
using LoopId = std::size_t;
using Variables = std::bitset<most_variables>;

inline Variables only(VariableId id) { return Variables().set(id); }
inline bool among(const Variables& some, const Variables& all) { return (some & ~all).none(); }

enum class Operation {
  number,
  variable,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  min,
  max,
  abs,
  gcd,
  // These two give 1 or 0.
  equals,
  is_prime,
  element,     // Of `variable`, with an index in `parts` for each of its innermost loops.
  free_index,  // Such as the i of a[i]. None is left once a rule is in the Model.
};

struct Expression {
  static Expression of(Number number) {
    return {Operation::number, number, 0, {}, {}, number == std::floor(number)};
  }
  static Expression of(Operation kind, Expression left, Expression right);
  static Expression element_of(const Expression& variable, std::vector<Expression> indexes);

  // Its different parts of this kind, however deep.
  [[nodiscard]] std::vector<Expression> all(Operation wanted) const;
  [[nodiscard]] bool has(Operation wanted) const;
  // Whether it is an element whose indexes are all free and differ, as in a[i][j].
  [[nodiscard]] bool is_bare_element() const;
  [[nodiscard]] bool is(VariableId id) const {
    return kind == Operation::variable && variable == id;
  }
  bool operator==(const Expression& other) const {
    return kind == other.kind && number == other.number && variable == other.variable &&
           parts == other.parts;
  }

  Operation kind = Operation::number;
  Number number = 0;
  VariableId variable = 0;
  std::vector<Expression> parts;
  Variables variables;
  bool is_whole = true;
  bool is_text = false;   // Its value is the number of a word in the Dictionary.
  bool is_loose = false;  // Of an element: it is written as in a_i.
};

Expression operator+(Expression a, Expression b);
Expression operator+(Expression a, Number b);
Expression operator-(Expression a, Expression b);
Expression operator*(Expression a, Expression b);
Expression operator/(Expression a, Expression b);

// Numbers words, so that the rules can treat them as numbers. A single letter has its own code.
class Dictionary {
 public:
  long long number_of(std::string_view word);
  [[nodiscard]] std::string word_of(long long number) const;

 private:
  static constexpr long long letter_codes = 256;

  std::vector<std::string> words_;
  std::unordered_map<std::string, long long> numbers_;
};

// One stretch of a word, such as [0-9]{1,5}.
struct WordPart {
  std::string letters;
  Expression shortest;
  std::optional<Expression> longest;
};

// How far a variable must at least move from turn to turn, as in a[i] < a[i+1].
struct Trend {
  int sign = 0;
  long long step = 0;
};

// The commonest rule, which compares two whole values of one turn, in a form that is quick to
// apply.
struct Neighbour {
  VariableId id;
  long long offset;  // Added to its value, this gives the bound.
  bool is_above;
};

enum class Role {
  number,
  word,      // Its value is its length.
  index,     // Of a loop's turn, from 1.
  tally,     // How often some letters stand in one word.
  letter,    // Each letter of a word, in a loop of its own.
  spelling,  // A whole word, by its number in the Dictionary.
  // Of `term` over the turns of the loop `over`.
  sum,
  min,
  max,
};

// A name of the layout, or a number that the rules derive from such names.
struct Variable {
  [[nodiscard]] bool is_total() const { return role >= Role::sum; }
  [[nodiscard]] bool is_text() const {
    return role == Role::letter || role == Role::spelling || !spellings.empty();
  }
  [[nodiscard]] Number value_of(long long units) const {
    return is_real ? static_cast<Number>(units) / scale : static_cast<Number>(units);
  }

  Role role = Role::number;
  std::string name;
  Place place;
  LoopId loop = 0;       // Each of its turns has one value of this variable, or none.
  std::size_t time = 0;  // When the value becomes known, in the order of the layout.
  bool is_optional = false;

  Scanner::Decimals decimals = {};
  Number scale = 1;  // The units in 1.
  bool is_real = false;
  std::vector<long long> members;      // If only these are allowed. Sorted, unless they are words.
  std::vector<std::string> spellings;  // Of the members, if they are words.

  std::string letters;  // All that a word may have, or those that a tally counts.
  // The rest of this group is for a word.
  std::vector<WordPart> parts;
  std::optional<Expression> length;  // If that is no choice.
  std::vector<VariableId> tallies;
  std::optional<VariableId> letter;
  std::optional<VariableId> spelling;
  std::string length_name;  // For messages, which are prepared for every value.
  std::string letter_name;

  LoopId over = 0;
  Expression term;

  // The rest is worked out from the rules.
  Interval bounds;
  Interval term_bounds;
  bool is_term_sure = false;       // Whether every turn adds a term.
  Variables depends_on;            // Itself, and for a total the variables that it is made of.
  std::vector<VariableId> counts;  // Of a word: those whose values decide its length.
  std::vector<std::size_t> sites;
  std::vector<std::size_t> promises;
  std::optional<VariableId> partner;  // The second of a pair, such as an edge, that it begins.
  Range::Kind kind = Range::Kind::number;
  Trend trend;
  // The rules that its bounds do not settle. Steady ones leave it the same range all through one
  // run of its loop, and moving ones do not. Those that a range cannot express are also checked.
  std::vector<std::size_t> steady_rules;
  std::vector<std::size_t> moving_rules;
  std::vector<std::size_t> checked_rules;
  std::vector<Neighbour> neighbours;
  bool is_free = false;  // Every value of its range will do.
  bool has_alternatives = false;
  bool is_sparse = false;  // Its values may lie far apart, as primes do.
};

// The values in the interval that the variable can have, in units of its last decimal place.
Interval in_units(Interval values, const Variable& variable);

// A variable at one place of the layout.
struct Site {
  VariableId id;
  Variables ahead;  // Those that are sure to get a value from here on, in the present turns.
};

// A list, a `repeat` or the letters of a word. Loop 0 is the whole input, and has one turn.
struct Loop {
  LoopId parent = 0;
  Place place;
  std::optional<Expression> count;
  bool is_optional = false;  // It stands under `one of`.
  std::size_t start_time = 0;
  std::size_t end_time = 0;

  std::optional<VariableId> index;
  std::vector<VariableId> totals;
  // Lists of the same length go together by position: a later one borrows what an earlier keeps.
  std::vector<VariableId> borrowed;
  std::vector<VariableId> kept;
  std::vector<VariableId> indexed;  // Those whose elements a rule looks up.
  bool is_indexed = false;
  bool starts_promises_in_each_turn = false;
  std::vector<VariableId> own;     // All that a turn gives a value.
  Variables sure;                  // Those that every turn gives a value.
  std::vector<VariableId> counts;  // Those whose values decide the number of turns.
};

struct Node {
  enum class Kind {
    literal,
    value,
    line,    // Of literals, values and loops.
    loop,    // Of lines, or of one value. Without a count it ends at the line `text`, if any.
    one_of,  // Of lines and blocks.
    block,   // A `case`. It starts with a line.
  };

  Kind kind = Kind::line;
  Place place;
  std::optional<std::string> text;
  std::size_t id = 0;  // Of the variable or the loop.
  std::vector<Node> parts;
  std::size_t site = 0;  // Of a value.
  Variables ahead;       // As for a Site.
  Variables after;       // The same, once the node has been read.

  [[nodiscard]] const Node& first_line() const { return kind == Kind::block ? parts[0] : *this; }
};

// Holds whenever all its variables and elements have values: left + gap <= right, or the two
// differ.
struct Rule {
  // What is at least 0 just if the rule holds. So the max of two slacks is their `or`, and the min
  // is their `and`.
  [[nodiscard]] Expression slack() const;
  [[nodiscard]] bool is_conditional() const {
    return !when.empty() || !elements.empty() || only_steers;
  }

  Expression left;
  Expression right;
  Place place;
  std::string objection;
  Number gap = 0;
  bool differ = false;
  Variables variables;
  // It is only about the turns in which the first of each pair is at most the second.
  std::vector<std::pair<Expression, Expression>> when;
  std::vector<Expression> elements;
  bool only_steers = false;  // It keeps a generator from dead ends, and refuses no input.
};

// A rule about all the turns of one loop.
struct Promise {
  enum class Kind {
    distinct,
    sorted,
    balanced,
    present,
    convex,
    parents,
    simple,
    connected,
    acyclic
  };

  [[nodiscard]] bool is_of_edges() const { return kind >= Kind::simple; }

  Kind kind;
  std::vector<VariableId> tuple;
  std::size_t removals = 0;  // Of `present`: so many of the tuple take away, and the rest add.
  Variables needs;           // What must be known before a turn can be judged.
  Expression vertices;       // How many a connected graph has.
  Expression first_vertex;
  std::optional<Expression> count;  // Of the turns, if that is known at the start.
  LoopId loop = 0;                  // It is complete when this one ends.
  LoopId first_loop = 0;            // It starts anew with this one...
  bool is_per_turn = false;         // ...or with each turn of it.
  VariableId last = 0;              // The one of the tuple that is read last.
  Place place;
};

struct Model {
  // Both throw an InputError at `place` when the format has too many.
  VariableId add(Variable variable);
  void add(Rule rule);

  [[nodiscard]] Expression value_of(VariableId id) const;
  [[nodiscard]] std::vector<VariableId> listed(const Variables& some) const;
  [[nodiscard]] Variables dependencies_of(const Variables& some) const;
  // The one whose value is known last. `some` is not empty.
  [[nodiscard]] VariableId last_of(const Variables& some) const;
  // The loop of that last one, or 0 if there is none.
  [[nodiscard]] LoopId loop_of(const Variables& some) const;
  [[nodiscard]] bool are_known_before(const Variables& some, std::size_t time) const;
  [[nodiscard]] bool encloses(LoopId outer, LoopId inner) const;
  // The loop that lies so many levels round this one.
  [[nodiscard]] LoopId outer(LoopId loop, std::size_t levels) const;
  [[nodiscard]] std::size_t depth_of(LoopId loop) const;
  [[nodiscard]] bool are_parallel(LoopId earlier, LoopId later) const;
  // Whether each turn of the loop has one value of the variable, if need be by borrowing it.
  [[nodiscard]] bool can_show(VariableId id, LoopId loop) const;
  // The same, and it arranges the loan.
  bool show(VariableId id, LoopId loop);
  bool show_all(const Variables& some, LoopId loop);

  // The variable for a sum, a least or a greatest value of the term.
  Expression total(Role role, const Expression& term, Place place);
  Expression index_of(LoopId loop, Place place);
  // The variables for each letter of a word, and for the whole of it.
  VariableId letter_of(VariableId word);
  VariableId spelling_of(VariableId word);
  // How often these letters stand in the word.
  Expression tally_of(VariableId word, const std::string& letters, Place place);
  Expression text(std::string_view word);

  Node layout;  // Loop 0.
  std::vector<Loop> loops;
  std::vector<Variable> variables;
  std::vector<Rule> rules;
  std::vector<Promise> promises;
  std::vector<Site> sites;
  Dictionary dictionary;
};

}  // namespace crosscheck::format
