import java.util.Scanner;

public class Main {
  static long[] at(int n, long k) {
    if (n == 0) return new long[] {0, 0}; // start
    long h = 1L << (n - 1); // size
    long block = h * h; // size choose
    long[] p = at(n - 1, k % block); // choose
    long x = p[0], y = p[1]; // place
    long z = k / block; // choose
    if (z == 0) return new long[] {y, x}; // first choose
    if (z == 1) return new long[] {x + h, y}; // second choose
    if (z == 2) return new long[] {x + h, y + h}; // third choose
    return new long[] {h - 1 - y, 2 * h - 1 - x}; // last
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt();
    for (int t = 0; t < cases; t++) { // loop
      int n = in.nextInt();
      long a = in.nextLong(), b = in.nextLong();
      long[] p = at(n, a - 1), q = at(n, b - 1); // pass
      long dx = p[0] - q[0], dy = p[1] - q[1]; // formula
      System.out.println((long) (10 * Math.sqrt(dx * dx + dy * dy) + 0.5)); // formula
    }
  }
}
