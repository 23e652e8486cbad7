#include <fstream>
#include <vector>
using namespace std;

int main(int, char** argv) {
  ifstream input(argv[1]), output(argv[2]), answer(argv[3]);
  int n;
  input >> n;
  vector<int> weight(n + 1), chosen(n + 1);
  for (int i = 1; i <= n; ++i) input >> weight[i];
  long long claimed, best, sum = 0;
  answer >> best;
  if (!(output >> claimed) || claimed != best) return 1;
  int last = 0;
  for (int v; output >> ws, !output.eof(); last = v) {
    if (!(output >> v) || v <= last || v > n) return 1;
    chosen[v] = 1;
    sum += weight[v];
  }
  for (int u, v; input >> u >> v;) {
    if (chosen[u] && chosen[v]) return 1;
  }
  return sum == best ? 0 : 1;
}
