#include <iostream>
#include <string>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n;
  string s;
  cin >> n >> s;
  cout << (s.substr(0, n / 2) == s.substr(n / 2) ? "Yes" : "No") << '\n';
}
