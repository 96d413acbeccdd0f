package curves.exam;

import java.io.IOException;

/** The distance between two houses on a Hilbert curve. x grows rightwards and y downwards. */
final class ShortHilbert {
  private ShortHilbert() {}

  public static void main(String[] args) throws IOException {
    StringBuilder out = new StringBuilder();
    long cases = readNumber();
    for (int t = 1; t <= cases; t++) {
      int order = (int) readNumber();
      long[] a = locate(order, readNumber() - 1);
      long[] b = locate(order, readNumber() - 1);
      out.append('#').append(t).append(' ');
      out.append(metres(a[0] - b[0], a[1] - b[1])).append('\n');
    }
    System.out.print(out);
  }

  /** Returns {x, y}. Each base-4 digit, last first, puts the curve so far into a quadrant. */
  static long[] locate(int order, long index) {
    long x = 0;
    long y = 0;
    for (long half = 1; half < (1L << order); half *= 2, index >>= 2) {
      long quadrant = index & 3;
      long oldX = x;
      if (quadrant == 0) { // top left: swapped
        x = y;
        y = oldX;
      } else if (quadrant == 1) { // top right: unchanged
        x += half;
      } else if (quadrant == 2) { // bottom right: unchanged
        x += half;
        y += half;
      } else { // bottom left: swapped and flipped
        x = half - 1 - y;
        y = 2 * half - 1 - oldX;
      }
    }
    return new long[] {x, y};
  }

  /** Rounds in integers, because from order 22 a double can fall on the wrong side of k + 0.5. */
  static long metres(long dx, long dy) {
    long squared = dx * dx + dy * dy;
    long k = (long) (10 * Math.sqrt(squared));
    // Is 100 squared > (k + 0.5)^2? Both products may overflow, but their small gap stays right.
    return 100 * squared - k * k > k ? k + 1 : k;
  }

  /** Reads the next run of digits. Any other byte only separates numbers. */
  static long readNumber() throws IOException {
    int c = System.in.read();
    for (; c < '0' || c > '9'; c = System.in.read()) {
      if (c < 0) {
        throw new IOException("the input ends too early");
      }
    }
    long number = 0;
    for (; c >= '0' && c <= '9'; c = System.in.read()) {
      number = 10 * number + (c - '0');
    }
    return number;
  }
}
