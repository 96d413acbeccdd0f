import java.util.Scanner;

public class Main {
  static long[] at(int n, long k) {
    if (n == 0) return new long[2];
    long w = 1L << (n - 1);
    long q = 1L << (2 * (n - 1));
    if (k <= q) {
      long[] p = at(n - 1, k);
      return new long[] {p[1], p[0]};
    } else if (k <= 2 * q) {
      long[] p = at(n - 1, k - q);
      return new long[] {p[0] + w, p[1]};
    } else if (k <= 3 * q) {
      long[] p = at(n - 1, k - 2 * q);
      return new long[] {p[0] + w, p[1] + w};
    }
    long[] p = at(n - 1, k - 3 * q);
    return new long[] {w - 1 - p[1], 2 * w - 1 - p[0]};
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int cases = in.nextInt();
    for (int t = 1; t <= cases; t++) {
      int n = in.nextInt();
      long[] a = at(n, in.nextLong()), b = at(n, in.nextLong());
      long dx = a[0] - b[0], dy = a[1] - b[1];
      System.out.println(Math.round(Math.sqrt(dx * dx + dy * dy) * 10));
    }
  }
}
