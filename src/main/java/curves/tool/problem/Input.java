package curves.tool.problem;

import static java.nio.charset.StandardCharsets.US_ASCII;

import curves.io.TokenReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One input for a judge: rows of "n a b" or "x y d g". Nothing changes a row once it is here. */
public final class Input {
  /** The weakness that this input probes. */
  public final String name;

  public final List<long[]> rows;

  Input(String name, List<long[]> rows) {
    this.name = name;
    this.rows = rows;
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
