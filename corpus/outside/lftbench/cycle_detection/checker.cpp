#include <algorithm>
#include <fstream>
#include <string>
#include <vector>
using namespace std;

int main(int, char** argv) {
  ifstream input(argv[1]), output(argv[2]), answer(argv[3]);
  int n, m;
  input >> n >> m;
  vector<int> from(m), to(m), used(m);
  for (int i = 0; i < m; ++i) input >> from[i] >> to[i];
  int length, expected;
  answer >> expected;
  if (!(output >> length) || (length == -1) != (expected == -1)) return 1;
  if (length != -1 && (length < 1 || length > m)) return 1;
  vector<int> cycle(max(length, 0));
  for (int& e : cycle) {
    if (!(output >> e) || e < 0 || e >= m || used[e]++) return 1;
  }
  for (int i = 0; i < length; ++i) {
    if (to[cycle[i]] != from[cycle[(i + 1) % length]]) return 1;
  }
  string rest;
  return output >> rest ? 1 : 0;
}
