#include <iostream>
#include <set>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  int kinds = set<ll>(a.begin(), a.end()).size();
  cout << kinds - (kinds % 2 == 0) << '\n';
}
