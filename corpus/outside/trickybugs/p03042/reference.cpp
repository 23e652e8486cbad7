#include <iostream>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int s;
  cin >> s;
  auto month = [](int x) { return 1 <= x && x <= 12; };
  const char* names[] = {"NA", "YYMM", "MMYY", "AMBIGUOUS"};
  cout << names[2 * month(s / 100) + month(s % 100)] << '\n';
}
