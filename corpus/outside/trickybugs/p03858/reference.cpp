#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <set>
#include <vector>
using namespace std;
using ll = long long;

int main() {
  ios::sync_with_stdio(false);
  int n, a, b;
  cin >> n >> a >> b;
  using Point = pair<ll, ll>;
  // Turned by 45 degrees, the points at one distance lie on a square.
  vector<Point> points, lines[2];
  for (ll x, y; cin >> x >> y;) {
    points.push_back({x + y, x - y});
    lines[0].push_back({x + y, x - y});
    lines[1].push_back({x - y, x + y});
  }
  ll d = max(abs(points[a - 1].first - points[b - 1].first),
             abs(points[a - 1].second - points[b - 1].second)),
     ends = 0;
  set<Point> unseen[2];
  for (int s : {0, 1}) {
    sort(lines[s].begin(), lines[s].end());
    unseen[s].insert(lines[s].begin(), lines[s].end());
  }
  vector<Point> order;
  auto visit = [&](ll u, ll v) {
    order.push_back({u, v});
    unseen[0].erase({u, v});
    unseen[1].erase({v, u});
  };
  visit(points[a - 1].first, points[a - 1].second);
  for (size_t i = 0; i < order.size(); ++i) {
    auto [u, v] = order[i];
    for (int s : {0, 1}) {
      for (ll line : {u - d, u + d}) {
        Point from{line, v - d + s}, to{line, v + d - s};
        ends += upper_bound(lines[s].begin(), lines[s].end(), to) -
                lower_bound(lines[s].begin(), lines[s].end(), from);
        for (auto at = unseen[s].lower_bound(from); at != unseen[s].end() && *at <= to;) {
          auto [p, q] = *at++;
          s ? visit(q, p) : visit(p, q);
        }
      }
      swap(u, v);
    }
  }
  cout << ends / 2 << '\n';
}
