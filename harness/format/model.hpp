// What an input.format says, once it is parsed. Exported validators carry this folder, less
// infer/, so it keeps to the C++17 standard library.
#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "crosscheck/harness/format/interval.hpp"
#include "crosscheck/judge/scanner.hpp"

namespace crosscheck::format {

inline constexpr std::size_t most_format_bytes = 1 << 16;
inline constexpr std::size_t most_line_tokens = 200;
inline constexpr std::size_t most_nesting = 8;
inline constexpr std::size_t most_variables = 128;
inline constexpr std::size_t most_rules = 1000;
inline constexpr int most_real_digits = 15;
inline constexpr long long most_vertices = 10'000'000;

// These are indexes into the Model's lists.
using VariableId = std::size_t;
using LoopId = std::size_t;
using Variables = std::bitset<most_variables>;

inline Variables only(VariableId id) { return Variables().set(id); }
inline bool among(const Variables& some, const Variables& all) { return (some & ~all).none(); }

struct Expression {
  enum class Kind {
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
    equals,  // 1 or 0.
  };

  static Expression of(Number number) {
    return {Kind::number, number, 0, {}, {}, number == std::floor(number)};
  }
  static Expression of(Kind kind, Expression left, Expression right);

  [[nodiscard]] bool is(VariableId id) const { return kind == Kind::variable && variable == id; }
  bool operator==(const Expression& other) const {
    return kind == other.kind && number == other.number && variable == other.variable &&
           parts == other.parts;
  }

  Kind kind = Kind::number;
  Number number = 0;
  VariableId variable = 0;
  std::vector<Expression> parts;
  Variables variables;
  bool is_whole = true;
};

// A name of the layout, or a number that the rules derive from such names.
struct Variable {
  enum class Role {
    number,
    word,   // Its value is its length.
    index,  // Of a loop's turn, from 1.
    tally,  // How often some letters stand in one word.
    // Of `term` over the turns of the loop `over`.
    sum,
    min,
    max,
  };

  [[nodiscard]] bool is_total() const { return role >= Role::sum; }
  [[nodiscard]] Number scale() const { return std::pow(Number{10}, decimals.most); }

  Role role = Role::number;
  std::string name;
  Place place;
  LoopId loop = 0;       // Each of its turns has one value of this variable, or none.
  std::size_t time = 0;  // When the value becomes known, in the order of the layout.
  bool is_optional = false;

  Scanner::Decimals decimals = {};
  bool is_real = false;
  std::vector<long long> members;  // If only these are allowed. Sorted.

  std::string letters;               // Of a word, or those that a tally counts.
  std::optional<Expression> length;  // Of a word whose length is no choice.
  std::vector<VariableId> tallies;   // Of a word.

  LoopId over = 0;
  Expression term;

  // The rest is worked out from the rules.
  Interval bounds;
  Interval term_bounds;
  bool is_term_sure = false;       // Whether every turn adds a term.
  Variables depends_on;            // Itself, and for a total the variables that it is made of.
  std::vector<std::size_t> rules;  // Those that its bounds do not settle.
  std::vector<VariableId> counts;  // Of a word: those whose values decide its length.
};

// The values in the interval that the variable can have, in units of its last decimal place.
Interval in_units(Interval values, const Variable& variable);

// A list or a `repeat`. Loop 0 is the whole input, and has one turn.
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
    one_of,  // Of lines.
  };

  Kind kind = Kind::line;
  Place place;
  std::optional<std::string> text;
  std::size_t id = 0;  // Of the variable or the loop.
  std::vector<Node> parts;
  Variables ahead;  // Those that are sure to get a value from here on, in the present turns.
  Variables after;  // The same, once the node has been read.
};

// Holds whenever all its variables have values: left + gap <= right, or the two differ.
struct Rule {
  Expression left;
  Expression right;
  Number gap = 0;
  bool differ = false;
  Variables variables;
  Place place;
  std::string objection;
};

// A rule about all the turns of one loop.
struct Promise {
  enum class Kind { distinct, sorted, simple, connected, acyclic };

  Kind kind;
  std::vector<VariableId> tuple;
  Expression vertices;  // Of a connected graph.
  LoopId loop = 0;
  VariableId last = 0;  // The one of the tuple that is read last.
  Place place;
};

struct Model {
  // Both throw an InputError at `place` when the format has too many.
  VariableId add(Variable variable);
  void add(Rule rule);

  [[nodiscard]] Expression value_of(VariableId id) const;
  [[nodiscard]] std::vector<VariableId> listed(const Variables& some) const;
  // The one whose value is known last. `some` is not empty.
  [[nodiscard]] VariableId last_of(const Variables& some) const;
  [[nodiscard]] bool encloses(LoopId outer, LoopId inner) const;
  [[nodiscard]] bool are_parallel(LoopId earlier, LoopId later) const;
  // Whether each turn of the loop has one value of the variable, if need be by borrowing it.
  bool show(VariableId id, LoopId loop);

  // The variable for a sum, a least or a greatest value of the term.
  Expression total(Variable::Role role, const Expression& term, Place place);
  Expression index_of(LoopId loop, Place place);

  Node layout;  // Loop 0.
  std::vector<Loop> loops;
  std::vector<Variable> variables;
  std::vector<Rule> rules;
  std::vector<Promise> promises;
};

}  // namespace crosscheck::format
