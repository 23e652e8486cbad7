// Makes the operands of comparisons into values of a case.
//
// A case that did something new is studied, and gives leads: edits that may make a comparison
// equal.
//
// 1. If an operand is the value of a choice, the other operand takes its place. Words, letters and
//    other numbers are found in the text. This is known as input-to-state correspondence.
// 2. A probe moves one choice. Each comparison whose operands move too depends on that choice, and
//    the two runs give an equation for it. That is solved as a line, as an exclusive or, and as a
//    product that wraps round.
// 3. A solution that misses is the next point of the secant method. When its choice is at a bound,
//    another one takes over.
// 4. The case is cut short, to drop what follows its progress. It also gets one more item, and what
//    is compared for that gives leads at once. So a series of right steps grows one at a time.
//
// Each site has a queue of leads, and the one that has had the least time goes next.
#pragma once

#include <deque>
#include <map>

#include "crosscheck/harness/fuzzing/coverage.hpp"
#include "crosscheck/harness/fuzzing/editor.hpp"

namespace crosscheck::fuzzing {

class Leads {
 public:
  // Both must outlive it. A case of over `most_bytes` gives no leads.
  Leads(Editor& editor, const Coverage& coverage, std::size_t most_bytes = SIZE_MAX)
      : editor_(editor), coverage_(coverage), most_bytes_(most_bytes) {}

  // The case of the best lead, if there is one. Call learn() or drop() before the next.
  std::optional<Case> next(Random& random);
  void drop() { followed_.reset(); }
  // Is told of every run. It asks for the case only if it needs that.
  void learn(const std::function<Case()>& input, Observation seen, Novelty novelty);

 private:
  struct Study {
    [[nodiscard]] const Site* site(std::uint32_t id) const;

    Case input;
    std::shared_ptr<const Layout> layout;  // May be null.
    std::vector<Site> sites;               // Sorted by id.
  };
  using Studied = std::shared_ptr<const Study>;
  // The pair of operands that a series of leads is bringing together.
  struct Goal {
    std::uint32_t site;
    unsigned slot;
    std::uint64_t nearest;
    int steps = 0;
    int steps_in_vain = 0;
  };
  struct Lead {
    Studied from;
    std::function<std::optional<Case>(Random&)> make;
    std::optional<std::size_t> at;  // The choice, if it changes just one.
    std::optional<Goal> goal;
    enum Kind { other, probe, longer, shorter } kind = other;
  };
  struct Queue {
    std::deque<Lead> leads;  // The last goes first.
    double spent = 0;
  };

  [[nodiscard]] Lead setting(const Studied& from, std::size_t at, long long value,
                             std::optional<Goal> goal = {}) const;
  void add(Queue& queue, Lead lead) const;
  void add_probes(const Studied& study, std::optional<std::size_t> changed);
  void add_lengths(const Studied& study, bool cuts);
  // With `is_last`, it is about the last item, and goes among the probes.
  void add_words(const Studied& study, const Site& site, const std::string& found,
                 const std::string& wanted, bool is_last);
  void add_number(const Studied& study, Site::Pair miss, Queue& queue);
  // With `shorter`, only those of the item that that case lacks.
  void add_operands(const Studied& study, const Study* shorter);
  void add_sequel(const Lead& lead, const Studied& now);
  void solve(const Lead& probe, const Studied& now);
  void go_on(const Lead& lead, const Studied& now);

  Editor& editor_;
  const Coverage& coverage_;
  std::size_t most_bytes_;
  Random random_ = Random(0);
  std::map<std::uint32_t, Queue> queues_;  // By the site.
  Queue probes_;
  std::optional<Lead> followed_;
  bool is_urgent_ = true;  // Whether the leads that are being added go before the others.
};

}  // namespace crosscheck::fuzzing
