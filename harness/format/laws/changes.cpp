#include <algorithm>
#include <bit>
#include <charconv>
#include <map>
#include <span>

#include "crosscheck/harness/format/laws/laws.hpp"

namespace crosscheck::format {
namespace {

// Lists of one length get the same order, so they stay together by position.
enum class Order { mirrored, mixed };

// Where place `at` of `count` goes. It needs no table, as there may be 10^18 vertices.
std::uint64_t place_in(Order order, std::uint64_t at, std::uint64_t count) {
  if (order == Order::mirrored) return count - 1 - at;
  if (count <= 3) return (at + 1) % count;
  // Each round permutes the numbers of so many bits, so repeating it leads back below `count`.
  const int bits = std::bit_width(count - 1);
  const std::uint64_t mask = ~std::uint64_t{0} >> (64 - bits);
  do {
    for (const std::uint64_t odd :
         {0x9E3779B97F4A7C15U, 0xBF58476D1CE4E5B9U, 0x94D049BB133111EBU}) {
      at = (at * odd + 1) & mask;
      at ^= at >> (bits + 1) / 2;
    }
  } while (at >= count);
  return at;
}

using Spans = std::span<const Span>;

Spans within(Spans all, Span outer) {
  const auto first = std::ranges::lower_bound(all, outer.start, {}, &Span::start);
  return {first, std::ranges::lower_bound(first, all.end(), outer.end, {}, &Span::start)};
}

// Puts pieces of a text in the places of others. A piece takes along the edits inside it.
class Editor {
 public:
  explicit Editor(const std::string& text) : size_(text.size()), pieces_(text) {}

  // Outer loops have the lower numbers, and so are moved first.
  void move(LoopId loop, Span from, Span to) { levels_[loop].push_back({to, from}); }

  void replace(Span old, std::string_view text) {
    move(~LoopId{0}, {pieces_.size(), pieces_.size() + text.size()}, old);
    pieces_ += text;
  }

  std::string result() {
    for (auto& [loop, moves] : levels_) std::ranges::sort(moves, {}, &Move::start);
    std::string out;
    write({0, size_}, levels_.begin(), out);
    return out;
  }

 private:
  struct Move {
    [[nodiscard]] std::size_t start() const { return to.start; }

    Span to;
    Span from;
  };
  using Levels = std::map<LoopId, std::vector<Move>>;

  void write(Span rest, Levels::const_iterator level, std::string& out) const {
    if (level == levels_.end()) {
      out.append(pieces_, rest.start, rest.end - rest.start);
      return;
    }
    const std::vector<Move>& moves = (level++)->second;
    for (auto move = std::ranges::lower_bound(moves, rest.start, {}, &Move::start);
         move != moves.end() && move->to.start < rest.end; ++move) {
      write({rest.start, move->to.start}, level, out);
      write(move->from, level, out);
      rest.start = move->to.end;
    }
    write(rest, level, out);
  }

  std::size_t size_;
  std::string pieces_;  // The text, and after it the replacements.
  Levels levels_;
};

class Changer {
 public:
  Changer(const Law& law, const Model& model, const Outline& outline, const std::string& text,
          Order order)
      : law_(law), model_(model), outline_(outline), text_(text), order_(order) {}

  [[nodiscard]] std::string changed() const {
    Editor editor(text_);
    if (law_.kind == Law::Kind::swap) {
      for (std::size_t at = 0; at < law_.names.size(); at += 2) {
        if (!swap(editor, law_.names[at], law_.names[at + 1])) return text_;
      }
    }
    if (law_.kind == Law::Kind::relabel) relabel(editor);
    for (const LoopId loop : law_.loops) reorder(editor, loop, outline_.turns[loop]);
    for (const VariableId id : law_.columns) reorder(editor, loop_of(id), outline_.values[id]);
    for (const VariableId id : law_.words) {
      for (const Span word : outline_.values[id]) {
        std::string letters(word.end - word.start, ' ');
        for (std::size_t at = 0; at < letters.size(); ++at) {
          letters[new_place(at, letters.size(), word)] = text_[word.start + at];
        }
        editor.replace(word, letters);
      }
    }
    return editor.result();
  }

  // Each run costs a process, so many tests are only cut into a few batches.
  [[nodiscard]] Change separated() const {
    constexpr std::size_t most_batches = 4;
    const std::size_t count = outline_.turns[law_.loops[0]].size();
    const std::size_t batches = std::min(count, most_batches);
    Change change;
    for (std::size_t batch = 0; batch < batches; ++batch) {
      const std::size_t first = count * batch / batches;
      const std::size_t end = count * (batch + 1) / batches;
      Editor editor(text_);
      for (const LoopId loop : law_.loops) {
        const std::vector<Span>& turns = outline_.turns[loop];
        editor.move(0, bare({turns[first].start, turns[end - 1].end}),
                    bare({turns.front().start, turns.back().end}));
      }
      for (const VariableId id : law_.names) {
        if (loop_of(id) == 0) editor.replace(outline_.values[id][0], std::to_string(end - first));
      }
      change.push_back(editor.result());
    }
    return change;
  }

 private:
  [[nodiscard]] LoopId loop_of(VariableId id) const { return model_.variables[id].loop; }

  // Without the space that parts it from the value before it.
  [[nodiscard]] Span bare(Span span) const {
    return {span.start + (text_[span.start] == ' ' ? 1 : 0), span.end};
  }

  [[nodiscard]] long long number_at(Span span) const {
    long long value = 0;
    std::from_chars(text_.data() + span.start, text_.data() + span.end, value);
    return value;
  }

  // Of the test that `here` is in. A count that comes only after `here` is looked up ahead.
  [[nodiscard]] long long value_of(const Law::Limit& limit, Span here) const {
    std::optional<Span> latest;
    for (const VariableId id : limit.name) {
      Spans all = outline_.values[id];
      const Spans turns = within(outline_.turns[loop_of(id)], {0, here.start + 1});
      if (turns.empty() || turns.back().end <= here.start) continue;
      all = within(all, turns.back());
      if (!all.empty() && (!latest || all[0].start < here.start)) latest = all[0];
    }
    return latest ? number_at(*latest) + limit.offset : limit.offset;
  }

  [[nodiscard]] long long label_of(long long vertex, Span here) const {
    const long long first = value_of(law_.first, here);
    const long long last = value_of(law_.last, here);
    if (vertex < first || vertex > last) return vertex;
    const auto base = static_cast<std::uint64_t>(first);
    const std::uint64_t label = base + place_in(order_, vertex - base, last - base + 1);
    return static_cast<long long>(label);
  }

  [[nodiscard]] std::size_t new_place(std::size_t at, std::size_t count, Span here) const {
    if (law_.kind != Law::Kind::relabel) return place_in(order_, at, count);
    const std::size_t place =
        label_of(static_cast<long long>(at) + law_.lowest, here) - law_.lowest;
    return std::min(place, count - 1);
  }

  void reorder(Editor& editor, LoopId loop, Spans all) const {
    for (const Span run : outline_.runs[loop]) {
      const Spans own = within(all, run);
      for (std::size_t at = 0; at < own.size(); ++at) {
        editor.move(loop, bare(own[at]), bare(own[new_place(at, own.size(), run)]));
      }
    }
  }

  void relabel(Editor& editor) const {
    for (const VariableId id : law_.names) {
      for (const Span value : outline_.values[id]) {
        editor.replace(value, std::to_string(label_of(number_at(value), value)));
      }
    }
  }

  // Two values of one row change places in all rows or in some. Two lists do so only whole, and
  // only if they are equally long.
  bool swap(Editor& editor, VariableId one, VariableId other) const {
    const bool share_rows = loop_of(one) == loop_of(other);
    const auto& groups = share_rows ? outline_.turns : outline_.runs;
    const Spans firsts = groups[loop_of(one)];
    const Spans seconds = groups[loop_of(other)];
    if (firsts.size() != seconds.size()) return false;
    for (std::size_t group = 0; group < firsts.size(); ++group) {
      const Spans a = within(outline_.values[one], firsts[group]);
      const Spans b = within(outline_.values[other], seconds[group]);
      if (a.size() != b.size() && !share_rows) return false;
      const bool stays =
          share_rows && order_ == Order::mixed && place_in(order_, group, firsts.size()) % 2 == 0;
      for (std::size_t at = 0; at < std::min(a.size(), b.size()) && !stays; ++at) {
        editor.move(0, a[at], b[at]);
        editor.move(0, b[at], a[at]);
      }
    }
    return true;
  }

  const Law& law_;
  const Model& model_;
  const Outline& outline_;
  const std::string& text_;
  Order order_;
};

}  // namespace

std::vector<Change> changes_under(const Law& law, const Format& format, const Outline& outline,
                                  const std::string& text) {
  std::vector<Change> changes;
  for (const Order order : {Order::mirrored, Order::mixed}) {
    const Changer changer(law, format.model(), outline, text, order);
    Change change =
        law.kind == Law::Kind::separate ? changer.separated() : Change{changer.changed()};
    if (!change.empty() && change[0] != text) add_once(changes, change);
    if (law.kind == Law::Kind::reverse || law.kind == Law::Kind::separate) break;
  }
  return changes;
}

}  // namespace crosscheck::format
