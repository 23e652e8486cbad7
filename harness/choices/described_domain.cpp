#include "crosscheck/harness/choices/described_domain.hpp"

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/choices/shrink.hpp"

namespace crosscheck {
namespace {

using detail::CaseParts;
using detail::ShrinkTree;

// Makes the choices of an origin again.
class Repeater : public Chooser {
 public:
  explicit Repeater(std::span<const long long> values) : values_(values) {}

  long long suggest(const Range& range, long long unsteered) override {
    return next_ < values_.size() ? std::clamp(values_[next_++], range.least, range.most)
                                  : unsteered;
  }

 private:
  std::span<const long long> values_;
  std::size_t next_ = 0;
};

class CasesOfReader : public ReaderDomain {
 public:
  explicit CasesOfReader(const CaseParts& parts)
      : ReaderDomain(parts.read, parts.has_promises ? parts.validate : nullptr, parts.most_bytes) {}
};

// The cases of a `generate`. One that came from elsewhere is edited by way of the reader.
class CasesOfGenerator : public Domain {
 public:
  explicit CasesOfGenerator(const CaseParts& parts) : Domain({}), parts_(parts), reader_(parts) {}

  [[nodiscard]] Case generate(Random& random) const override {
    if (!parts_.shrinks_choices) return {parts_.generate(random)};
    Recorder recorder(random.leader());
    Random recorded = random.led_by(recorder);
    std::string text = parts_.generate(recorded);
    random.catch_up_with(recorded);
    return Recipe{.is_origin = true}.case_of(std::move(text), recorder.choices);
  }

  [[nodiscard]] std::optional<Recipe> recipe_of(const Case& input) const override {
    if (!input.origin || !parts_.generate) return reader_.recipe_of(input);
    const Maker make = maker_of_generator(parts_.generate);
    Repeater repeater(*input.origin);
    Recorder recorder(&repeater);
    make(recorder);
    return Recipe{make, std::move(recorder.choices), parts_.validate, true};
  }

 private:
  CaseParts parts_;
  CasesOfReader reader_;
};

// The cases of an rc::Gen, which shrinks them itself. An origin holds the seed and the size that it
// was given, and then the number of each step that was taken down its tree.
class CasesOfShrinkTree : public CasesOfGenerator {
 public:
  explicit CasesOfShrinkTree(const CaseParts& parts)
      : CasesOfGenerator(parts), grow_(parts.generate_tree) {}

  [[nodiscard]] Case generate(Random& random) const override {
    constexpr int rapidchecks_largest_size = 100;
    const std::uint64_t seed = random.bits();
    const int size = random.between(0, rapidchecks_largest_size);
    return {grow_(seed, size).text, {{static_cast<long long>(seed), size}}};
  }

  [[nodiscard]] std::optional<Recipe> recipe_of(const Case& input) const override {
    return input.origin ? std::nullopt : CasesOfGenerator::recipe_of(input);
  }

  void shrink(Shrinker& shrinker) const override {
    if (!shrinker.best().origin) {
      CasesOfGenerator::shrink(shrinker);
      return;
    }
    std::vector<long long> path = *shrinker.best().origin;
    ShrinkTree::Steps next = tree_at(path).steps();
    for (path.push_back(0); const std::optional<ShrinkTree> step = next();) {
      if (shrinker.offer({step->text, path})) {
        next = step->steps();
        path.push_back(0);
      } else {
        ++path.back();
      }
    }
    shrinker.finish();
  }

 private:
  [[nodiscard]] ShrinkTree tree_at(std::span<const long long> path) const {
    ShrinkTree tree = grow_(path[0], static_cast<int>(path[1]));
    for (const long long number : path.subspan(2)) {
      const ShrinkTree::Steps next = tree.steps();
      for (long long passed = 0; passed < number; ++passed) next();
      tree = next().value();
    }
    return tree;
  }

  decltype(CaseParts::generate_tree) grow_;
};

struct KeptParts {
  CaseParts own;
};

// Each part that the description has takes the place of what its base would do.
template <class Base>
class WithOwnParts final : public Base, public KeptParts {
 public:
  explicit WithOwnParts(const CaseParts& parts) : Base(parts), KeptParts{parts} {
    if (own.decode) this->abilities_.encodes = own.encode != nullptr;
    this->abilities_.has_steps = own.shrink_steps != nullptr;
  }

  void validate(std::string_view text) const override { own.validate(text); }

  [[nodiscard]] Case generate_uniform(Random& random) const override {
    return own.generate_uniform ? Case{own.generate_uniform(random)}
                                : Base::generate_uniform(random);
  }

  [[nodiscard]] Case mutate(const Case& parent, Random& random) const override {
    return own.mutate ? Case{own.mutate(parent.text, random)} : Base::mutate(parent, random);
  }

  void shrink(Shrinker& shrinker) const override {
    // Once a step has left an origin behind, only more steps keep the generator's promises.
    const bool has_origin = shrinker.best().origin.has_value();
    do {
      if (own.shrinks_choices && has_origin == shrinker.best().origin.has_value()) {
        Base::shrink(shrinker);
      }
    } while (own.shrink_steps && shrinker.take_steps(std::bind_front(&Domain::steps_from, this)));
  }

  [[nodiscard]] std::vector<std::string> steps_from(std::string_view text) const override {
    // A case that cannot be read has none. The law about valid cases reports it.
    if (!own.shrink_steps || !record(own.read, text)) return {};
    return own.shrink_steps(text);
  }

  [[nodiscard]] Case decode(std::span<const std::uint8_t> bytes) const override {
    return own.decode ? Case{own.decode(bytes)} : Base::decode(bytes);
  }

  [[nodiscard]] Bytes encode(std::string_view text) const override {
    return own.encode ? own.encode(text) : Base::encode(text);
  }
};

}  // namespace

std::shared_ptr<const Domain> detail::domain_of(const CaseParts& parts) {
  if (parts.generate_tree) return std::make_shared<WithOwnParts<CasesOfShrinkTree>>(parts);
  if (parts.generate) return std::make_shared<WithOwnParts<CasesOfGenerator>>(parts);
  return std::make_shared<WithOwnParts<CasesOfReader>>(parts);
}

Problem with_case_parts(Problem problem, const std::function<void(CaseParts&)>& replace) {
  CaseParts parts = dynamic_cast<const KeptParts&>(*problem.domain).own;
  replace(parts);
  problem.domain = detail::domain_of(parts);
  return problem;
}

}  // namespace crosscheck
