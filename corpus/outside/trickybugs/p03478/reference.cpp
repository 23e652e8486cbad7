#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int n, a, b, sum = 0;
  cin >> n >> a >> b;
  for (int i = 1; i <= n; ++i) {
    int digits = 0;
    for (int x = i; x; x /= 10) digits += x % 10;
    if (a <= digits && digits <= b) sum += i;
  }
  cout << sum << '\n';
}
