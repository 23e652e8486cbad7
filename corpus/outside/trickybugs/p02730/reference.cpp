#include <iostream>
#include <string>
using namespace std;

bool palindrome(const string& s) { return s == string(s.rbegin(), s.rend()); }

int main() {
  ios::sync_with_stdio(false);
  string s;
  cin >> s;
  cout << (palindrome(s) && palindrome(s.substr(0, s.size() / 2)) ? "Yes" : "No") << '\n';
}
