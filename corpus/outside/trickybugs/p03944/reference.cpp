#include <algorithm>
#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int left = 0, bottom = 0, right, top, n;
  cin >> right >> top >> n;
  for (int x, y, a; cin >> x >> y >> a;) {
    if (a == 1) left = max(left, x);
    if (a == 2) right = min(right, x);
    if (a == 3) bottom = max(bottom, y);
    if (a == 4) top = min(top, y);
  }
  cout << max(0, right - left) * max(0, top - bottom) << '\n';
}
