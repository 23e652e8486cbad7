#include <cmath>
#include <complex>
#include <iostream>
#include <vector>
using namespace std;
using ll = long long;
const int P = 200003;
void fft(vector<complex<double>>& a) {
  int n = a.size();
  if (n == 1) return;
  vector<complex<double>> even(n / 2), odd(n / 2);
  for (int i = 0; i < n / 2; ++i) even[i] = a[2 * i], odd[i] = a[2 * i + 1];
  fft(even);
  fft(odd);
  for (int i = 0; i < n / 2; ++i) {
    auto t = polar(1.0, 2 * acos(-1.0) * i / n) * odd[i];
    a[i] = even[i] + t;
    a[i + n / 2] = even[i] - t;
  }
}

int main() {
  ios::sync_with_stdio(false);
  int n;
  cin >> n;
  vector<ll> a(n);
  for (ll& x : a) cin >> x;
  ll sum = 0;
  if (n <= 5000) {
    for (int i = 0; i < n; ++i) {
      for (int j = 0; j < i; ++j) sum += a[i] * a[j] % P;
    }
    cout << sum << '\n';
    return 0;
  }
  // 2 is a primitive root, so a product is a sum of logarithms.
  const int size = 1 << 19;
  vector<int> power(P - 1), logarithm(P);
  for (int i = 0, x = 1; i < P - 1; ++i, x = x * 2 % P) power[i] = x, logarithm[x] = i;
  vector<complex<double>> f(size);
  for (ll x : a) {
    if (x) f[logarithm[x]] += 1;
    sum -= x * x % P;
  }
  fft(f);
  for (auto& x : f) x = conj(x * x);
  fft(f);
  for (int i = 0; i < size; ++i) sum += llround(f[i].real() / size) * power[i % (P - 1)];
  cout << sum / 2 << '\n';
}
