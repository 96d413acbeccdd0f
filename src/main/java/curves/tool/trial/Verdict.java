package curves.tool.trial;

import curves.tool.program.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** What a run is judged to be, with the start of its report, and how outputs are compared. */
public enum Verdict {
  SAME("ok", "no difference"),
  WRONG("WA", "WA (wrong answer)"),
  WRONG_PREFIX("WA", "WA (wrong answer): the numbers are right; only the \"#t\" prefix differs"),
  FLOOD("WA", "WA (wrong answer): stopped for printing over 1 MB"),
  CRASH("RE", "RE (runtime error)"),
  TIMEOUT("TLE", "TLE (time limit exceeded)");

  public final String code;
  public final String label;

  Verdict(String code, String label) {
    this.code = code;
    this.label = label;
  }

  public static Verdict of(String expected, Outcome outcome) {
    if (outcome.status == Outcome.TIMED_OUT) {
      return TIMEOUT;
    } else if (outcome.status == Outcome.FLOODED) {
      return FLOOD;
    } else if (outcome.status != 0) {
      return CRASH;
    } else if (expected.equals(outcome.out) || tokens(expected).equals(tokens(outcome.out))) {
      return SAME;
    }
    return answers(expected).equals(answers(outcome.out)) ? WRONG_PREFIX : WRONG;
  }

  public static List<String> tokens(String output) {
    List<String> tokens = new ArrayList<>();
    for (StringTokenizer all = new StringTokenizer(output, " \t\n\u000B\f\r");
        all.hasMoreTokens(); ) {
      tokens.add(all.nextToken());
    }
    return tokens;
  }

  /** Returns the tokens that are not a "#t" prefix. */
  public static List<String> answers(String output) {
    return tokens(output.indexOf('#') < 0 ? output : output.replaceAll("# ?\\d+:?", " "));
  }
}
