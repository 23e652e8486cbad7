// The account of all that the tolerant reader passed over.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crosscheck {

class Skipped {
 public:
  void add(std::string_view what, std::size_t line);

  // One for each kind, such as "a title (lines 1, 7-8)". Past a number of lines it only counts.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  struct Kind {
    std::string what;
    std::vector<std::pair<std::size_t, std::size_t>> ranges;  // First and last lines, in order.
    std::size_t more = 0;
    std::size_t last_line = 0;
  };

  std::vector<Kind> kinds_;
};

}  // namespace crosscheck
