package curves.tool.problem;

import static java.nio.charset.StandardCharsets.US_ASCII;

import curves.io.TokenReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One input for a judge: rows of "n a b" or "x y d g". Nothing changes a row once it is here. */
public final class Input {
  /** The weakness that this input probes. */
  public final String name;

  public final List<long[]> rows;

  /** Internal. What the solver said of the file that this was read from. It is mostly empty. */
  public final String warning;

  Input(String name, List<long[]> rows) {
    this(name, rows, "");
  }

  private Input(String name, List<long[]> rows, String warning) {
    this.warning = warning;
    this.name = name;
    this.rows = rows;
  }

  /** Internal. Reads what a user saved, and throws the reason if this judge could not send it. */
  public static Input ofUser(Problem problem, String name, byte[] saved) throws IOException {
    ByteArrayOutputStream complaint = new ByteArrayOutputStream();
    PrintStream answers = new PrintStream(new ByteArrayOutputStream());
    if (!problem.solve(new ByteArrayInputStream(saved), answers, new PrintStream(complaint))) {
      throw new IOException(complaint.toString().trim());
    }
    Input input = read(problem, name, new ByteArrayInputStream(saved));
    int count = input.rows.size();
    if (count < 1 || count > problem.maxRows) {
      String limit = count < 1 ? "at least 1" : "at most " + problem.maxRows;
      throw new IOException("the count is " + count + ", and " + problem.judge + " gives " + limit);
    }
    // The dragon solver's own limits are the judge's.
    for (int i = 0; i < count && !problem.isDragon(); i++) {
      long order = input.rows.get(i)[0];
      if (order > problem.maxLevel) {
        throw new IOException(
            ("case " + (i + 1) + " has order " + order)
                + (", and " + problem.judge + " gives at most " + problem.maxLevel));
      }
    }
    return new Input(name, input.rows, complaint.toString().trim());
  }

  /** Reads an input that the solver is known to accept. */
  static Input read(Problem problem, String name, InputStream in) throws IOException {
    TokenReader reader = new TokenReader(in);
    long[][] rows = new long[(int) reader.next()][problem.isDragon() ? 4 : 3];
    for (long[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        row[i] = reader.next();
      }
    }
    return new Input(name, Arrays.asList(rows));
  }

  public Input withRows(List<long[]> others) {
    return new Input(name, others);
  }

  public String text() {
    return rows.size() + "\n" + lines(rows);
  }

  public byte[] bytes() {
    return text().getBytes(US_ASCII);
  }

  static String lines(List<long[]> rows) {
    return rows.stream().map(Input::line).collect(Collectors.joining());
  }

  private static String line(long[] row) {
    return Arrays.stream(row).mapToObj(Long::toString).collect(Collectors.joining(" ", "", "\n"));
  }
}
