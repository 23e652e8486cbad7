#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  bool yellow = false;
  for (char c; cin >> c;) yellow |= c == 'Y';
  cout << (yellow ? "Four" : "Three") << '\n';
}
