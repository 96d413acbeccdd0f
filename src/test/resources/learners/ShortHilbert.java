package curves.exam;

import java.io.*;
import java.io.FileInputStream;
import java.math.*;

// Right, with static fields, a reader of bytes, a catch round all of main, and blanks at the ends.
public class ShortHilbert {
  static InputStream in = new BufferedInputStream(System.in);
  static StringBuilder sb = new StringBuilder();

  // A judge ends each number with exactly one blank.
  static long next() throws IOException {
    long value = 0;
    for (int c; (c = in.read()) > ' '; ) value = 10 * value + c - '0';
    return value;
  }

  static long[] at(int n, long k) {
    if (n == 0) return new long[2];
    long w = 1L << (n - 1);
    long[] p = at(n - 1, k % (w * w));
    switch ((int) (k / (w * w))) {
      case 0: return new long[] {p[1], p[0]};
      case 1: return new long[] {p[0] + w, p[1]};
      case 2: return new long[] {p[0] + w, p[1] + w};
      default: return new long[] {w - 1 - p[1], 2 * w - 1 - p[0]};
    }
  }

  static long metres(long squared) {
    long k = (long) (10 * Math.sqrt(squared)) - 2;
    BigInteger limit = BigInteger.valueOf(squared).multiply(BigInteger.valueOf(400));
    while (k < 0 || BigInteger.valueOf(2 * k + 1).pow(2).compareTo(limit) < 0) k++;
    return k;
  }

  public static void main(String[] args) {
    // System.setIn(new FileInputStream("res/input.txt"));
    try {
      long cases = next();
      for (int tc = 1; tc <= cases; tc++) {
        int n = (int) next();
        long[] a = at(n, next() - 1), b = at(n, next() - 1);
        long dx = a[0] - b[0], dy = a[1] - b[1];
        sb.append('#').append(tc).append(' ');
        sb.append(metres(dx * dx + dy * dy)).append(" \n");
      }
      sb.setLength(sb.length() - 1);
    } catch (Exception e) {
      sb.append("error");
    }
    System.out.println(sb + "\n");
  }
}
