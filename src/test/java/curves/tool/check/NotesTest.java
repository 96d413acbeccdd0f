package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.testing.Run;
import curves.tool.mistake.Mistake;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.IOException;
import java.util.Collections;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The notes that come from what a program does. In the tables, ~ is a line end. */
class NotesTest {
  /** Form shows on the first inputs. */
  private static final int FEW_RUNS = 4;

  private static final Solution RIGHT = Learner.right("hilbert");
  private static final Solution DOUBLES = Learner.making(Mistake.DOUBLE_AT_HIGH_ORDERS);

  private static String report(Problem problem, Solution solution) throws IOException {
    return ReportTest.report(problem, solution);
  }

  private static String reportOn(Problem problem, UnaryOperator<String> change) throws IOException {
    Solution right = Learner.right(problem.curve.folder);
    return ReportTest.report(
        problem, FEW_RUNS, input -> new Outcome(0, change.apply(right.run(input).out), "debug", 0));
  }

  @ParameterizedTest
  @CsvSource({
    "'(?m)^', ' ', spaces at the start",
    "'\\A', ~, blank lines",
    "~, ~~, blank lines",
    "~, ' ', on one line",
    "~, ' \r~', ''",
    "'~\\z', '', ''",
    "'\\z', ~~, ''"
  })
  void layoutGetsANoteOnlyIfAJudgeMinds(String from, String to, String note) throws IOException {
    String report =
        reportOn(
            Problem.BOJ_5405, it -> it.replaceAll(from.replace('~', '\n'), to.replace('~', '\n')));
    assertThat(report)
        .matches(
            "No difference.*\nSlowest.*\n" + (note.isEmpty() ? "" : "Note: .*" + note + ".*\n"));
  }

  @ParameterizedTest
  @CsvSource({
    "BOJ_5405, '(?m)^', 'x = 3~', debug prints",
    "BOJ_5405, '(?m)^', '7~', debug prints",
    "BOJ_15685, '\\A', '0 1 2 1~', debug prints",
    "BOJ_15685, '\\A', '5~', debug prints",
    "BOJ_15685, '\\z', '5~', debug prints",
    "BOJ_15685, '(?s).+', '5~$05~', debug prints",
    "BOJ_15685, '\\A', 'count=', debug prints",
    "BOJ_5405, ~, .0~, 10.0",
    "BOJ_5405, '(?m)^', '#1 ', #1",
    "SWEA_11737, '(?m)^', '1 ', #1"
  })
  void rightAnswersInAWrongFormGetANoteAndNoDiagnosis(
      Problem problem, String from, String to, String note) throws IOException {
    assertThat(
            reportOn(problem, it -> it.replaceAll(from.replace('~', '\n'), to.replace('~', '\n'))))
        .matches("WA .*(\nNote: .*)+" + note + "(?s).*")
        .doesNotContain("Why:", "Narrowed down", "Likely cause");
  }

  @ParameterizedTest
  @CsvSource({
    "BOJ_15685, LAST_ROW_SKIPPED, '[0, 1]~7~$0', y = 99",
    "BOJ_15685, DIRECTIONS_NOT_REVERSED, '[0, 1]~$0', in order",
    "BOJ_5405, TRUNCATING, '$0.0', nearest",
    "SWEA_11737, TRUNCATING, '3~#1 $0', nearest",
    "SWEA_11737, TRUNCATING, '$0', nearest"
  })
  void wrongFormHidesNoFault(Problem problem, Mistake mistake, String form, String cause)
      throws IOException {
    Solution wrong = Learner.making(mistake);
    assertThat(
            report(
                problem,
                it ->
                    new Outcome(
                        0, wrong.run(it).out.replaceAll("\\d+", form.replace('~', '\n')), "", 0)))
        .matches("WA .*\nLikely cause: .*" + cause + ".*\nNote: (?s).*");
  }

  @Test
  void wrongAnswersAmongSmallNumbersAreNotCalledRight() throws IOException {
    assertThat(reportOn(Problem.BOJ_15685, it -> "0 1 2 3 4 5 6 7 8 9 10 11\n-" + it))
        .doesNotContain("answers are right", "right answers");
  }

  @Test
  void loneDebugNumberIsNotTakenForAnAnswerThatStandsInASentence() throws IOException {
    assertThat(reportOn(Problem.BOJ_15685, it -> "7\nso " + it.trim() + " squares are covered\n"))
        .contains("more output than answers")
        .doesNotContain("taken from", "Narrowed down", "Likely cause");
  }

  @Test
  void loneNumberThatIsOftenTheAnswerIsNotTakenForIt() throws IOException {
    UnaryOperator<String> debug = it -> it.equals("1992\n") ? "1990\n" : it;
    assertThat(
            reportOn(
                Problem.BOJ_15685,
                it -> debug.apply(it) + "so " + it.trim() + " squares are covered\n"))
        .contains("more output than answers")
        .doesNotContain("taken from", "Narrowed down", "Likely cause");
  }

  @Test
  void loneNumberInAnOutputThatNeverChangesGetsNoFinding() throws IOException {
    assertThat(report(Problem.BOJ_15685, it -> new Outcome(0, "grid of 3 by 3\n7\n", "", 0)))
        .contains("same for every input")
        .doesNotContain("Narrowed down");
  }

  /** Each dump holds a number at its end or start, which is no answer. */
  @ParameterizedTest
  @CsvSource({"'[[0, 0], [0, 0]]'", "'7~[[0, 0], [0, 0]]'", "'0 1 4 5 11 1992 0'", "'0~0~0'"})
  void numberInADumpIsNotTakenForAnAnswer(String dump) throws IOException {
    assertThat(report(Problem.BOJ_15685, it -> new Outcome(0, dump.replace('~', '\n'), "", 0)))
        .contains("more output than answers")
        .doesNotContain("Narrowed down", "Likely cause", "among it", "end of the", "start of the");
  }

  @ParameterizedTest
  @CsvSource({
    "line 3: other input, false, true",
    "line 3: other input, true, false",
    ", false, false"
  })
  void saysThatInputIsUnreadOnlyIfBothARunAndTheSourceShowIt(
      String redirect, boolean waits, boolean says) throws IOException {
    Solution constant =
        new Solution() {
          @Override
          public Outcome run(byte[] input) {
            return Learner.printing(4);
          }

          @Override
          public boolean mayReadInput(Outcome usual) {
            return waits;
          }

          @Override
          public String redirect() {
            return redirect;
          }
        };
    String report = report(Problem.BOJ_15685, constant);
    if (says) {
      assertThat(report).contains("\nNote: " + redirect).doesNotContain("Input:");
    } else {
      assertThat(report).contains("same for every input", "Input:").doesNotContain("line 3");
    }
  }

  @Test
  void lostDigitsComeFirstAndNothingElseIsBlamed() throws IOException {
    Solution cout =
        input -> {
          StringBuilder out = new StringBuilder();
          for (String answer : RIGHT.run(input).out.split("\n")) {
            String shortened = String.format(Locale.ROOT, "%.5e", Double.valueOf(answer));
            out.append(answer.length() > 6 ? shortened : answer).append('\n');
          }
          return new Outcome(0, out.toString(), "", 0);
        };
    assertThat(report(Problem.ACWING_98, cout))
        .matches("WA .*\nNote: .*e\\+\\d\\d for \\d+, .*\nFailed on (?s).*")
        .doesNotContain("Narrowed down");
  }

  @ParameterizedTest
  @CsvSource({"'', true", "9, false"})
  void exitCodeIsCalledTheOnlyFaultIfTheOutputIsRight(String extra, boolean says)
      throws IOException {
    String report =
        report(Problem.BOJ_5405, it -> new Outcome(2, extra + RIGHT.run(it).out, "", 0));
    assertThat(report.contains("output is right")).as(report).isEqualTo(says);
  }

  @Test
  void answerUnderItsPrefixIsToldToMoveUp() throws IOException {
    Solution split =
        it -> new Outcome(0, Run.solver("hilbert", new String(it)).out.replace(' ', '\n'), "", 0);
    assertThat(ReportTest.report(Problem.SWEA_11737, FEW_RUNS, split))
        .containsPattern("Note: .*line end between.*one space");
  }

  /** In quadratic time, each of these would pass the limit. */
  @Tag("slow")
  @Timeout(value = Run.HANG_SECONDS, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @ParameterizedTest
  @ValueSource(strings = {" ", "\n", "1", "#", "1 ", "a", "-", "\r"})
  void anyOutputTakesLinearTime(String piece) throws IOException {
    String noise = String.join("", Collections.nCopies(200_000, piece));
    assertThat(reportOn(Problem.BOJ_15685, it -> noise + it))
        .containsAnyOf("\nNote: ", "\nNarrowed down: ", "No difference");
  }

  @Test
  void timeoutThatDoesNotRepeatIsANoteAndTheSearchGoesOn() throws IOException {
    AtomicInteger runs = new AtomicInteger();
    Outcome stall = new Outcome(Outcome.TIMED_OUT, "", "", 9);
    assertThat(report(Problem.BOJ_5405, it -> runs.incrementAndGet() == 3 ? stall : RIGHT.run(it)))
        .startsWith("No difference. Inputs tried: " + Check.DEFAULT_RUNS + ",")
        .containsPattern("\nNote: .*time limit");
  }

  @Test
  void slowestRunIsNamed() throws IOException {
    Solution right = Learner.right("dragon");
    Solution timed =
        it -> new Outcome(0, right.run(it).out, "", new String(it).split(" 10\n").length / 100.0);
    assertThat(report(Problem.BOJ_15685, timed))
        .containsPattern("\nSlowest run: 0.20 s.* 2 s.*heaviest");
  }

  @Test
  void firstLineSaysIfOnlyDoublesDiffer() throws IOException {
    assertThat(report(Problem.ACWING_98, DOUBLES))
        .containsPattern("^WA \\(wrong answer\\).*doubles.*very probably accepts");
  }

  @Test
  void doublesHideNoFaultThatOnlyALateInputShows() throws IOException {
    AtomicInteger runs = new AtomicInteger();
    int edgeCases = Inputs.of(Problem.ACWING_98, 1).edgeCases().size();
    Outcome crash = new Outcome(1, "", "boom", 0);
    assertThat(
            report(
                Problem.ACWING_98,
                it -> runs.incrementAndGet() < edgeCases + 2 ? DOUBLES.run(it) : crash))
        .startsWith("RE ")
        .doesNotContain("probably accepts");
  }

  @ParameterizedTest
  @CsvSource({"SWEA_11737, '(?m)^', '#1'", "BOJ_5405, '\\s', ''"})
  void answersThatRunTogetherAreNotCalledMissing(Problem problem, String from, String to)
      throws IOException {
    assertThat(reportOn(problem, it -> it.replaceAll(from, to)))
        .contains("a space or a line end")
        .doesNotContain("nothing", "too few");
  }
}
