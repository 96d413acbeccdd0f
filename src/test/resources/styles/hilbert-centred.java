import java.util.Scanner;

public class Main {
  /** The middle of the town is (0, 0), and neighbours are 2 apart. */
  static long[] where(int n, long k) {
    if (n == 0) return new long[] {0, 0}; // start size
    long shift = 1L << (n - 1); // size
    long quarter = shift * shift; // size choose
    long[] inner = where(n - 1, k % quarter); // choose
    long x = inner[0], y = inner[1]; // place
    if (k < quarter) { // choose
      return new long[] {y - shift, x - shift}; // first
    }
    if (k < 2 * quarter) { // choose
      return new long[] {x + shift, y - shift}; // second
    }
    if (k < 3 * quarter) { // choose
      return new long[] {x + shift, y + shift}; // third
    }
    return new long[] {-y - shift, shift - x}; // last
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    StringBuilder out = new StringBuilder();
    for (int t = in.nextInt(); t >= 1; t--) { // loop
      int n = in.nextInt();
      long a = in.nextLong() - 1, b = in.nextLong() - 1; // index pass
      long[] p = where(n, a), q = where(n, b); // pass
      double metres = 5 * Math.hypot(p[0] - q[0], p[1] - q[1]); // formula
      out.append((long) (metres + 0.5)).append("\n"); // formula
    }
    System.out.print(out);
  }
}
