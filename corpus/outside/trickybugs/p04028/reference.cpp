#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using ll = long long;
const ll M = 1000000007;

int main() {
  ios::sync_with_stdio(false);
  int n;
  string s;
  cin >> n >> s;
  // A letter is chosen only when it is deleted, since the others are fixed by s.
  vector<ll> ways(n + 2);
  ways[0] = 1;
  for (int i = 0; i < n; ++i) {
    vector<ll> next(n + 2);
    for (int j = 0; j <= i + 1; ++j) next[j] = (ways[max(j - 1, 0)] + 2 * ways[j + 1]) % M;
    ways = next;
  }
  cout << ways[s.size()] << '\n';
}
