#include <cstdio>
int seen[101][101];
int px[2000], py[2000];
int main() {
  int n, ans = 0;
  scanf("%d", &n);
  while (n--) {
    int d, g, m = 2;
    scanf("%d %d %d %d", &px[0], &py[0], &d, &g);
    px[1] = px[0] + (d == 0) - (d == 2);
    py[1] = py[0] + (d == 3) - (d == 1);
    while (g--) {
      int cx = px[m - 1], cy = py[m - 1];
      for (int i = m - 2; i >= 0; i--, m++) {
        px[m] = cx - (py[i] - cy), py[m] = cy + (px[i] - cx);
      }
    }
    for (int i = 0; i < m; i++) seen[py[i]][px[i]] = 1;
  }
  for (int r = 0; r < 100; r++)
    for (int c = 0; c < 100; c++)
      if (seen[r][c] && seen[r][c + 1] && seen[r + 1][c] && seen[r + 1][c + 1]) ans++;
  printf("%d\n", ans);
}
