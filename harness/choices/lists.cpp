#include "crosscheck/harness/choices/lists.hpp"

#include <algorithm>

namespace crosscheck {
namespace {

// Replays each field from a queue of its own, so that a changed count shifts no other values.
class ByField : public Chooser {
 public:
  struct Queue {
    std::vector<long long> values;
    std::size_t asked = 0;
  };

  ByField(const Recording& choices, std::size_t at, int step)
      : choices_left_(4 * choices.size() + (1 << 16)) {
    for (std::size_t i = 0; i < choices.size(); ++i) {
      queues[choices[i].field].values.push_back(choices[i].value + (i == at ? step : 0));
    }
  }

  long long suggest(const Range& range, long long /*unsteered*/) override {
    if (choices_left_-- == 0) throw InputError({}, "the case has too many choices");
    Queue& queue = queues[range.field];
    if (queue.asked++ >= queue.values.size()) return range.simplest();
    return std::clamp(queue.values[queue.asked - 1], range.least, range.most);
  }

  std::unordered_map<Field, Queue> queues;

 private:
  std::size_t choices_left_;
};

std::size_t next_of_field(const Recording& choices, std::size_t at) {
  return std::ranges::find(choices.begin() + at + 1, choices.end(), choices[at].field,
                           &Choice::field) -
         choices.begin();
}

// Finds undeclared lists by their fields: a part begins wherever a list's first field comes again.
std::vector<Lists::Starts> guess_lists(const Recording& choices, std::size_t count_at,
                                       const Fields& counted) {
  const long long count = choices[count_at].value;
  const std::size_t end = next_of_field(choices, count_at);
  std::unordered_map<Field, long long> left;
  for (std::size_t at = count_at + 1; at < end; ++at) ++left[choices[at].field];
  // A list may be one shorter or longer than its count, as the edges of a tree are.
  const auto starts_a_list = [&](Field field) {
    const long long parts = left[field];
    return counted.contains(field) && count > 0 && parts > 0 &&
           (parts % count == 0 || std::abs(parts - count) == 1);
  };
  std::vector<Lists::Starts> lists;
  for (std::size_t at = count_at + 1; at < end;) {
    const Field head = choices[at].field;
    if (!starts_a_list(head)) {
      ++at;
      continue;
    }
    Lists::Starts& starts = lists.emplace_back();
    Fields body;
    for (; at < end; ++at) {
      const Field field = choices[at].field;
      if (field == head) {
        starts.push_back(at);
        --left[head];
      } else if (left[head] > 0) {
        body.insert(field);
      } else if (!body.contains(field) && (!counted.contains(field) || starts_a_list(field))) {
        break;
      }
    }
    starts.push_back(at);
  }
  return lists;
}

}  // namespace

Fields fields_moved_by(const Maker& make, const Recording& choices, std::size_t at, int step) {
  const Choice& choice = choices[at];
  if (choice.value == (step < 0 ? choice.least : choice.most)) return {};
  ByField chooser(choices, at, step);
  try {
    make(chooser);
  } catch (const std::exception&) {
    return {};
  }
  Fields moved;
  for (const auto& [field, queue] : chooser.queues) {
    const std::size_t before = queue.values.size();
    if (step < 0 ? queue.asked < before : queue.asked > before) moved.insert(field);
  }
  return moved;
}

Lists::Lists(const Recording& choices, std::size_t count_at, std::vector<Starts> lists)
    : count_(choices[count_at].value),
      end_(next_of_field(choices, count_at)),
      lists_(std::move(lists)) {
  // A count far above a list's length, as in a[min(n, 5)], does not number that list's parts.
  std::erase_if(lists_, [&](const Starts& starts) {
    return count_ <= 0 || starts.size() < 2 || count_ > 2 * std::ssize(starts);
  });
  cuts_.assign(lists_.size(), Axis::both);
  for (std::size_t at = lists_.size(), outer = at - 1; at-- > 0;) {
    if (at == outer || lists_[at].front() < lists_[outer].front()) {
      outer = at;
    } else {
      cuts_[outer] = Axis::rows;
      cuts_[at] = Axis::columns;
    }
  }
}

std::vector<Lists::Axis> Lists::axes() const {
  const auto any = [&](auto has) {
    return count_ > 1 && std::ranges::any_of(lists_, [&](const Starts& starts) {
             return has(std::ssize(starts) - 1);
           });
  };
  if (std::ranges::count(cuts_, Axis::columns) > 0 ||
      any([&](long long parts) { return parts % count_ == 0 && parts / count_ == count_; })) {
    return {Axis::both, Axis::rows, Axis::columns};
  }
  if (any([&](long long parts) { return parts / 2 >= count_; })) return {Axis::rows, Axis::columns};
  return {Axis::rows};
}

void Lists::for_each_part(
    Axis axis, const std::function<void(long long, std::size_t, std::size_t)>& visit) const {
  for (std::size_t at = 0; at < lists_.size(); ++at) {
    if (axis != Axis::both && cuts_[at] != Axis::both && cuts_[at] != axis) continue;
    const Starts& starts = lists_[at];
    const long long parts = std::ssize(starts) - 1;
    const long long width = parts % count_ == 0 ? parts / count_ : 1;
    // If the list is shorter or longer than the count, their ends are lined up.
    const long long shift = width == 1 ? count_ - parts : 0;
    for (long long part = 0; part < parts; ++part) {
      const auto visit_as = [&](long long item) { visit(item, starts[part], starts[part + 1]); };
      if (part + shift < 0 || starts[part] == starts[part + 1]) continue;
      if (width == 1 || axis != Axis::columns) visit_as(part / width + shift);
      if (width > 1 && axis != Axis::rows) visit_as(part % count_);
    }
  }
}

void Structure::declare(std::vector<ListSpan> lists) {
  declared_ = std::move(lists);
  std::ranges::sort(declared_, {}, [](const ListSpan& list) {
    return std::tuple(list.count_at, list.starts.back(), ~list.starts.front());
  });
}

const Fields& Structure::counted_by(Field field) {
  const auto [entry, is_new] = counted_.try_emplace(field);
  Fields& counted = entry->second;
  if (!is_new) return counted;
  if (declared_.empty()) counted = probe(field);
  for (const auto& [count_at, starts] : declared_) {
    if (count_at == ListSpan::no_count || choices_[count_at].field != field) continue;
    for (std::size_t at = starts.front(); at < starts.back(); ++at)
      counted.insert(choices_[at].field);
  }
  return counted;
}

Fields Structure::probe(Field field) const {
  check_time_();
  // A change to the field's last choice disturbs the fewest others.
  const auto last = std::find_if(choices_.rbegin(), choices_.rend(), [&](const Choice& choice) {
    return choice.field == field && choice.value > choice.simplest();
  });
  if (last == choices_.rend()) return {};
  const std::size_t at = choices_.rend() - last - 1;
  Fields moved = fields_moved_by(make_, choices_, at, -1);
  // Cutting a list short may leave no valid case, as when a graph needed its last edge.
  if (moved.empty()) moved = fields_moved_by(make_, choices_, at, 1);
  return moved;
}

Lists Structure::lists_of(std::size_t count_at) {
  if (declared_.empty()) {
    return {choices_, count_at,
            guess_lists(choices_, count_at, counted_by(choices_[count_at].field))};
  }
  std::vector<Lists::Starts> lists;
  for (const ListSpan& list :
       std::ranges::equal_range(declared_, count_at, {}, &ListSpan::count_at)) {
    lists.push_back(list.starts);
  }
  return {choices_, count_at, std::move(lists)};
}

bool Structure::is_uncounted_turn(std::size_t one, std::size_t next) const {
  if (declared_.empty()) {
    check_time_();
    const std::optional<Made> made =
        replay(make_, without_span(choices_, one, next), choices_.size());
    return made && made->exact;
  }
  // A choice within such a loop ends it. A turn begins there, or at the first choice of its body.
  return std::ranges::any_of(declared_, [&](const ListSpan& list) {
    const std::size_t first = list.starts.front();
    return list.count_at >= first && list.count_at < list.starts.back() &&
           (first == one || choices_[list.count_at].field == choices_[one].field);
  });
}

Recording without_span(Recording choices, std::size_t begin, std::size_t end) {
  choices.erase(choices.begin() + begin, choices.begin() + end);
  return choices;
}

}  // namespace crosscheck
