package curves.dragon;

import curves.io.TokenReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/** Reads a curve count, then "x y d g" for each curve, and prints how many squares they cover. */
public final class Main {
  private Main() {}

  /** Solves standard input. Exits with 1 on bad input or a failed write, and 2 on bad usage. */
  public static void main(String[] args) {
    String usage = "usage: java curves.dragon.Main [--help] < INPUT\n";
    if (args.length == 1 && args[0].equals("--help")) {
      System.out.print(
          usage
              + "Input:  a curve count, then \"x y d g\" for each curve: start x and y 0..100,\n"
              + "        direction d 0..3 (x+1, y-1, x-1, y+1), generation g 0..10.\n"
              + "Output: how many unit squares have all four corners on curves.\n");
      System.exit(System.out.checkError() ? 1 : 0);
    } else if (args.length > 0) {
      System.err.print(usage);
      System.exit(2);
    } else if (!solve(System.in, System.out, System.err)) {
      System.exit(1);
    }
  }

  /**
   * Prints the answer. On bad input or a failed write it gives the reason in one line on err, and
   * returns false.
   */
  public static boolean solve(InputStream in, PrintStream out, PrintStream err) {
    TokenReader reader = new TokenReader(in);
    Grid grid = new Grid();
    int[] row = new int[4];
    try {
      for (int left = readCount(reader); left > 0; left--) {
        readCurve(reader, row, grid);
      }
      // Both print() and, with a judge's newer javac, "+" are slow to set up.
      out.write(Integer.toString(grid.countSquares()).concat("\n").getBytes());
      if (out.checkError()) {
        throw new IOException("cannot write the output");
      }
      reader.finish(err);
      return true;
    } catch (IOException e) {
      err.print(e.getMessage() + "\n");
      return false;
    }
  }

  /** Reads the number of curves. */
  public static int readCount(TokenReader reader) throws IOException {
    return reader.nextCount("curve count", 4);
  }

  /** Reads x, y, d and g into row, and adds that curve to the grid. */
  public static void readCurve(TokenReader reader, int[] row, Grid grid) throws IOException {
    row[0] = reader.next("start x", 0, Grid.MAX);
    row[1] = reader.next("start y", 0, Grid.MAX);
    row[2] = reader.next("direction d", 0, 3);
    row[3] = reader.next("generation g", 0, DragonCurve.MAX_GENERATION);
    try {
      grid.add(row[0], row[1], DragonCurve.of(row[2], row[3]));
    } catch (IllegalArgumentException offTheGrid) {
      throw reader.error(offTheGrid.getMessage());
    }
  }
}
