// Keeps the letters of a written word within the counts that the rules allow.
#pragma once

#include <string_view>
#include <vector>

#include "crosscheck/judge/scanner.hpp"

namespace crosscheck::format {

class LetterQuotas {
 public:
  // How many more of some letters this word and the later ones of its loop must and may have.
  struct Quota {
    std::string_view letters;
    long long needed;
    long long allowed;
  };

  // `cells` is at most how many letters those words have. `style` is random, once for each case.
  LetterQuotas(const Scanner& out, std::vector<Quota> quotas, long long cells, std::uint64_t style)
      : out_(out), quotas_(std::move(quotas)), cells_(cells), style_(style) {}

  // The index of the letter to write in place of the suggested one.
  long long repair(std::string_view letters, long long suggested);
  [[nodiscard]] bool is_allowed(char letter) const;
  void take(char letter);

 private:
  [[nodiscard]] long long scattered(std::string_view letters, long long suggested,
                                    std::uint64_t bits) const;

  const Scanner& out_;
  std::vector<Quota> quotas_;
  long long cells_;
  std::uint64_t style_;
};

}  // namespace crosscheck::format
