// A binary search that keeps a wrong guess as its upper bound, and so can need one guess too many.
#include <iostream>
#include <string>

int main() {
  int low = 1;
  int high = 0;
  std::cin >> high;
  for (std::string reply; reply != "right" && std::cin;) {
    const int guess = low + (high - low + 1) / 2;
    std::cout << guess << '\n' << std::flush;
    std::cin >> reply;
    if (reply == "higher") low = guess + 1;
    if (reply == "lower") high = guess;
  }
}
