package curves.tool.problem;

import static java.nio.charset.StandardCharsets.US_ASCII;

import curves.io.CaseReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** One input for a judge: rows of "n a b" or "x y d g". Nothing changes a row once it is here. */
public final class Input {
  /** Why an input is tried. A test set has its files in this order. */
  public enum Kind {
    SAMPLE,
    EDGE_CASE,
    HEAVIEST,
    RANDOM,
    /** What the judge very probably never asks. Its failure must never hide another. */
    FINALE,
    /** Several limits at once, as it takes to show an overrun from one array into the next. */
    EXTREMES,
    /** The user's own. */
    OTHER
  }

  public final Kind kind;

  /** The weakness that this input probes. */
  public final String name;

  public final List<long[]> rows;

  private boolean isVariant;
  private String warning = "";
  private String text;

  Input(Kind kind, String name, List<long[]> rows) {
    this.kind = kind;
    this.name = name;
    this.rows = rows;
  }

  /** Marks inputs as probing one weakness, so that the first can stand for them all. */
  static List<Input> family(List<Input> inputs) {
    inputs.stream().skip(1).forEach(it -> it.isVariant = true);
    return inputs;
  }

  /** Reads what a user saved, and throws the reason if this judge could not send it. */
  public static Input ofUser(Problem problem, String name, byte[] saved) throws IOException {
    ByteArrayOutputStream complaint = new ByteArrayOutputStream();
    PrintStream answers = new PrintStream(new ByteArrayOutputStream());
    if (!problem.solve(new ByteArrayInputStream(saved), answers, new PrintStream(complaint))) {
      throw new IOException(complaint.toString().trim());
    }
    Input input = new Input(Kind.OTHER, name, read(problem, saved));
    input.warning = complaint.toString().trim();
    int count = input.rows.size();
    if (count < 1 || count > problem.maxRows) {
      String limit = count < 1 ? "at least 1" : "at most " + problem.maxRows;
      throw new IOException("the count is " + count + ", and " + problem.judge + " gives " + limit);
    }
    int column = problem.curve.columns.indexOf("n");
    for (int i = 0; i < count && column >= 0; i++) {
      long order = input.rows.get(i)[column];
      if (order > problem.maxLevel) {
        String limit = problem.judge + " gives at most " + problem.maxLevel;
        throw new IOException("case " + (i + 1) + " has order " + order + ", and " + limit);
      }
    }
    return input;
  }

  /** Reads an input that the solver is known to accept. */
  static List<long[]> read(Problem problem, byte[] saved) throws IOException {
    CaseReader reader = problem.curve.reader(new ByteArrayInputStream(saved));
    long[][] rows = new long[reader.readCount("count")][];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = reader.readCase().clone();
    }
    return Arrays.asList(rows);
  }

  /** Returns whether an earlier input probes the same weakness. */
  public boolean isVariant() {
    return isVariant;
  }

  /** Returns what the solver said of the user's file, which is mostly nothing. */
  public String warning() {
    return warning;
  }

  /** Only a user's own case can be large. */
  public boolean isLarge() {
    return rows.size() > Inputs.MOST_ROWS;
  }

  public Input withRows(List<long[]> others) {
    return new Input(kind, name, others);
  }

  public String text() {
    text = text == null ? rows.size() + "\n" + lines(rows) : text;
    return text;
  }

  public byte[] bytes() {
    return text().getBytes(US_ASCII);
  }

  static String lines(List<long[]> rows) {
    StringBuilder lines = new StringBuilder();
    for (long[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        lines.append(row[i]).append(i + 1 < row.length ? ' ' : '\n');
      }
    }
    return lines.toString();
  }
}
