// The CPU time of making the largest cases of a format, over that of a plain C++ generator, and the
// memory that it takes, over the size of the case.
#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <numeric>
#include <random>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <malloc.h>

#include "crosscheck/harness/choices/reader_domain.hpp"
#include "crosscheck/harness/folders/folder_domain.hpp"

namespace crosscheck {
namespace {

// The plain generators are written as contestants write theirs, with <random> and a stream.
struct Plain {
  int between(int least, int most) { return std::uniform_int_distribution(least, most)(random); }

  std::vector<int> shuffled(int count) {
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), 1);
    std::ranges::shuffle(values, random);
    return values;
  }

  void list() {
    for (int left = size; left > 0; --left) out << between(1, 1'000'000'000) << ' ';
  }

  void distinct() {
    for (std::set<int> seen; seen.size() < size;) {
      const int value = between(1, 1'000'000'000);
      if (seen.insert(value).second) out << value << ' ';
    }
  }

  void permutation() {
    for (const int value : shuffled(size)) out << value << ' ';
  }

  void word() {
    for (int left = 5 * size; left > 0; --left) out << static_cast<char>(between('a', 'z'));
  }

  void tree() {
    const std::vector<int> names = shuffled(size);
    for (int child = 1; child < size; ++child)
      out << names[between(0, child - 1)] << ' ' << names[child] << '\n';
  }

  void graph() {
    std::set<std::pair<int, int>> edges;
    for (int child = 2; child <= size / 2; ++child) edges.emplace(between(1, child - 1), child);
    while (edges.size() < size) {
      const std::pair<int, int> edge = std::minmax({between(1, size / 2), between(1, size / 2)});
      if (edge.first != edge.second) edges.insert(edge);
    }
    for (const auto& [from, to] : edges)
      out << from << ' ' << to << ' ' << between(1, 1'000'000'000) << '\n';
  }

  void dense() {
    std::vector<std::pair<int, int>> edges;
    for (int to = 2; to <= 700; ++to) {
      for (int from = 1; from < to; ++from) edges.emplace_back(from, to);
    }
    std::ranges::shuffle(edges, random);
    for (const auto& [from, to] : edges) out << from << ' ' << to << '\n';
  }

  static constexpr int size = 200'000;
  std::mt19937 random;
  std::ostringstream out;
};

struct Workload {
  const char* name;
  void (Plain::*plain)();
  const char* format;  // Its counts are fixed, so that both sides make cases of one size.
};

constexpr std::array<Workload, 7> workloads = {{
    {"list", &Plain::list, "a[200000]\nwhere\n1 <= a <= 10^9"},
    {"distinct list", &Plain::distinct, "a[200000]\nwhere\n1 <= a <= 10^9; distinct(a)"},
    {"permutation", &Plain::permutation, "p[200000]\nwhere\npermutation(p)"},
    {"string", &Plain::word, "s\nwhere\ns in [a-z]{1000000}"},
    {"tree", &Plain::tree, "repeat 199999: u v\nwhere\ntree(200000, u, v)"},
    {"connected simple graph", &Plain::graph,
     "repeat 200000: u v w\nwhere\nconnected(100000, u, v); simple(u, v); 1 <= w <= 10^9"},
    {"dense graph", &Plain::dense, "repeat 244650: u v\nwhere\n1 <= u < v <= 700; simple(u, v)"},
}};

long long bytes_in_use = 0;
long long peak_bytes = 0;

}  // namespace
}  // namespace crosscheck

void* operator new(std::size_t size) {
  void* const block = std::malloc(size);
  if (block == nullptr) throw std::bad_alloc();
  crosscheck::bytes_in_use += static_cast<long long>(malloc_usable_size(block));
  crosscheck::peak_bytes = std::max(crosscheck::peak_bytes, crosscheck::bytes_in_use);
  return block;
}

void operator delete(void* block) noexcept {
  crosscheck::bytes_in_use -= static_cast<long long>(malloc_usable_size(block));
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

int main(int argc, char** argv) {
  using namespace crosscheck;
  constexpr int rounds = 20;
  fmt::print("{:<24}{:>10}{:>11}{:>8}{:>9}\n", "Largest case", "plain ms", "format ms", "time",
             "memory");
  for (const Workload& workload : workloads) {
    if (argc > 1 && std::string_view(workload.name) != argv[1]) continue;
    const ReaderDomain domain(reader_of(format::Format(workload.format)), nullptr, 1 << 26);
    (void)domain.corner_count();
    double plain_time = 0;
    double format_time = 0;
    double peaks = 0;
    double case_bytes = 0;
    for (int round = 0; round < rounds; ++round) {
      const std::clock_t start = std::clock();
      Plain plain = {std::mt19937(round)};
      (plain.*workload.plain)();
      const std::clock_t middle = std::clock();
      Random random(1, round);
      const long long before = peak_bytes = bytes_in_use;
      case_bytes += static_cast<double>(domain.generate_sized(random, largest_size).text.size());
      peaks += static_cast<double>(peak_bytes - before);
      plain_time += static_cast<double>(middle - start);
      format_time += static_cast<double>(std::clock() - middle);
    }
    constexpr double ticks = rounds * CLOCKS_PER_SEC / 1000.0;
    fmt::print("{:<24}{:>10.1f}{:>11.1f}{:>7.1f}x{:>8.1f}x\n", workload.name, plain_time / ticks,
               format_time / ticks, format_time / plain_time, peaks / case_bytes);
  }
}
