#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int k;
  cin >> k;
  int i = 1;
  for (int rest = 7 % k; rest && i <= k; ++i) rest = (rest * 10 + 7) % k;
  cout << (i <= k ? i : -1) << '\n';
}
