#include <iostream>
#include <string>
using namespace std;
using ll = long long;
// The state: i letters are used up, and j zeros and k ones may be put anywhere.
bool reach[303][154][154];
int ways[303][154][154];

int main() {
  ios::sync_with_stdio(false);
  const int mod = 998244353;
  string s;
  cin >> s;
  int n = s.size(), half = n / 2;
  reach[0][0][0] = true;
  for (int i = 0; i <= n; ++i) {
    for (int j = half; j >= 0; --j) {
      for (int k = half; k >= 0; --k) {
        if (!reach[i][j][k]) continue;
        if (j && j + k > 1) reach[i][j - 1][k] = true;
        if (k && j + k > 1) reach[i][j][k - 1] = true;
        if (i < n && j + k) reach[i + 1][j][k] = true;
        if (i < n && j && s[i] == '1') reach[i + 1][j - 1][k + 1] = true;
        if (i < n && k && s[i] == '0') reach[i + 1][j + 1][k - 1] = true;
        if (i + 1 < n) {
          for (char c : {s[i], s[i + 1]}) reach[i + 2][j + (c == '0')][k + (c == '1')] = true;
        }
      }
    }
  }
  // Each result is counted once, by the longest suffix of s that it holds.
  ll total = 0;
  ways[n][0][0] = 1;
  for (int i = n; i >= 0; --i) {
    for (int j = 0; j <= half; ++j) {
      for (int k = 0; k <= half; ++k) {
        if (i < n) reach[i][j][k] |= reach[i + 1][j + (s[i] == '0')][k + (s[i] == '1')];
        if (reach[i][j][k]) total += ways[i][j][k];
        for (char c : {'0', '1'}) {
          int& next =
              i && s[i - 1] == c ? ways[i - 1][j][k] : ways[i][j + (c == '0')][k + (c == '1')];
          next = (next + ways[i][j][k]) % mod;
        }
      }
    }
  }
  cout << total % mod << '\n';
}
