#include "crosscheck/harness/folders/folder_domain.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "crosscheck/harness/choices/shrink.hpp"
#include "crosscheck/harness/folders/text_steps.hpp"
#include "crosscheck/harness/io/text/lines.hpp"
#include "crosscheck/harness/oracle/stored_answers.hpp"
#include "crosscheck/harness/programs/symptoms.hpp"
#include "crosscheck/harness/support/replaced.hpp"
#include "crosscheck/harness/system/interrupt.hpp"

namespace crosscheck {
namespace {

// Fits every way of reading a seed, atoi() included.
constexpr std::uint64_t seed_count = std::uint64_t{1} << 30;
// A case that is no part of a series is like one of the first so many.
constexpr std::uint64_t early_numbers = 64;

std::optional<format::Inferred> infer_from(std::vector<std::string> examples) {
  for (std::string& each : examples) each = single_spaced(each);
  return format::infer(examples);
}

// The format with all that held in the examples.
std::string narrowest(const format::Inferred& found) {
  return found.layout + found.seen_bounds + found.relations + found.promises;
}

std::string widest(const format::Inferred& found) { return found.layout + found.wide_bounds; }

}  // namespace

std::function<void(Scanner&)> reader_of(format::Format format) {
  return [format = std::move(format)](Scanner& in) { format.read(in); };
}

FolderDomain::FolderDomain(const Parts& parts, BuildCache& cache, Validity& validity,
                           Problem::Notes notes, Cases cases)
    : Domain({.is_systematic = true,
              .takes_size = validity.format() && cases == Cases::any,
              .is_validated = validity.vouches()}),
      makes_cases_(cases == Cases::any),
      validity_(validity),
      ask_validators_([&validity](auto input) { validity.ask_validators(input); }),
      notes_(std::move(notes)),
      tests_(in_order_of_running(parts.tests)),
      is_late_(parts.is_late) {
  for (const GeneratorPart& part : parts.generators) {
    Generator& generator = generators_.emplace_back(part, parts, cache);
    if (!part.seeds && makes_cases_) endless_.push_back(&generator);
    for (std::uint64_t seed = 0; seed < part.seeds.value_or(0); ++seed) {
      fixed_seeds_.emplace_back(&generator, seed);
    }
  }
  // Each generator gets its first turn before any gets a second.
  std::ranges::sort(fixed_seeds_, {}, [](const auto& each) {
    return std::pair(each.second, each.first->program.title());
  });
  if (const auto& format = validity.format(); format && makes_cases_) {
    of_format_.emplace(reader_of(*format), nullptr, most_folder_case_bytes);
    if (!parts.validators.empty())
      walk_.emplace(*of_format_, ask_validators_, [this] { return examples(); }, is_late_);
  }
  // A layout can be inferred from stored cases, but is of use only if a validator sifts its cases.
  const bool can_infer = validity.vouches() && !(tests_.empty() && fixed_seeds_.empty());
  abilities_.is_endless = of_format_ || !endless_.empty() || (can_infer && makes_cases_);
}

std::vector<PartProgram*> FolderDomain::generators() {
  std::vector<PartProgram*> all;
  all.reserve(generators_.size());
  for (Generator& generator : generators_) all.push_back(&generator.program);
  return all;
}

Case FolderDomain::parse(std::string text) const {
  std::string clean = with_line_feeds(text);
  if (!clean.empty() && !clean.ends_with('\n')) clean += '\n';
  std::string tidy = single_spaced(clean);
  if (clean != tidy && passes([this](auto each) { validate(each); }, clean)) return {clean};
  try {
    return Domain::parse(tidy);
  } catch (const InputError&) {
    if (text != clean && passes([this](auto each) { validate(each); }, text)) return {text};
    throw;
  }
}

std::optional<std::string> FolderDomain::seeded(std::size_t index) const {
  return printed(*fixed_seeds_[index].first, fixed_seeds_[index].second);
}

std::optional<std::string> FolderDomain::printed(Generator& generator, std::uint64_t seed,
                                                 bool must) const {
  PartProgram& program = generator.program;
  Job job = {.limits = program.patient_limits(), .input_name = standard_input_name};
  for (const std::string& word : generator.part.arguments) {
    job.arguments.push_back(replaced(word, GeneratorPart::seed_mark, std::to_string(seed)));
  }
  if (generator.part.takes_seed && job.arguments == generator.part.arguments) {
    job.arguments.insert(job.arguments.begin(), std::to_string(seed));
  }
  if (generator.part.seeds) job.limits.output_bytes = most_folder_case_bytes;
  const RunResult run = program.run(std::move(job));
  if (generator.part.seeds && run.status.ending == Ending::output_limit) {
    notes_.add(fmt::format("{} makes tests of over {} MB, which are more than a case may have",
                           program.title(), most_folder_case_bytes >> 20));
    return std::nullopt;
  }
  const std::string with_seed =
      generator.part.takes_seed ? fmt::format("with the seed {}", seed) : "with no argument";
  if (!run.status.succeeded()) program.blame(with_seed + ' ' + how_it_failed(run));
  if (has_no_text(run.out)) program.blame(with_seed + " printed nothing");
  try {
    return parse(run.out).text;
  } catch (const InputError& error) {
    const std::string example = fmt::format("One is that {}: {}", with_seed, error.message("case"));
    if (must) program.blame("printed no valid case. " + example, run.out);
    if (!generator.has_printed_invalid.exchange(true)) {
      notes_.add(program.title() + " prints invalid cases, which are left out. " + example);
    }
    return std::nullopt;
  }
}

// One that is seeded by the clock gives a new case only once a second.
void FolderDomain::watch_for_repeats(Generator& generator, const std::string& text) const {
  constexpr int suspicious = 8;
  const std::size_t hash = std::hash<std::string>()(text);
  if (generator.last_hash.exchange(hash) != hash) generator.repeats = 0;
  if (++generator.repeats != suspicious) return;
  notes_.add(generator.program.title() +
             " prints the same case again and again; it should take its seed from its " +
             (generator.part.arguments.empty() ? "first argument" : "arguments"));
}

std::optional<std::string> FolderDomain::from_programs(Random& random, std::uint64_t number) const {
  const bool is_all_there_is = !of_format_ && tests_.empty() && fixed_seeds_.empty();
  const std::uint64_t most_tries = is_all_there_is ? 200 : 3;
  for (std::uint64_t tries = 1; tries <= most_tries && !endless_.empty(); ++tries) {
    Generator& generator = *endless_[(number + tries) % endless_.size()];
    const bool must = is_all_there_is && tries == most_tries;
    if (std::optional<std::string> input = printed(generator, random.below(seed_count), must)) {
      watch_for_repeats(generator, *input);
      return input;
    }
  }
  return std::nullopt;
}

const std::vector<std::string>& FolderDomain::examples() const {
  constexpr std::size_t most_of_a_kind = 60;
  constexpr std::size_t enough_bytes = 400'000;
  const std::scoped_lock lock(mutex_);
  if (examples_) return *examples_;
  std::vector<std::string> found;
  const auto collect = [&](std::size_t count, const auto& make) {
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < std::min(count, most_of_a_kind); ++index) {
      if (is_late_() && !found.empty()) break;
      const std::optional<std::string> input = make(index);
      bytes += input.value_or("").size();
      if (bytes > enough_bytes && !found.empty()) break;
      if (input) found.push_back(*input);
    }
  };
  collect(tests_.size(), [&](std::size_t index) -> std::optional<std::string> {
    try {
      return parse(read_text(tests_[index].input, most_folder_case_bytes + 1)).text;
    } catch (const InputError&) {
      return std::nullopt;  // Whoever runs the test reports it.
    }
  });
  for (Generator* generator : endless_) {
    collect(most_of_a_kind / endless_.size() + 4,
            [&](auto seed) { return printed(*generator, seed); });
  }
  // Those that are meant for a few seeds mostly print the largest cases, which bring the limits.
  collect(std::min<std::size_t>(fixed_seeds_.size(), generators_.size()),
          [&](std::size_t index) { return seeded(index); });
  return examples_.emplace(std::move(found));
}

std::optional<format::Inferred> FolderDomain::infer_with(const std::string& input) const {
  std::vector<std::string> all = examples();
  all.push_back(input);
  std::optional<format::Inferred> found = infer_from(all);
  // A layout that fits this case by chance does no harm while a validator has the last word.
  return found || !validity_.vouches() ? found : infer_from({input});
}

// What held in the examples may be a promise of the statement, or an accident. So both are tried.
const std::deque<ReaderDomain>& FolderDomain::inferred() const {
  const std::scoped_lock lock(mutex_);
  if (inferred_) return *inferred_;
  std::deque<ReaderDomain> made;
  if (const auto found =
          makes_cases_ && validity_.vouches() ? infer_from(examples()) : std::nullopt) {
    const std::string wide = widest(*found) + found->relations;
    for (const std::string& text : {narrowest(*found), wide + found->promises, wide}) {
      try {
        made.emplace_back(reader_of(format::Format(text)), nullptr, most_folder_case_bytes);
      } catch (const InputError&) {
        continue;  // The wider bounds go beyond what a format can hold.
      }
    }
  }
  inferred_.emplace(std::move(made));
  // A validator is rarely written for what is not even near a case, so a crash is a refusal here.
  const auto validate = [this](std::string_view text) {
    if (!passes(ask_validators_, text)) throw InputError({}, "a validator refuses it");
  };
  if (!inferred_->empty())
    walk_.emplace(inferred_->back(), validate, [this] { return examples(); }, is_late_);
  return *inferred_;
}

std::optional<std::string> FolderDomain::from_inferred(Random& random, std::uint64_t number) const {
  const std::deque<ReaderDomain>& layouts = inferred();
  if (layouts.empty()) return std::nullopt;
  bool is_first = true;
  const auto draw = [&] {
    const ReaderDomain& layout = layouts[random.below(layouts.size())];
    const Size size =
        std::exchange(is_first, false) ? layout.size_in_turn(number) : random.between(0, 3);
    const std::string& parent = examples()[random.below(examples().size())];
    const bool mutates = size < 4 && parent.size() <= 4096 && random.percent(35);
    return mutates ? layout.mutate({parent}, random) : layout.generate_sized(random, size);
  };
  try {
    return walk_->valid_case(draw, random, number).text;
  } catch (const Error&) {
    if (DeferredInterrupts::has_come()) throw;
    return std::nullopt;  // A layout is only a guess, and may lead to no case.
  }
}

Case FolderDomain::from_format(const ValidatorWalk::Draw& draw, Random& random,
                               std::uint64_t number) const {
  return walk_ ? walk_->valid_case(draw, random, number) : draw();
}

Case FolderDomain::generate_nth(Random& random, std::uint64_t number) const {
  const bool alternates = !endless_.empty() && validity_.vouches();
  const bool programs_first = !alternates || number % 2 == 0;
  if (alternates) number /= 2;

  std::optional<std::string> input;
  if (programs_first) input = from_programs(random, number);
  if (!input && of_format_)
    return from_format([&] { return of_format_->generate_nth(random, number); }, random, number);
  if (!input) input = from_inferred(random, number);
  if (!input && !programs_first) input = from_programs(random, number);
  if (input) return {std::move(*input)};
  if (examples().empty()) {
    throw Error("there is no valid case to run: give an input format, a generator or samples");
  }
  return {random.pick(examples())};
}

Case FolderDomain::generate(Random& random) const {
  return generate_nth(random, random.below(early_numbers));
}

Case FolderDomain::generate_sized(Random& random, Size size) const {
  if (!of_format_) return generate(random);
  return from_format([&] { return of_format_->generate_sized(random, size); }, random,
                     early_numbers);
}

Case FolderDomain::generate_uniform(Random& random) const {
  if (!of_format_) return generate(random);
  return from_format([&] { return of_format_->generate_uniform(random); }, random, early_numbers);
}

Case FolderDomain::generate_with(const Constants& constants, Random& random, Size size) const {
  if (!of_format_) return generate(random);
  return from_format([&] { return of_format_->generate_with(constants, random, size); }, random,
                     early_numbers);
}

std::optional<Case> FolderDomain::corner(std::size_t number, Random& random, Size size) const {
  std::optional<Case> input = of_format_ ? of_format_->corner(number, random, size) : std::nullopt;
  return input && passes(ask_validators_, input->text) ? input : std::nullopt;
}

std::optional<std::vector<Case>> FolderDomain::all_cases(std::size_t most) const {
  // A validator would have to run on them all before the first could be tried.
  constexpr std::size_t most_to_validate = 100;
  if (!of_format_ || !generators_.empty()) return std::nullopt;
  auto all = of_format_->all_cases(walk_ ? std::min(most, most_to_validate) : most);
  if (all)
    std::erase_if(*all, [this](const Case& each) { return !passes(ask_validators_, each.text); });
  return all && !all->empty() ? all : std::nullopt;
}

Case FolderDomain::mutate(const Case& parent, Random& random) const {
  if (!of_format_) return generate(random);
  Case child = of_format_->mutate(parent, random);
  if (passes(ask_validators_, child.text)) return child;
  std::optional<Case> neighbour = walk_->neighbour(parent, random);
  return neighbour ? std::move(*neighbour) : generate_small(random);
}

Strings FolderDomain::remarks() const {
  // The report after Ctrl-C must not wait while a layout is being inferred.
  const std::unique_lock lock(mutex_, std::try_to_lock);
  const std::string remark = lock && walk_ ? walk_->remark() : "";
  if (remark.empty()) return {};
  return {remark + (endless_.empty()
                        ? "\nA generator of valid cases would test more: see --generator."
                        : "")};
}

std::optional<Recipe> FolderDomain::recipe_by(const std::string& format_text,
                                              const Case& input) const {
  return ReaderDomain(reader_of(format::Format(format_text)), ask_validators_,
                      most_folder_case_bytes)
      .recipe_of(input);
}

std::optional<Recipe> FolderDomain::recipe_of(const Case& input) const {
  if (!makes_cases_) return std::nullopt;
  if (of_format_) {
    std::optional<Recipe> recipe = of_format_->recipe_of(input);
    if (recipe && walk_) recipe->validate = ask_validators_;
    return recipe;
  }
  const std::optional<format::Inferred> found = infer_with(input.text);
  if (!found) return std::nullopt;
  return recipe_by(validity_.vouches() ? widest(*found) : narrowest(*found), input);
}

void FolderDomain::shrink(Shrinker& shrinker) const {
  if (!makes_cases_) return;
  if (of_format_) {
    Domain::shrink(shrinker);
    return;
  }
  // A layout knows only single blanks. If the failure needs the others, it fits no layout.
  shrinker.offer({single_spaced(shrinker.best().text)});
  const std::optional<format::Inferred> found = infer_with(shrinker.best().text);
  if (found) shrinker.edit(recipe_by(narrowest(*found), shrinker.best()));
  if (!validity_.vouches()) return;
  // What held in the examples by chance need not hold in the result.
  do {
    if (found) shrinker.edit(recipe_by(widest(*found), shrinker.best()));
  } while (shrinker.take_steps(text_steps));
}

}  // namespace crosscheck
