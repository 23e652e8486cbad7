// Reads a judge input byte for byte. Whatever is not exactly as asked throws an InputError.
//
// A Scanner can also write: it then takes each value from a Chooser and prints it. So one function
// that reads a case is all that it takes to generate, mutate and shrink cases too.
#pragma once

#include <algorithm>
#include <cstddef>
#include <forward_list>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "crosscheck/judge/chooser.hpp"
#include "crosscheck/judge/input_error.hpp"

namespace crosscheck {

// Its ends count from 1.
using Edge = std::pair<int, int>;

// What a value is called in messages, such as "the number of rows", and the line that asks for it.
// It goes by reference: copying one that was just built stalls the CPU on every value read.
struct What {
  template <class Text, std::enable_if_t<std::is_convertible_v<Text, std::string_view>, int> = 0>
  What(const Text& text, std::uint32_t at = __builtin_LINE()) : name(text), line(at) {}

  [[nodiscard]] Field field() const { return field_of(name, line); }

  std::string_view name;
  std::uint32_t line;
};

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  // A decimal number from `least` to `most`, with no plus sign and no leading zero.
  template <class Integer>
  Integer integer(Integer least, Integer most, const What& what) {
    static_assert(std::is_signed_v<Integer>, "give the limits as int or long long");
    return static_cast<Integer>(number({least, most, chooser_ ? what.field() : 0}, what.name));
  }
  // `count` of them, one space apart.
  template <class Integer>
  std::vector<Integer> integers(std::size_t count, Integer least, Integer most, const What& what) {
    std::vector<Integer> values;
    while (values.size() < count) {
      if (!values.empty()) space();
      values.push_back(integer(least, most, what));
    }
    return values;
  }
  // With at most `decimals` digits after the point. All its digits together are at most 18.
  double real(double least, double most, int decimals, const What& what);

  char one_of(std::string_view allowed, const What& what) {
    // A grid comes here for each of its cells, so plain reading takes a short cut.
    if (chooser_ == nullptr && offset_ < text_.size() && text_[offset_] != '\n' &&
        std::count(allowed.begin(), allowed.end(), text_[offset_]) > 0) {
      return text_[offset_++];
    }
    return chosen_letter(allowed, what);
  }
  // One or more characters up to the next blank. A generated one has lower-case letters.
  std::string_view word(const What& what);
  std::string word(std::string_view letters, std::size_t shortest, std::size_t longest,
                   const What& what);

  // The numbers 1 to `size` in any order, one space apart.
  std::vector<int> permutation(int size, const What& what);
  // Edges "U V", each on a line of its own. `rest` reads what follows V there, such as a weight.
  // A connected graph has no loop and no two edges between the same vertices.
  std::vector<Edge> tree(int vertices, const What& what, const std::function<void()>& rest = {});
  std::vector<Edge> connected_graph(int vertices, int edges, const What& what,
                                    const std::function<void()>& rest = {});

  void literal(std::string_view text);
  void space();
  void newline();
  void end() const;

  [[nodiscard]] Place place() const { return {line_, offset_ - line_start_ + 1}; }
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[noreturn]] void refuse(const std::string& cause) const;

  // The rest serves the harness, and may change.

  // Tells the listener each choice that the text has made.
  Scanner(std::string_view text, Chooser& listener) : text_(text), chooser_(&listener) {}
  // Writes to `out`, and refuses to go beyond `most_bytes`.
  Scanner(Chooser& chooser, std::string& out, std::size_t most_bytes)
      : chooser_(&chooser), out_(&out), most_bytes_(most_bytes) {}

  // Returns the value if it keeps the input's promises. If not, it returns another one or throws.
  // It only refers to its function: a std::function would allocate memory for each value.
  class Repair {
   public:
    Repair() : function_(nullptr), call_(nullptr) {}
    template <class Function>
    Repair(const Function& function)
        : function_(&function), call_([](const void* own, long long value) -> long long {
            return (*static_cast<const Function*>(own))(value);
          }) {}

    long long operator()(long long value) const { return call_ ? call_(function_, value) : value; }

   private:
    const void* function_;
    long long (*call_)(const void*, long long);
  };
  // A real number is counted in units of its last place.
  struct Decimals {
    int least;
    int most;
  };
  long long number(const Range& range, std::string_view name, const Repair& repair = {},
                   Decimals decimals = {});
  // Returns the letter's index among those of the range.
  long long letter(const Range& range, std::string_view name, const Repair& repair = {});
  // `count` letters with no promise between them, from the place of the range on.
  void letters(Range range, long long count, std::string_view name);
  // A choice that is not printed, such as a word's length. `found` is what the text shows of it.
  long long unprinted(const Range& range, long long found, std::string_view name,
                      const Repair& repair = {});

  // Null when it only reads.
  [[nodiscard]] Chooser* chooser() const { return chooser_; }
  [[nodiscard]] std::size_t choices_taken() const { return choices_taken_; }
  [[nodiscard]] bool writes() const { return out_ != nullptr; }
  // All that was read or written from the offset `start` on.
  [[nodiscard]] std::string_view since(std::size_t start) const {
    return writes() ? std::string_view(*out_).substr(start) : text_.substr(start, offset_ - start);
  }
  [[nodiscard]] std::optional<std::uint64_t> random_bits() const;
  // These two are empty while writing.
  [[nodiscard]] std::string_view unread() const { return writes() ? "" : text_.substr(offset_); }
  [[nodiscard]] std::string_view next_word() const;
  [[noreturn]] void expected(std::string_view what) const;

 private:
  char chosen_letter(std::string_view allowed, const What& what);
  long long choose(const Range& range, std::string_view name, const Repair& repair);
  void accept(const Range& range, long long value, const Repair& repair);
  void write(std::string_view text);
  void write(char letter);
  [[noreturn]] void refuse_size() const;
  void blank(char blank, std::string_view name);

  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t line_ = 1;
  std::size_t line_start_ = 0;

  Chooser* chooser_ = nullptr;
  std::size_t choices_taken_ = 0;
  std::string* out_ = nullptr;
  std::size_t most_bytes_ = 0;
  std::forward_list<std::string> words_;  // Keeps written words alive for their views.
};

// The number as a judge prints it, from units of its last place.
std::string print_number(long long units, Scanner::Decimals decimals);

}  // namespace crosscheck
