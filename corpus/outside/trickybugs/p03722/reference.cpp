#include <array>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<array<int, 3>> edges(m);
  for (auto& [a, b, c] : edges) cin >> a >> b >> c;
  vector<int> useful(n + 1);
  useful[n] = 1;
  for (int i = 0; i < n; ++i) {
    for (auto [a, b, c] : edges) useful[a] |= useful[b];
  }
  const ll none = -1e18;
  vector<ll> best(n + 1, none);
  best[1] = 0;
  bool grew = false;
  for (int i = 0; i <= n; ++i) {
    grew = false;
    for (auto [a, b, c] : edges) {
      if (useful[b] && best[a] != none && best[a] + c > best[b]) best[b] = best[a] + c, grew = true;
    }
  }
  cout << (grew ? "inf" : to_string(best[n])) << '\n';
}
