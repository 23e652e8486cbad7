#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  string s;
  cin >> s;
  int n = s.size();
  vector<int> rise(n + 1);
  for (int i = n - 1; i >= 0; --i) rise[i] = max(0, rise[i + 1] + (s[i] == '1' ? 1 : -1));
  int best = n;
  for (int top : {rise[0], rise[0] + 1}) {
    int at = 0, low = 0;
    for (int i = 0; i < n; ++i) {
      at += s[i] == '1' || (s[i] == '?' && at + 1 + rise[i + 1] <= top) ? 1 : -1;
      low = min(low, at);
    }
    best = min(best, top - low);
  }
  cout << best << '\n';
}
