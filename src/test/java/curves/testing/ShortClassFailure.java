package curves.testing;

import curves.tool.problem.Curve;
import curves.tool.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/** What a user reads when a short class fails. */
public final class ShortClassFailure {
  /** Ends each such failure, because the class may be a solution that the user pasted there. */
  public static final String USE_CHECK =
      "To test a solution of your own, move it out of exam/, put the old file back, and use check."
          + " See docs/check.md.";

  private static final String THREE_JUDGES =
      "ShortHilbert serves three judges, so keep it exact up to order 31. If it is right at lower"
          + " orders, a house may need a long, or a double may round the wrong way: see"
          + " docs/hilbert.md#rounding.";

  private final Curve curve;
  private final UnaryOperator<String> inUsersFile;

  ShortClassFailure(Curve curve, UnaryOperator<String> inUsersFile) {
    this.curve = curve;
    this.inUsersFile = inUsersFile;
  }

  /** Returns the file that the user edits. */
  public static String fileOf(Curve curve) {
    return "src/main/java/curves/exam/" + curve.shortSubmission + ".java";
  }

  String cannotStart() {
    return String.join(
        "\n",
        "cannot start " + fileOf(curve),
        "Keep the line \"package curves.exam;\", the class name "
            + curve.shortSubmission
            + ", and \"public static void main(String[] args)\".",
        USE_CHECK);
  }

  String wrongRun(Run run, String input, String expected, String source) {
    String[] wanted = (expected + "(nothing)").split("\n");
    String[] printed = (run.out + ending(run)).split("\n");
    int line = 0;
    while (line < wanted.length - 1 && wanted[line].equals(printed[line])) {
      line++;
    }
    // A class may hold its answers back, so where they stop does not tell which row stopped it.
    boolean isOneRow = curve.answersEachRow && line < Math.min(wanted.length, printed.length) - 1;
    String[] rows = input.split("\n");
    List<String> suspects = Arrays.asList(isOneRow ? new String[] {rows[line + 1]} : rows);

    List<String> report = new ArrayList<>();
    report.add(curve.shortSubmission + " differs from " + source + " at line " + (line + 1));
    report.add("  input:    " + String.join(" / ", suspects));
    report.add("  expected: " + wanted[line]);
    boolean endsBadlyLater = run.status != 0 && line < printed.length - 1;
    String actual = visible(printed[line]);
    report.add("  actual:   " + actual + (endsBadlyLater ? " ... " + ending(run) : ""));
    Trace trace = new Trace(run.err);
    if (!trace.exception.isEmpty()) {
      String place = trace.place.isEmpty() ? "" : " (" + inUsersFile.apply(trace.place) + ")";
      report.add("  stderr:   " + trace.exception + place);
    }
    if (curve == Curve.HILBERT && suspects.stream().anyMatch(ShortClassFailure::isOnlyForAcwing)) {
      report.add(THREE_JUDGES);
    }
    report.add(USE_CHECK);
    return String.join("\n", report);
  }

  /** Returns a line of output as a failure shows it. */
  public static String visible(String line) {
    return line.isEmpty() ? "(a blank line)" : line;
  }

  private static String ending(Run run) {
    if (run.status == Run.KILLED) {
      return "(it did not end in time, and was stopped)";
    }
    return run.status == 0 ? "(nothing)" : "(exit code " + run.status + ")";
  }

  private static boolean isOnlyForAcwing(String row) {
    String[] numbers = row.split(" ");
    boolean isTheCount = numbers.length == 1;
    return !isTheCount && Integer.parseInt(numbers[0]) > Problem.SWEA_11737.maxLevel;
  }
}
