#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int a, b, c, d;
  cin >> a >> b >> c >> d;
  cout << ((c + b - 1) / b <= (a + d - 1) / d ? "Yes" : "No") << '\n';
}
