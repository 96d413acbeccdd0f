package curves.exam;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** The distance between two houses on a Hilbert curve. x grows rightwards and y downwards. */
final class ShortHilbert {
  private ShortHilbert() {}

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"), 1 << 16);
    StringBuilder out = new StringBuilder();
    long cases = readLine(in, 1)[0];
    for (int t = 1; t <= cases; t++) {
      long[] row = readLine(in, 3);
      if (row[0] < 1 || row[0] > 31) {
        throw new IOException("the order must be 1..31");
      }
      long[] a = locate((int) row[0], row[1] - 1);
      long[] b = locate((int) row[0], row[2] - 1);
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
    if (index != 0) { // Digits are left over.
      throw new IllegalArgumentException("a house is not on the curve of order " + order);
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

  /** Skips blank lines and # comments, and reads a line that has exactly that many numbers. */
  static long[] readLine(BufferedReader in, int count) throws IOException {
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      // A large input is read faster without split() and countTokens().
      int comment = line.indexOf('#');
      String data = comment < 0 ? line : line.substring(0, comment);
      // A no-break space, a wide space or a byte order mark would be slow as a delimiter.
      data = data.replace('\u00A0', ' ').replace('\u3000', ' ').replace('\uFEFF', ' ');
      StringTokenizer words = new StringTokenizer(data.replace('\u001A', ' ')); // Ctrl-Z
      long[] numbers = new long[count];
      int found = 0;
      while (found < count && words.hasMoreTokens()) {
        numbers[found++] = Long.parseLong(words.nextToken());
      }
      if (found == count && !words.hasMoreTokens() && data.indexOf('-') < 0) {
        return numbers;
      } else if (found > 0) {
        throw new IOException("wanted " + count + " number(s), none negative, but found: " + line);
      }
    }
    throw new IOException("the input ends too early");
  }
}
