package curves.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** What a careful contestant writes: buffered input, a step for each level, one print. */
public final class TextbookHilbert {
  private TextbookHilbert() {}

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in), 1 << 16);
    StringBuilder out = new StringBuilder();
    int count = Integer.parseInt(in.readLine().trim());
    for (int t = 1; t <= count; t++) {
      StringTokenizer line = new StringTokenizer(in.readLine());
      int order = Integer.parseInt(line.nextToken());
      long a = cell(order, Long.parseLong(line.nextToken()) - 1);
      long b = cell(order, Long.parseLong(line.nextToken()) - 1);
      double dx = (a >> 32) - (b >> 32);
      double dy = (int) a - (int) b;
      out.append('#').append(t).append(' ');
      out.append(Math.round(10 * Math.sqrt(dx * dx + dy * dy))).append('\n');
    }
    System.out.print(out);
  }

  private static long cell(int order, long index) {
    long x = 0;
    long y = 0;
    for (long half = 1; half < (1L << order); half *= 2, index >>= 2) {
      long oldX = x;
      int quadrant = (int) index & 3;
      if (quadrant == 0) {
        x = y;
        y = oldX;
      } else if (quadrant == 1) {
        x += half;
      } else if (quadrant == 2) {
        x += half;
        y += half;
      } else {
        x = half - 1 - y;
        y = 2 * half - 1 - oldX;
      }
    }
    return (x << 32) | y;
  }
}
