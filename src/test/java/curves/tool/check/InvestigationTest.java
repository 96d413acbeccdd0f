package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.testing.NaiveHilbert;
import curves.tool.problem.Problem;
import curves.tool.program.Inspected;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.IOException;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

/** What a compiler's warning, a sanitizer's note and a debug print do to a finding. */
class InvestigationTest {
  private static final Solution WRONG_DIAGONALS =
      answering(row -> NaiveHilbert.answer(row) + (NaiveHilbert.answer(row) % 10 == 0 ? 0 : 5));
  private static final Solution NEVER_RIGHT = answering(row -> NaiveHilbert.answer(row) + row[1]);

  private static Solution answering(ToLongFunction<long[]> answer) {
    return input ->
        Learner.printing(Learner.rows("hilbert", input).stream().mapToLong(answer).toArray());
  }

  private static String report(Solution solution) throws IOException {
    return ReportTest.report(Problem.BOJ_5405, solution);
  }

  @Test
  void warningComesFirstAndTheExperimentsGoOn() throws IOException {
    assertThat(report(new Inspected(WRONG_DIAGONALS).warnedOf("a warning")))
        .containsPattern("^WA .*\nNote: a warning\nNarrowed down: .*Look at the distance formula");
  }

  @Test
  void faultSeenInARunEndsTheExperiments() throws IOException {
    assertThat(report(new Inspected(WRONG_DIAGONALS).seenInARun("an overflow")))
        .containsPattern("^WA .*\nNote: an overflow\nFailed on");
  }

  @Test
  void afterAWarningNoPartIsNamedUntilOneAnswerIsRight() throws IOException {
    assertThat(report(NEVER_RIGHT)).contains("Narrowed down: ", "Look at");
    assertThat(report(new Inspected(NEVER_RIGHT).warnedOf("a warning")))
        .contains("Narrowed down: ")
        .doesNotContain("Look at");
  }

  @Test
  void answerThatNeverChangesIsCalledThat() throws IOException {
    assertThat(report(answering(row -> 0))).contains("Narrowed down: every answer is 0");
  }

  /** Only its place tells an answer from this debug print, so a finding of bare facts would go. */
  @Test
  void adviceToComparePositionsSurvivesADebugPrint() throws IOException {
    Solution twoHousesOff =
        answering(row -> NaiveHilbert.answer(new long[] {row[0], moved(row[1]), moved(row[2])}));
    Solution printing = input -> new Outcome(0, "7\n" + twoHousesOff.run(input).out, "", 0);
    assertThat(report(printing))
        .contains("the end of the output")
        .containsPattern("\nNarrowed down: .*misplaced, or .*formula.*explain");
  }

  private static long moved(long house) {
    return house == 6 || house == 11 ? house + 1 : house;
  }
}
