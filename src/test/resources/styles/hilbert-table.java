import java.util.Scanner;

public class Main {
  static int[][] cell = {{0, 1, 3, 2}, {0, 2, 3, 1}, {3, 1, 0, 2}, {3, 2, 0, 1}}; // choose
  static int[][] next = {{1, 0, 0, 2}, {0, 1, 1, 3}, {3, 2, 2, 0}, {2, 3, 3, 1}}; // choose

  static long[] find(int n, long house) {
    long x = 0, y = 0; // start
    int state = 0; // start
    for (int i = n - 1; i >= 0; i--) { // size
      int digit = (int) ((house - 1) >> (2 * i)) & 3; // choose index
      x = 2 * x + cell[state][digit] % 2; // place
      y = 2 * y + cell[state][digit] / 2; // place
      state = next[state][digit]; // choose
    }
    return new long[] {x, y}; // place
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt();
    for (int t = 0; t != cases; t++) { // loop
      int n = in.nextInt();
      long a = in.nextLong(), b = in.nextLong();
      long[] p = find(n, a), q = find(n, b); // pass
      long dx = Math.abs(p[0] - q[0]), dy = Math.abs(p[1] - q[1]); // formula
      System.out.println((long) Math.floor(Math.sqrt(100 * (dx * dx + dy * dy)) + 0.5)); // formula
    }
  }
}
