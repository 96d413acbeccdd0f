package curves.dragon;

import curves.io.CaseReader;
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
    CaseReader reader = new CaseReader(in, 4);
    Grid grid = new Grid();
    try {
      for (int left = readCount(reader); left > 0; left--) {
        readCurve(reader, grid);
      }
      reader.finish(err); // before the answer, which is wrong if the count is too small
      // Both print() and, with a judge's newer javac, "+" are slow to set up.
      out.write(Integer.toString(grid.countSquares()).concat("\n").getBytes());
      if (out.checkError()) {
        throw new IOException("cannot write the output");
      }
      return true;
    } catch (IOException e) {
      err.print(e.getMessage() + "\n");
      return false;
    }
  }

  /** Reads the number of curves. */
  public static int readCount(CaseReader reader) throws IOException {
    return reader.readCount("curve count");
  }

  /** Reads {x, y, d, g}, adds that curve to the grid, and returns the four numbers. */
  public static long[] readCurve(CaseReader reader, Grid grid) throws IOException {
    long[] row = reader.readCase();
    int x = reader.require(0, "start x", 0, Grid.MAX);
    int y = reader.require(1, "start y", 0, Grid.MAX);
    int direction = reader.require(2, "direction d", 0, 3);
    int generation = reader.require(3, "generation g", 0, DragonCurve.MAX_GENERATION);
    try {
      grid.add(x, y, DragonCurve.of(direction, generation));
    } catch (IllegalArgumentException offTheGrid) {
      throw reader.error(offTheGrid.getMessage());
    }
    return row;
  }
}
