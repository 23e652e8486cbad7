// How Values reads and writes words.
#include <numeric>
#include <unordered_set>

#include "crosscheck/harness/format/values.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck::format {
namespace {

constexpr Field first_field_of_parts = 1 << 20;

// The lengths of the parts that make up the text, or none if it does not fit them. It goes from the
// end, and notes for each part where it can start so that all the later ones fit.
std::vector<long long> split(std::string_view text, const std::vector<WordPart>& parts,
                             const std::vector<Range>& lengths) {
  const auto size = length_of(text);
  // Where each part ends if it starts at a letter, or -1.
  std::vector<long long> ends((parts.size() + 1) * (size + 1), -1);
  ends.back() = size;
  for (std::size_t part = parts.size(); part-- > 0;) {
    long long* const own = &ends[part * (size + 1)];
    const long long* const later = own + size + 1;
    long long run_end = size;
    long long end = size;
    for (long long start = size; start >= 0; --start) {
      if (start < size && parts[part].letters.find(text[start]) == std::string::npos)
        run_end = start;
      end = std::min({end, run_end, start + std::min(size, lengths[part].most)});
      while (end >= 0 && later[end] < 0) --end;
      if (end - start >= lengths[part].least) own[start] = end;
    }
  }
  std::vector<long long> found;
  for (long long start = 0; ends[0] >= 0 && found.size() < parts.size(); start += found.back()) {
    found.push_back(ends[found.size() * (size + 1) + start] - start);
  }
  return found;
}

// The number of the wanted word's next letter in the range, if it has one there.
std::optional<long long> wanted_letter(const std::optional<std::string>& wanted,
                                       const Range& range) {
  const std::size_t at = wanted ? range.letters.find((*wanted)[range.place]) : std::string::npos;
  return at == std::string::npos ? std::nullopt : std::optional<long long>(at);
}

}  // namespace

void Values::read_listed_word(const Site& site) {
  const Variable& variable = model_.variables[site.id];
  const std::vector<std::string>& words = variable.spellings;
  const std::string_view rest = in_.unread();
  // A word may have a space in it, and of two that fit the longer one comes later.
  auto found = length_of(words) - 1;
  for (; found >= 0 && !in_.writes(); --found) {
    const std::string& word = words[found];
    if (rest.substr(0, word.size()) == word &&
        rest.substr(word.size(), 1).find_first_not_of(" \r\n") == std::string_view::npos)
      break;
  }
  if (found < 0) in_.expected("one of the words listed for " + variable.name);
  const Propagator::Progress& progress = propagator_.progress(variable.loop);
  Range range = {0, length_of(words) - 1, field_of(site.id)};
  range.place = progress.turn;
  range.length = progress.turns.value_or(0);
  const long long chosen = in_.unprinted(range, found, variable.name, [&](long long place) {
    return repairer_.repair(range, place, variable.name, [&](long long each) {
      return objection(site, variable.members[each]);
    });
  });
  in_.literal(words[chosen]);
  commit(site.id, variable.members[chosen]);
}

// Where the parts may differ in length, each length is a choice. `text` is what they should spell.
std::vector<long long> Values::part_lengths(Scanner& in, VariableId id, long long length,
                                            std::string_view text) const {
  const Variable& word = model_.variables[id];
  std::vector<Range> ranges;
  Range later = {0, 0};
  for (const WordPart& part : word.parts) {
    const long long least = clamped(propagator_.evaluate(part.shortest).least);
    const long long most =
        part.longest ? clamped(propagator_.evaluate(*part.longest).most) : length;
    if (least < 0 || least > most || least > length)
      in.refuse("a part of " + word.name + " has no length here");
    ranges.push_back(
        {least, std::min(most, length), static_cast<Field>(first_field_of_parts + id)});
    later = {later.least + least, later.most + ranges.back().most};
  }
  std::vector<long long> found = split(text, word.parts, ranges);
  if (found.empty() && !in.writes())
    in.refuse(word.name + " must fit its rule, and " + excerpt(text) + " does not");
  const bool is_given = !found.empty() && length_of(text) == length;
  found.resize(ranges.size());
  for (std::size_t at = 0; at < ranges.size(); length -= found[at++]) {
    Range range = ranges[at];
    later = {later.least - range.least, later.most - range.most};
    const bool is_fixed = range.least == range.most || later.least == later.most;
    range.least = std::max(range.least, length - later.most);
    range.most = std::min(range.most, length - later.least);
    const auto repair = [&](long long own) { return is_given ? found[at] : own; };
    found[at] = is_fixed ? range.least : in.unprinted(range, found[at], word.length_name, repair);
  }
  return found;
}

// Sorted or distinct words cannot be made one letter at a time, so a generator makes them all
// ahead.
void Values::draft_words(const Site& site, Range lengths, std::vector<std::string>& drafts) {
  const Variable& word = model_.variables[site.id];
  bool is_sorted = false;
  bool is_distinct = false;
  for (const std::size_t at : model_.variables[*word.spelling].promises) {
    const Promise& promise = model_.promises[at];
    is_sorted =
        is_sorted || (promise.kind == Promise::Kind::sorted && promise.tuple[0] == *word.spelling);
    is_distinct =
        is_distinct || (promise.kind == Promise::Kind::distinct && promise.tuple.size() == 1);
  }
  if (!is_sorted && !is_distinct) return;
  lengths.most =
      lengths.least + (lengths.most - lengths.least) / std::exchange(lengths.group_size, 1);
  std::unordered_set<std::string> seen;
  // After a word has come twice, the next try is a random one.
  for (long long repeats = 0, effort = 100; lengths.place < lengths.length && effort-- > 0;) {
    std::string text;
    Scanner out(*generator_, text, most_made_ahead);
    const auto varied = [&](const Range& range, long long own) {
      return repeats == 0 ? own
                          : range.most - static_cast<long long>(*generator_->random_bits() %
                                                                (range.most - range.least + 1));
    };
    const long long length = out.unprinted(lengths, 0, word.length_name, [&](long long own) {
      return varied({own, std::min(lengths.most, own + repeats)}, own);
    });
    const std::vector<long long> parts =
        word.parts.size() == 1 ? std::vector{length} : part_lengths(out, site.id, length, "");
    for (std::size_t part = 0; part < parts.size(); ++part) {
      Range range = Range::of_letters(word.parts[part].letters, field_of(site.id) + 1, parts[part]);
      for (; range.place < range.length; ++range.place) {
        out.letter(range, word.letter_name, [&](long long own) { return varied(range, own); });
      }
    }
    drafted_choices_ += out.choices_taken();
    repeats = !is_distinct || seen.insert(text).second ? 0 : repeats + 1;
    if (repeats > 0) continue;
    require_room(in_, length * (lengths.place + 1) / 2);
    drafts.push_back(std::move(text));
    ++lengths.place;
    effort += 30;
  }
  if (is_sorted) std::sort(drafts.begin(), drafts.end());
}

// The word that a rule or a promise calls for, if there is one.
std::optional<std::string> Values::wanted_word(const Site& site, const Range& lengths) {
  const Variable& word = model_.variables[site.id];
  if (!word.spelling || !in_.writes()) return std::nullopt;
  const Site& whole = *(&site + 1);
  const Range numbers = range_of(whole);
  if (numbers.least == numbers.most) return dictionary_.word_of(numbers.least);
  if (generator_ == nullptr) return std::nullopt;
  const std::optional<long long> proposal = proposed(whole, numbers, -1);
  propagator_.forget(whole.id);
  if (proposal > 0) return dictionary_.word_of(*proposal);
  std::vector<std::string>& drafts = steady_at(site).drafts;
  if (lengths.place == 0) draft_words(site, lengths, drafts);
  if (lengths.place >= length_of(drafts)) return std::nullopt;
  return std::move(drafts[lengths.place]);
}

LetterQuotas Values::quotas_for(const Site& site) {
  const Variable& word = model_.variables[site.id];
  if (!in_.writes() || word.tallies.empty()) return {in_, {}, 0, 0};
  Propagator::Progress& progress = propagator_.progress(word.loop);
  const Number longest = steady_at(site).range.most;
  const long long cells = clamped(propagator_[site.id] + progress.turns_left().most * longest);
  // The quotas cover the later words of the loop too, so they are found as if this were the last.
  const std::optional<long long> turns = std::exchange(progress.turns, progress.turn + 1);
  std::vector<LetterQuotas::Quota> quotas;
  for (const VariableId id : word.tallies) {
    Interval allowed = {0, static_cast<Number>(cells)};
    for (const std::size_t at : model_.variables[id].checked_rules) {
      const Rule& rule = model_.rules[at];
      const bool is_own_bound = rule.left.is(id) && rule.right.is(site.id);
      if (!is_own_bound && applies(rule, site.ahead))
        allowed = allowed & propagator_.allowed_by(rule, id);
    }
    quotas.push_back(
        {model_.variables[id].letters, whole_above(allowed.least), whole_below(allowed.most)});
  }
  progress.turns = turns;
  return {in_, std::move(quotas), cells, style_};
}

void Values::read_letters(const Site& site, const std::vector<long long>& parts,
                          const std::optional<std::string>& wanted) {
  const Variable& word = model_.variables[site.id];
  const std::size_t start = in_.offset();
  const long long length = units_[site.id];
  const LoopId loop = word.letter ? model_.variables[*word.letter].loop : 0;
  // The sites of its spelling and of its letters, if it has them, come right after its own.
  const Site& whole = *std::next(&site, static_cast<int>(word.spelling.has_value()));
  const Site& letter = *std::next(&whole, static_cast<int>(word.letter.has_value()));
  LetterQuotas quotas = quotas_for(site);
  Range range;
  const auto against = [&](long long place) -> const char* {
    const char own = range.letters[place];
    if (!quotas.is_allowed(own)) return "the counts of letters cannot be met";
    const char* const why = word.letter ? objection(letter, own) : nullptr;
    if (why != nullptr || !word.spelling || range.place + 1 < length) return why;
    return objection(whole, dictionary_.number_of(std::string(in_.since(start)) + own));
  };
  const auto repair = [&](long long place) {
    place = quotas.repair(range.letters, wanted_letter(wanted, range).value_or(place));
    const bool is_watched = word.letter || (word.spelling && range.place + 1 == length);
    return is_watched ? repairer_.repair(range, place, word.letter_name, against) : place;
  };
  if (word.letter) start_loop(loop);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    range = Range::of_letters(word.parts[part].letters, field_of(site.id) + 1, length);
    range.place = static_cast<long long>(in_.offset() - start);
    for (const long long end = range.place + parts[part]; range.place < end; ++range.place) {
      if (word.letter) start_turn(loop, range.place, site.ahead);
      const char own = range.letters[in_.letter(range, word.letter_name, repair)];
      quotas.take(own);
      if (!word.letter) continue;
      commit(letter.id, own);
      end_turn(loop);
    }
  }
  if (word.letter) propagator_.progress(loop).is_running = false;
  if (word.spelling) commit_spelling(whole, word.name, in_.since(start));
}

void Values::commit_spelling(const Site& whole, const std::string& name, std::string_view text) {
  const long long number = dictionary_.number_of(text);
  if (const char* why = objection(whole, number)) in_.refuse(name + " is not allowed: " + why);
  commit(whole.id, number);
}

void Values::count_letters(const Variable& word, std::string_view text) {
  for (const VariableId id : word.tallies) {
    long long count = 0;
    for (const char letter : word.letters) {
      if (model_.variables[id].letters.find(letter) != std::string::npos)
        count += std::count(text.begin(), text.end(), letter);
    }
    set(id, count);
  }
}

void Values::read_word(const Site& site) {
  const Variable& word = model_.variables[site.id];
  const Range lengths = range_of(site);
  if (lengths.least > lengths.most) in_.refuse("the rules leave no length for " + word.name);
  std::optional<std::string> wanted = wanted_word(site, lengths);
  const std::string_view rest = in_.unread();
  long long length = lengths.least;
  if (word.length && lengths.least == lengths.most) {
    chosen_at_[site.id] = ListSpan::no_count;
  } else {
    chosen_at_[site.id] = choices_taken();
    const auto found =
        static_cast<long long>(std::min(rest.find_first_not_of(word.letters), rest.size()));
    length = in_.unprinted(lengths, found, word.length_name, [&](long long own) {
      return repaired(site, lengths, wanted ? length_of(*wanted) : own);
    });
  }
  set(site.id, length);
  if (wanted && length_of(*wanted) != length) wanted.reset();
  require_room(in_, length);
  const std::size_t start = in_.offset();
  if (word.parts.size() > 1) {
    read_letters(site,
                 part_lengths(in_, site.id, length, wanted ? *wanted : rest.substr(0, length)),
                 wanted);
  } else if (word.letter || word.spelling || (in_.writes() && !word.tallies.empty())) {
    read_letters(site, {length}, wanted);
  } else {
    in_.letters(Range::of_letters(word.letters, field_of(site.id) + 1, length), length,
                word.letter_name);
  }
  if (declares_elements() || (generator_ != nullptr && lengths.place == 0)) {
    ListSpan letters = {0, std::vector<std::size_t>(declares_elements() ? length + 1 : 1)};
    std::iota(letters.starts.begin(), letters.starts.end(), choices_taken() - length);
    declare(letters, word.counts);
  }
  count_letters(word, in_.since(start));
  require_bounds_and_rules(site.id, site.ahead);
  for (const VariableId id : word.tallies) require_bounds_and_rules(id, site.ahead);
}

}  // namespace crosscheck::format
