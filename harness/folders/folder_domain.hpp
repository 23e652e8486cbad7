// Where a folder's cases come from: its generators, and its format or one that is inferred.
#pragma once

#include <atomic>
#include <deque>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/folders/validator_walk.hpp"
#include "crosscheck/harness/folders/validity.hpp"
#include "crosscheck/harness/format/infer/infer.hpp"

namespace crosscheck {

class FolderDomain : public Domain {
 public:
  // Where a new case could not be judged, none is made, and none is shrunk.
  enum class Cases { any, only_stored };

  // The references must outlive it. `notes` is told of a generator that is of little use.
  FolderDomain(const Parts& parts, BuildCache& cache, Validity& validity, Problem::Notes notes,
               Cases cases);

  void validate(std::string_view text) const override { validity_.require(text); }
  // Line ends become those of a judge. Blanks change only if the case would otherwise be refused.
  [[nodiscard]] Case parse(std::string text) const override;

  [[nodiscard]] Case generate(Random& random) const override;
  [[nodiscard]] Case generate_nth(Random& random, std::uint64_t number) const override;
  [[nodiscard]] Case generate_sized(Random& random, Size size) const override;
  [[nodiscard]] Case generate_uniform(Random& random) const override;

  [[nodiscard]] Case generate_with(const Constants& constants, Random& random,
                                   Size size) const override;
  [[nodiscard]] std::size_t corner_count() const override {
    return of_format_ ? of_format_->corner_count() : 0;
  }
  [[nodiscard]] std::optional<Case> corner(std::size_t number, Random& random,
                                           Size size) const override;
  [[nodiscard]] std::optional<std::vector<Case>> all_cases(std::size_t most) const override;
  [[nodiscard]] Case mutate(const Case& parent, Random& random) const override;
  [[nodiscard]] std::optional<Recipe> recipe_of(const Case& input) const override;
  void shrink(Shrinker& shrinker) const override;

  // The cases of the generators that are meant for fixed seeds. One that is invalid or too large
  // gives nothing.
  [[nodiscard]] std::size_t seeded_count() const { return fixed_seeds_.size(); }
  [[nodiscard]] std::optional<std::string> seeded(std::size_t index) const;

  [[nodiscard]] std::vector<PartProgram*> generators();
  // See Problem::remarks.
  [[nodiscard]] Strings remarks() const;

 private:
  struct Generator {
    Generator(const GeneratorPart& own, const Parts& parts, BuildCache& cache)
        : program("generator", {own.file, {}, own.own_files, own.has_scripts}, parts, cache),
          part(own) {}

    PartProgram program;
    const GeneratorPart& part;
    std::atomic<std::size_t> last_hash = 0;
    std::atomic<int> repeats = 0;  // Of its last case, in a row.
    std::atomic<bool> has_printed_invalid = false;
  };

  // Throws a PartFailure for an invalid case if `must` is set.
  std::optional<std::string> printed(Generator& generator, std::uint64_t seed,
                                     bool must = false) const;
  void watch_for_repeats(Generator& generator, const std::string& text) const;
  std::optional<std::string> from_programs(Random& random, std::uint64_t number) const;
  std::optional<std::string> from_inferred(Random& random, std::uint64_t number) const;

  Case from_format(const ValidatorWalk::Draw& draw, Random& random, std::uint64_t number) const;
  const std::vector<std::string>& examples() const;
  const std::deque<ReaderDomain>& inferred() const;
  // From the examples, and this case too.
  std::optional<format::Inferred> infer_with(const std::string& input) const;
  std::optional<Recipe> recipe_by(const std::string& format_text, const Case& input) const;

  bool makes_cases_;
  Validity& validity_;
  Validate ask_validators_;
  Problem::Notes notes_;
  std::vector<StoredTest> tests_;
  std::deque<Generator> generators_;
  std::vector<Generator*> endless_;
  std::vector<std::pair<Generator*, std::uint64_t>> fixed_seeds_;
  std::function<bool()> is_late_;
  std::optional<ReaderDomain> of_format_;      // It does not ask the validators.
  mutable std::optional<ValidatorWalk> walk_;  // In the format, or else in the inferred layout.

  mutable std::recursive_mutex mutex_;
  mutable std::optional<std::vector<std::string>> examples_;
  mutable std::optional<std::deque<ReaderDomain>> inferred_;
};

std::function<void(Scanner&)> reader_of(format::Format format);

}  // namespace crosscheck
