package curves.hilbert;

import curves.io.AnswerWriter;
import curves.io.TokenReader;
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
    TokenReader reader = new TokenReader(in, writer);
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

  private static void answerCase(TokenReader reader, AnswerWriter writer) throws IOException {
    int order = readOrder(reader);
    long a = readHouse(reader, "house a", order);
    long b = readHouse(reader, "house b", order);
    writer.write(HilbertCurve.distance(order, a, b));
  }

  /** Reads the number of cases. */
  public static int readCount(TokenReader reader) throws IOException {
    return reader.nextCount("case count", 3);
  }

  /** Reads the order that starts a case. */
  public static int readOrder(TokenReader reader) throws IOException {
    return reader.next("order n", 1, HilbertCurve.MAX_ORDER);
  }

  /** Reads a house on the curve of that order. An error calls it by the given name. */
  public static long readHouse(TokenReader reader, String name, int order) throws IOException {
    long house = reader.next();
    long last = HilbertCurve.houses(order);
    if (house < 1 || house > last) {
      throw reader.mismatch(name + " must be 1.." + last + " for order " + order, house);
    }
    return house;
  }
}
