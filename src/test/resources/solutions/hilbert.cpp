#include <cmath>
#include <cstdio>
#include <iostream>
typedef long long ll;
void find(int n, ll id, ll &x, ll &y) {
  if (n == 0) {
    x = y = 0;
    return;
  }
  ll side = 1LL << (n - 1), block = 1LL << (2 * n - 2), u, v;
  find(n - 1, id % block, u, v);
  ll z = id / block;
  if (z == 0) x = v, y = u;
  else if (z == 1) x = u + side, y = v;
  else if (z == 2) x = u + side, y = v + side;
  else x = side - 1 - v, y = 2 * side - 1 - u;
}
int main() {
  int t, n;
  ll a, b;
  std::cin >> t;
  while (t--) {
    std::cin >> n >> a >> b;
    ll x1, y1, x2, y2;
    find(n, a - 1, x1, y1);
    find(n, b - 1, x2, y2);
    double dx = x1 - x2, dy = y1 - y2;
    printf("%.0f\n", sqrt(dx * dx + dy * dy) * 10);
  }
}
