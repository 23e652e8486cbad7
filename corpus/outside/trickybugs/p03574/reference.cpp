#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int h, w;
  cin >> h >> w;
  vector<string> rows(h);
  for (auto& row : rows) cin >> row;
  for (int y = 0; y < h; ++y) {
    for (int x = 0; x < w; ++x) {
      if (rows[y][x] == '#') continue;
      rows[y][x] = '0';
      for (int i = max(y - 1, 0); i < min(y + 2, h); ++i) {
        for (int j = max(x - 1, 0); j < min(x + 2, w); ++j) rows[y][x] += rows[i][j] == '#';
      }
    }
    cout << rows[y] << '\n';
  }
}
