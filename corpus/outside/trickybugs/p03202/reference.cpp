#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
bool enough(const vector<ll>& a, int letters) {
  // The places that do not hold the first letter, with what they hold.
  vector<pair<ll, int>> word;
  for (size_t i = 1; i < a.size(); ++i) {
    if (a[i] > a[i - 1]) continue;
    if (letters == 1) return false;
    while (!word.empty() && word.back().first > a[i]) word.pop_back();
    for (ll at = a[i];; --at) {
      if (at == 0) return false;
      if (word.empty() || word.back().first != at) word.push_back({at, 0});
      if (++word.back().second < letters) break;
      word.pop_back();
    }
  }
  return true;
}

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  int low = 0, high = n;
  while (high - low > 1) {
    int mid = (low + high) / 2;
    (enough(a, mid) ? high : low) = mid;
  }
  cout << high << '\n';
}
