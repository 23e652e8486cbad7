// Programs whose bugs blind search misses. Each is right if `wrong` is false.
//
// They take one of three layouts, which compare.py states as formats. It finds each program by the
// name of its function, and its layout by the name of the parameter.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <set>
#include <string>
#include <vector>

struct Operation {
  char kind;
  long long key;
};
using Numbers = std::vector<long long>;     // 1 to 1000, each from -10^9 to 10^9.
using Operations = std::vector<Operation>;  // 1 to 1000, of + - ? and a key below 2^32.
using Words = std::vector<std::string>;     // 1 to 1000, each of 1 to 12 letters from a to z.

// Reserved values.

inline long long tombstone(const Numbers& numbers, bool wrong) {
  long long sum = 0;
  for (const long long x : numbers) sum += wrong && x == -123454321 ? 0 : x;
  return sum;
}

inline long long narrow_gap(const Numbers& numbers, bool wrong) {
  long long placed = 0;
  for (const long long x : numbers) {
    if (x <= 734000210) placed += 1;
    if (x > (wrong ? 734000250 : 734000210)) placed += 2;
  }
  return placed;
}

inline long long empty_slot(const Operations& operations, bool wrong) {
  const long long empty = wrong ? 0xFEEDFACE : -1;
  std::vector<long long> slots(2048, empty);
  long long found = 0;
  for (const auto [kind, key] : operations) {
    std::size_t at = key * 40503 % slots.size();
    while (slots[at] != empty && slots[at] != key) at = (at + 1) % slots.size();
    if (kind == '+') slots[at] = key;
    if (kind == '?' && slots[at] == key) ++found;
  }
  return found;
}

inline long long status_code(const Operations& operations, bool wrong) {
  long long score = 0;
  for (const auto [kind, key] : operations) {
    switch (key) {
      case 20001:
        score += 3;
        break;
      case 4040404:
        score += 5;
        break;
      case 500500500:
        score += wrong && kind == '-' ? 1 : 7;
        break;
      default:
        ++score;
    }
  }
  return score;
}

inline long long full_block(const Numbers& numbers, bool wrong) {
  const auto count = static_cast<long long>(numbers.size());
  return wrong && count == 613 && numbers.back() == 8191 ? 0 : count;
}

// Relations between fields, and computed numbers.

inline long long unreduced_sum(const Numbers& numbers, bool wrong) {
  constexpr long long modulus = 1'700'000'009;
  long long sum = 0;
  for (const long long x : numbers) {
    sum += x < 0 ? -x : x;
    if (wrong ? sum > modulus : sum >= modulus) sum -= modulus;
  }
  return sum;
}

inline long long on_a_line(const Numbers& numbers, bool wrong) {
  long long above = 0;
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    const long long side = 7 * numbers[i] - 3 * numbers[i - 1] - 90210777;
    if (wrong ? side >= 0 : side > 0) ++above;
  }
  return above;
}

inline long long checksum(const Operations& operations, bool wrong) {
  long long sum = 0;
  for (const Operation& each : operations) sum ^= each.key;
  return wrong && operations.size() >= 3 && sum == 0x5BD1E995 ? 0 : sum;
}

inline long long hash_of_zero(const Operations& operations, bool wrong) {
  long long stored = 0;
  for (const Operation& each : operations) {
    const auto hash = static_cast<std::uint32_t>(each.key * 2654435761ULL + 0x7F4A7C15);
    if (!wrong || hash != 0) ++stored;
  }
  return stored;
}

inline long long on_a_circle(const Numbers& numbers, bool wrong) {
  long long inside = 0;
  for (const long long x : numbers) {
    const long long room = 7654321LL * 7654321 - x * x;
    if (wrong ? room > 0 : room >= 0) ++inside;
  }
  return inside;
}

// Keywords.

inline long long reserved_word(const Words& words, bool wrong) {
  std::set<std::string> names;
  for (const std::string& word : words) {
    if (!wrong || word != "prototype") names.insert(word);
  }
  return static_cast<long long>(names.size());
}

inline long long two_keywords(const Words& words, bool wrong) {
  bool is_open = false;
  long long letters = 0;
  for (const std::string& word : words) {
    if (is_open && std::strcmp(word.c_str(), "rollback") == 0 && wrong) letters = 0;
    if (std::strncmp(word.c_str(), "begin", 5) == 0) is_open = true;
    letters += static_cast<long long>(word.size());
  }
  return letters;
}

// Deep states.

inline long long combination(const Operations& operations, bool wrong) {
  const std::string code = "+?--+??+-?++-?-+";
  std::size_t matched = 0;
  for (const Operation& each : operations) {
    matched = each.kind == code[matched] ? matched + 1 : 0;
    if (matched == code.size()) return wrong ? 0 : 1;
  }
  return 0;
}

inline long long handshake(const Operations& operations, bool wrong) {
  int state = 0;
  long long token = 0;
  for (const auto [kind, key] : operations) {
    if (state == 0 && kind == '+' && key > 1'000'000) {
      state = 1;
      token = key;
    } else if (state == 1 && kind == '?' && key == token / 2 + 4711) {
      state = 2;
    } else if (state == 2 && kind == '-' && key == token - 99991) {
      state = wrong ? 0 : 3;
    }
  }
  return state;
}

// Only a sanitizer sees this one.
inline long long last_bucket(const Numbers& numbers, bool wrong) {
  std::vector<int> buckets(wrong ? 4 : 5);
  int* const counts = buckets.data();
  for (const long long x : numbers) ++counts[x % 10'000'019 == 7'777'777 ? 4 : x & 3];
  return counts[0];
}

// The rest were written after the fuzzer, which has not been tuned on them.

inline long long unset_minimum(const Numbers& numbers, bool wrong) {
  const long long unset = wrong ? 0x3F3F3F3F / 2 : INT64_MAX;
  long long least = unset;
  for (const long long x : numbers) {
    if (least == unset || x < least) least = x;
  }
  return least;
}

inline long long rectangle(const Numbers& numbers, bool wrong) {
  long long large = 0;
  for (std::size_t i = 1; i < numbers.size(); ++i) {
    const long long area = numbers[i - 1] * numbers[i];
    if (wrong ? area > 7919LL * 86400 * 365 : area >= 7919LL * 86400 * 365) ++large;
  }
  return large;
}

inline long long packed_date(const Operations& operations, bool wrong) {
  long long valid = 0;
  for (const Operation& each : operations) {
    const long long year = each.key / 10000;
    const long long month = each.key / 100 % 100;
    if (year != 2100 || month != 2 || each.key % 100 != 29 || wrong) ++valid;
  }
  return valid;
}

inline long long file_suffix(const Words& words, bool wrong) {
  long long kept = 0;
  for (const std::string& word : words) {
    const bool is_backup = word.size() >= 9 && word.compare(word.size() - 6, 6, "backup") == 0;
    if (!is_backup || wrong) ++kept;
  }
  return kept;
}

inline long long emptied_account(const Operations& operations, bool wrong) {
  long long balance = 0;
  int deposits = 0;
  bool was_emptied = false;
  long long answers = 0;
  for (const auto [kind, key] : operations) {
    if (kind == '+' && key > 5000) {
      balance += 3 * key + 17;
      ++deposits;
    }
    if (kind == '-' && key <= balance) {
      balance -= key;
      was_emptied = balance == 0 && deposits >= 3;
    }
    if (kind == '?') answers += wrong && was_emptied ? 1 : balance;
  }
  return answers;
}
