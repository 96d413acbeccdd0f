import java.util.Scanner;

public class Main {
  static boolean[][] on = new boolean[101][101]; // grid
  static int x, y;

  static void draw(int d, int g, int bend) {
    if (g <= 0) { // grow
      x += d % 2 == 0 ? 1 - d : 0; // step
      y += d % 2 == 1 ? d - 2 : 0; // step
      if (x >= 0 && x <= 100 && y >= 0 && y <= 100) on[x][y] = true; // mark bounds
      return;
    }
    if (bend == 0) { // grow
      draw(d, g - 1, 0); // grow
      draw((d + 1) % 4, g - 1, 1); // grow
    } else {
      draw((d + 1) % 4, g - 1, 0); // grow
      draw(d, g - 1, 1); // grow
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int n = in.nextInt(); n >= 1; n--) { // loop
      x = in.nextInt();
      y = in.nextInt();
      on[x][y] = true; // mark
      int d = in.nextInt(), g = in.nextInt();
      draw(d, g, 0); // grow step
    }
    int count = 0; // count
    for (int i = 0; i < 10000; i++) { // count
      int a = i / 100, b = i % 100; // count
      count += on[a][b] && on[a][b + 1] && on[a + 1][b] && on[a + 1][b + 1] ? 1 : 0; // count
    }
    System.out.println(count);
  }
}
