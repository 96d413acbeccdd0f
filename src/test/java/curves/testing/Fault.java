package curves.testing;

import static org.assertj.core.api.Assertions.assertThat;

import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A line of faults.txt: a whole program that shares no code with the tool, and its edits. */
public final class Fault {
  public static final Path SOLUTIONS = Paths.get("src/test/resources/solutions");

  /** RIGHT, UNLISTED, or words of the likely cause. */
  public final String finding;

  public final Problem problem;
  public final String file;
  public final String source;
  private final String line;

  private Fault(String line) throws IOException {
    this.line = line;
    String[] fields = line.split(" \\| ");
    finding = fields[0];
    problem = Problem.valueOf(fields[1].toUpperCase(Locale.ROOT).replace('-', '_'));
    file = fields[2];
    source = edited(file, Arrays.copyOfRange(fields, 3, fields.length));
  }

  /** Returns a solution after edits of the form "old text => new text". */
  public static String edited(String file, String... edits) throws IOException {
    String text = Sources.read(SOLUTIONS.resolve(file));
    for (String edit : edits) {
      String[] sides = edit.split(" => ", 2);
      assertThat(text.contains(sides[0])).as("%s holds %s", file, sides[0]).isTrue();
      text = text.replace(sides[0], sides[1]);
    }
    return text;
  }

  public static List<Fault> all() throws IOException {
    List<Fault> faults = new ArrayList<>();
    for (String line : Sources.read(SOLUTIONS.resolve("faults.txt")).split("\n")) {
      if (!line.isEmpty() && !line.startsWith("#")) {
        faults.add(new Fault(line));
      }
    }
    return faults;
  }

  public boolean isListed() {
    return !finding.matches("RIGHT|UNLISTED");
  }

  @Override
  public String toString() {
    return line;
  }
}
