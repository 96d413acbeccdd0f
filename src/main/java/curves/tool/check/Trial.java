package curves.tool.check;

import curves.tool.problem.Input;
import curves.tool.program.Outcome;

/** One input, with our solver's answer and what the user's solution did. */
final class Trial {
  final Input input;
  final String expected;
  final Outcome outcome;
  final Verdict verdict;

  Trial(Input input, String expected, Outcome outcome) {
    this.input = input;
    this.expected = expected;
    this.outcome = outcome;
    verdict = Verdict.of(expected, outcome);
  }

  boolean failed() {
    return verdict != Verdict.SAME;
  }

  boolean endedLike(Trial other) {
    return outcome.status == other.outcome.status && outcome.out.equals(other.outcome.out);
  }
}
