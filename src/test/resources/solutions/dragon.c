#include <stdio.h>
char dot[101][101];
int turns[1024];
int main(void) {
  int curves, squares = 0;
  scanf("%d", &curves);
  for (int k = 0; k < curves; k++) {
    int x, y, age, size = 1;
    scanf("%d %d %d %d", &x, &y, &turns[0], &age);
    for (; age > 0; age--)
      for (int i = size - 1; i >= 0; i--) turns[size++] = (turns[i] + 1) & 3;
    dot[y][x] = 1;
    for (int i = 0; i < size; i++) {
      if (turns[i] & 1) y += turns[i] - 2;
      else x += 1 - turns[i];
      dot[y][x] = 1;
    }
  }
  for (int r = 0; r < 100; r++)
    for (int c = 0; c < 100; c++)
      squares += dot[r][c] && dot[r][c + 1] && dot[r + 1][c] && dot[r + 1][c + 1];
  printf("%d\n", squares);
  return 0;
}
