#include "crosscheck/properties/library/rapidcheck.hpp"

#include <semaphore>
#include <sstream>
#include <thread>

#include <rapidcheck/detail/TestListenerAdapter.h>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/guard/watch.hpp"
#include "crosscheck/properties/library/try_law.hpp"

namespace crosscheck::properties {
namespace {

using SharedDomain = std::shared_ptr<const Domain>;

// The shrinker asks whether a case fails, while RapidCheck wants to be handed one candidate after
// another. So the shrinker runs on a thread that sleeps at each question: it hears "no" when the
// next candidate is wanted, and "yes" when this one's own candidates are.
class ShrinkerThread {
 public:
  ShrinkerThread(SharedDomain domain, Case start)
      : thread_([this, domain = std::move(domain), start = std::move(start)] {
          ask_about_all(*domain, start);
        }) {}
  ~ShrinkerThread() {
    abandoned_ = true;
    answered_.release();
  }
  ShrinkerThread(const ShrinkerThread&) = delete;
  ShrinkerThread& operator=(const ShrinkerThread&) = delete;

  // How many questions have been asked.
  [[nodiscard]] std::size_t turn() const { return turn_; }

  // Answers the open question, and waits for the next.
  std::optional<Case> next(bool last_one_failed) {
    if (turn_++ > 0 && !question_) return std::nullopt;
    answer_ = last_one_failed;
    answered_.release();
    asked_.acquire();
    return question_;
  }

 private:
  struct Abandoned {};

  bool answer() {
    answered_.acquire();
    if (abandoned_) throw Abandoned();
    return answer_;
  }

  void ask_about_all(const Domain& domain, const Case& start) {
    constexpr double most_seconds = 60;
    const auto fails = [this](const Case& input) {
      question_ = input;
      asked_.release();
      return answer();
    };
    try {
      answer();
      shrink(domain, start, {fails, most_seconds});
    } catch (...) {
      // Whatever ended it, RapidCheck reports the best case so far.
      abandoned_ = true;
    }
    question_.reset();
    asked_.release();
  }

  std::counting_semaphore<> asked_{0};
  std::counting_semaphore<> answered_{0};
  std::optional<Case> question_;
  bool answer_ = false;
  std::atomic<bool> abandoned_ = false;
  std::size_t turn_ = 0;
  std::jthread thread_;
};

struct Node {
  [[nodiscard]] Case value() const { return input; }

  [[nodiscard]] rc::Seq<rc::Shrinkable<Case>> shrinks() const {
    using Step = rc::Maybe<rc::Shrinkable<Case>>;
    return rc::Seq<rc::Shrinkable<Case>>([node = *this, first = true]() mutable -> Step {
      // RapidCheck comes back to a case after it has shrunk another argument.
      const bool goes_on = node.shrinker && node.shrinker->turn() == node.turn;
      if (!goes_on && !first) return rc::Nothing;
      if (!goes_on) node.shrinker = std::make_shared<ShrinkerThread>(node.domain, node.input);
      std::optional<Case> simpler = node.shrinker->next(std::exchange(first, false));
      node.turn = node.shrinker->turn();
      if (!simpler) return rc::Nothing;
      return rc::makeShrinkable<Node>(
          Node{node.domain, std::move(*simpler), node.shrinker, node.turn});
    });
  }

  SharedDomain domain;
  Case input;
  std::shared_ptr<ShrinkerThread> shrinker;
  std::size_t turn = 0;
};

// RapidCheck's size is the number of a case in Domain::generate_nth().
rc::Gen<Case> cases_in(std::shared_ptr<const Domain> domain) {
  return [domain = std::move(domain)](rc::Random source, int size) {
    Random random(source.next());
    return rc::makeShrinkable<Node>(Node{domain, domain->generate_nth(random, size)});
  };
}

std::optional<std::string> check_property(const std::function<void()>& property,
                                          const rc::detail::TestParams& parameters) {
  rc::detail::TestListenerAdapter silent;
  const std::unordered_map<std::string, rc::detail::Reproduce> nothing_to_reproduce;
  const auto result = rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{},
                                                parameters, silent, nothing_to_reproduce);
  if (result.is<rc::detail::SuccessResult>()) return std::nullopt;
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  return message.str();
}

}  // namespace

rc::Gen<std::string> inputs_of(const Problem& problem) {
  return rc::gen::map(cases_in(problem.domain), [](Case each) { return std::move(each.text); });
}

std::optional<std::string> fault_of_property(const std::function<void()>& property,
                                             std::uint64_t seed, int runs) {
  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = runs;
  return check_property(property, parameters);
}

Fault fault_of(const Law& law, const Case& input) {
  const Watched watched(Work::check, input.text, input.origin);
  try {
    return law.check(law.problem, input.text);
  } catch (const InputError& error) {
    return "refused: " + error.message("input");
  } catch (const std::exception& error) {
    return std::string("exception: ") + error.what();
  } catch (const rc::detail::CaseResult& result) {
    // So RC_ASSERT and RC_PRE work in a law.
    const bool has_failed = result.type == rc::detail::CaseResult::Type::Failure;
    return has_failed ? Fault(result.description) : std::nullopt;
  }
}

std::optional<Counterexample> search(const Law& law, std::uint64_t seed, int cases,
                                     double* bytes_left) {
  const rc::Gen<int> sizes = rc::gen::withSize([](int size) { return rc::gen::just(size); });
  const rc::Gen<Case> inputs = cases_in(law.problem.domain);
  std::optional<Counterexample> found;
  const auto property = [&] {
    const bool is_large = size_of_case(*sizes) >= largest_size - 1;
    const bool is_spent = bytes_left != nullptr && *bytes_left < 0;
    if (is_large && is_spent && law.problem.domain->abilities().takes_size) return;

    const Case input = *inputs;
    if (bytes_left != nullptr) *bytes_left -= static_cast<double>(input.text.size());
    const Fault fault = fault_of(law, input);
    if (fault) found = {input, *fault};
    RC_ASSERT(!fault);
  };

  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = cases;
  parameters.maxSize = cases - 1;
  // A simpler case may crash this process, so the shrinking is done from outside it.
  parameters.disableShrinking = true;
  const std::optional<std::string> failure = check_property(property, parameters);
  if (failure && !found) throw std::runtime_error("the generator failed: " + *failure);
  return found;
}

}  // namespace crosscheck::properties
