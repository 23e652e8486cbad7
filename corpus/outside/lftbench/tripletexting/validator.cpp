#include <iostream>
#include <set>
#include <string>
using namespace std;

int main() {
  string s;
  cin >> s;
  int n = s.size() / 3, typos = 0;
  for (int i = 0; i < n; ++i) typos += set<char>{s[i], s[i + n], s[i + 2 * n]}.size() - 1;
  return typos <= 1 ? 0 : 1;
}
