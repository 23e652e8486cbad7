#include <iostream>
#include <string>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n;
  string s, t;
  cin >> n >> s >> t;
  for (int i = 0; i < n; ++i) cout << s[i] << t[i];
  cout << '\n';
}
