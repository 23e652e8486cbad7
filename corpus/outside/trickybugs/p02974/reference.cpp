#include <iostream>
#include <map>
using namespace std;
using ll = long long;
const ll M = 1000000007;

int main() {
  ios::sync_with_stdio(false);
  int n, k;
  cin >> n >> k;
  // By the number of open places, and the oddness so far.
  map<pair<int, int>, ll> ways{{{0, 0}, 1}};
  for (int i = 0; i < n; ++i) {
    map<pair<int, int>, ll> next;
    for (auto [state, w] : ways) {
      int open = state.first, odd = state.second + 2 * open;
      (next[{open + 1, odd}] += w) %= M;
      (next[{open, odd}] += w * (2 * open + 1)) %= M;
      if (open) (next[{open - 1, odd}] += w * open * open) %= M;
    }
    ways = next;
  }
  cout << (ways[{0, k}]) << '\n';
}
