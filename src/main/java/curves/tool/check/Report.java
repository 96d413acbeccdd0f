package curves.tool.check;

import curves.tool.explain.Explanation;
import curves.tool.problem.Problem;
import curves.tool.text.Printable;
import curves.tool.trial.Trial;
import curves.tool.trial.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;

/** Turns findings into the text that check prints, in about one screen whatever the input. */
final class Report {
  private static final int MAX_LINES = 60;
  private static final int MAX_COLUMNS = 120;

  /** More answers than this do not fit beside their input. */
  private static final int MAX_CASES = 8;

  private final StringBuilder text = new StringBuilder();
  private final Findings findings;
  private final Problem problem;
  private final String seeded;

  private Report(Findings findings) {
    this.findings = findings;
    problem = findings.problem;
    seeded = findings.seed == null ? "" : ", with seed " + findings.seed;
  }

  static String of(Findings findings) throws IOException {
    Report report = new Report(findings);
    if (findings.shown == null) {
      report.cleared();
    } else {
      report.failed(findings.shown);
    }
    return report.text.toString();
  }

  private void cleared() {
    line(
        "No difference. Inputs tried: "
            + findings.tried
            + seeded
            + ". This does not prove that it is right.");
    String share = time(findings.slowest) + " of " + limit() + " allowed";
    line("Slowest run: " + share + ", on \"" + findings.slowest.input.name + "\".");
    findings.notes.forEach(note -> line("Note: " + note));
  }

  private void failed(Trial shown) throws IOException {
    line((shown.failed() ? shown.verdict : shown.asJudged).label + detail(shown));
    findings.warnings.forEach(note -> line("Note: " + note));
    findings.seen.forEach(note -> line("Note: " + note));
    if (findings.likelyCause() != null) {
      line("Likely cause: " + findings.likelyCause());
    } else if (findings.narrowedDown != null) {
      line("Narrowed down: " + findings.narrowedDown);
    }
    findings.notes.forEach(note -> line("Note: " + note));
    Verdict again = findings.again.verdict;
    if (again != shown.verdict) {
      line("The program is flaky. A second run on this input gave: " + again.label + ".");
    } else if (shown.hasClearWrongAnswer() && !shown.endedLike(findings.again)) {
      line("The program is flaky. A second run on this input gave another wrong answer.");
    }
    if (!findings.inputMatters) {
      output(shown);
      return;
    }
    String smaller =
        shown == findings.found ? "" : " The input below is a smaller one that fails too.";
    line("Failed on \"" + findings.found.input.name + "\"" + seeded + "." + smaller);
    comparison(shown);
    if (shown.hasClearWrongAnswer()) {
      why(shown);
    }
  }

  private String detail(Trial shown) {
    if (shown.verdict == Verdict.CRASH) {
      String cause = findings.causeOfCrash;
      return ": exit status " + shown.outcome.status + (cause == null ? "" : ", " + cause);
    } else if (shown.verdict == Verdict.TIMEOUT) {
      String whose = findings.hasDefaultTime ? " That is our default, not the judge's limit." : "";
      return ": over the limit of "
          + limit()
          + ", twice."
          + whose
          + " --timeout SECONDS sets another.";
    } else if (findings.onlyDoubles) {
      return ": only a few distances that doubles round the other way, which the judge very probably accepts";
    }
    return !shown.failed() && shown.asJudged == Verdict.WRONG
        ? ": the answers are right, but not the form of the output"
        : "";
  }

  /** Shows the input, the right output and the program's. */
  private void comparison(Trial trial) {
    int cases = trial.right.size();
    if (cases <= MAX_CASES) {
      section("Input", trial.input.text());
      section("Expected", trial.expected);
      output(trial);
    } else if (trial.failed() && trial.hasAnswerForEach()) {
      int at = trial.firstWrongAnswer();
      String which = "case " + (at + 1) + " of " + cases + ", the first that differs";
      section("Input", trial.input.text().split("\n")[at + 1] + "\n");
      line("(This is " + which + ". --save DIR keeps the whole input.)");
      section("Expected", trial.right.get(at) + "\n");
      section("Actual", Printable.excerpt(trial.given.get(at), 1, 0));
      stderr(trial);
    } else {
      section("Input", Printable.excerpt(trial.input.text(), 4, 1));
      line("(--save DIR keeps the whole input.)");
      section("Expected", Printable.excerpt(trial.expected, 3, 1));
      output(trial);
    }
  }

  private void output(Trial trial) {
    section("Actual", Printable.excerpt(trial.outcome.out, 3, MAX_CASES - 3));
    stderr(trial);
  }

  /** Adds the explanation if it fits, or else the way to get it. */
  private void why(Trial trial) throws IOException {
    ByteArrayInputStream input = new ByteArrayInputStream(trial.input.bytes());
    String why = Explanation.read(problem, input, System.err).text();
    if ((text + why).split("\n").length + 2 <= MAX_LINES
        && Arrays.stream(why.split("\n")).allMatch(it -> it.length() <= MAX_COLUMNS)) {
      section("Why", why);
    } else {
      line("");
      line(
          "To see how the right answer comes about, save the input as FILE and run: "
              + CommandLine.of(Arrays.asList("explain", problem.id, "FILE")));
    }
  }

  private void line(String line) {
    text.append(Printable.line(line)).append('\n');
  }

  static String time(Trial trial) {
    return String.format(Locale.ROOT, "%.2f s", trial.outcome.seconds);
  }

  private void stderr(Trial trial) {
    if (!trial.outcome.err.isEmpty()) {
      section("Stderr", Printable.excerpt(trial.outcome.err, 5, 11));
    }
  }

  private void section(String title, String body) {
    text.append('\n').append(title).append(":\n").append(body);
  }

  private String limit() {
    return plain(findings.timeLimit) + " s";
  }

  static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
