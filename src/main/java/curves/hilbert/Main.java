package curves.hilbert;

import curves.io.AnswerWriter;
import curves.io.CaseReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;

/** Reads a case count, then "n a b" for each case, and prints each distance from a to b. */
public final class Main {
  private Main() {}

  /** Solves standard input. Exits with 1 on bad input or a failed write, and 2 on bad usage. */
  public static void main(String[] args) {
    String usage = "usage: java curves.hilbert.Main [--plain | --help] < INPUT\n";
    boolean numbered = true;
    for (String arg : args) {
      if (arg.equals("--help")) {
        System.out.print(
            usage
                + "Input:  a case count, then \"n a b\" for each case: order n 1..31, houses 1..4^n.\n"
                + "Output: \"#t metres\" for case t, or with --plain only the metres.\n");
        System.exit(System.out.checkError() ? 1 : 0);
      } else if (arg.equals("--plain")) {
        numbered = false;
      } else {
        System.err.print(usage);
        System.exit(2);
      }
    }
    if (!solve(System.in, System.out, System.err, numbered)) {
      System.exit(1);
    }
  }

  /**
   * Answers every case, as "#t answer" if numbered. On bad input or a failed write it stops, gives
   * the reason in one line on err, and returns false.
   */
  public static boolean solve(InputStream in, PrintStream out, PrintStream err, boolean numbered) {
    AnswerWriter writer = new AnswerWriter(out, numbered);
    CaseReader reader = new CaseReader(in, 3, writer);
    try {
      try {
        for (int left = readCount(reader); left > 0; left--) {
          answerCase(reader, writer);
        }
      } finally {
        writer.flush();
      }
      reader.finish(err);
      return true;
    } catch (IOException e) {
      err.print(e.getMessage() + "\n");
      return false;
    }
  }

  private static void answerCase(CaseReader reader, AnswerWriter writer) throws IOException {
    long[] row = readCase(reader);
    writer.write(HilbertCurve.distance((int) row[0], row[1], row[2]));
    if (reader.isAtLineEnd()) {
      writer.release();
    }
  }

  /** Reads the number of cases. */
  public static int readCount(CaseReader reader) throws IOException {
    return reader.readCount("case count");
  }

  /** Reads {n, a, b}, and refuses what is not an order and two houses of that order. */
  public static long[] readCase(CaseReader reader) throws IOException {
    long[] row = reader.readCase();
    int order = reader.require(0, "order n", 1, HilbertCurve.MAX_ORDER);
    requireHouse(reader, row, 1, "house a", order);
    requireHouse(reader, row, 2, "house b", order);
    return row;
  }

  private static void requireHouse(CaseReader reader, long[] row, int index, String name, int order)
      throws IOException {
    long last = HilbertCurve.houses(order);
    if (row[index] < 1 || row[index] > last) {
      throw reader.mismatch(index, name + " must be 1.." + last + " for order " + order);
    }
  }
}
