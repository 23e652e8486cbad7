#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
const ll M = 1000000007;
ll inverse(ll x) {
  ll result = 1;
  for (ll e = M - 2; e; e /= 2, x = x * x % M) {
    if (e % 2) result = result * x % M;
  }
  return result;
}

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<vector<int>> next(n);
  for (int i = 0, u, v; i < n - 1; ++i) {
    cin >> u >> v;
    next[u - 1].push_back(v - 1);
    next[v - 1].push_back(u - 1);
  }
  vector<int> order{0}, parent(n, -1);
  for (int i = 0; i < n; ++i) {
    for (int u : next[order[i]]) {
      if (u != parent[order[i]]) parent[u] = order[i], order.push_back(u);
    }
  }
  vector<ll> factorial(n + 1, 1);
  for (int i = 1; i <= n; ++i) factorial[i] = factorial[i - 1] * i % M;
  vector<int> size(n, 1);
  for (int i = n - 1; i; --i) size[parent[order[i]]] += size[order[i]];
  int centre = 0;
  for (int v : order) {
    if (2 * size[v] >= n) centre = v;
  }
  if (2 * size[centre] == n) {
    cout << factorial[n / 2] * factorial[n / 2] % M << '\n';
    return 0;
  }
  // Inclusion and exclusion over the squirrels that stay in their own branch.
  vector<ll> ways{1};
  for (int u : next[centre]) {
    int s = u == parent[centre] ? n - size[centre] : size[u];
    vector<ll> more(ways.size() + s);
    ll term = 1;
    for (int k = 0; k <= s; ++k) {
      for (size_t i = 0; i < ways.size(); ++i) (more[i + k] += ways[i] * term) %= M;
      term = (M - term) * (s - k) * (s - k) % M * inverse(k + 1) % M;
    }
    ways = more;
  }
  ll total = 0;
  for (int k = 0; k < n; ++k) total += ways[k] * factorial[n - k] % M;
  cout << total % M << '\n';
}
