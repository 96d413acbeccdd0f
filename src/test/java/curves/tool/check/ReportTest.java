package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.testing.NaiveHilbert;
import curves.tool.mistake.Mistake;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import curves.tool.trial.Trial;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ReportTest {

  static String report(Problem problem, Solution solution) throws IOException {
    return report(problem, Check.DEFAULT_RUNS, solution);
  }

  static String report(Problem problem, int runs, Solution solution) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(bytes);
    Trial failure = new Check(problem, 42, runs, 1, null, null).run(solution, () -> 0, out, out);
    assertWellFormed(bytes.toString(), failure);
    return bytes.toString();
  }

  static void assertWellFormed(String report, Trial failure) {
    assertThat(failure == null).isEqualTo(report.startsWith("No difference"));
    assertThat(report.split("\n").length).as("lines").isLessThanOrEqualTo(60);
  }

  @Test
  void givesVerdictSeedInputAndBothOutputs() throws IOException {
    assertThat(report(Problem.BOJ_5405, input -> new Outcome(3, "7", "boom\n", 0)))
        .startsWith("RE (runtime error): exit status 3\n")
        .contains("seed 42", "Input:\n1\n1 1 1\n", "Expected:\n0\n", "Actual:\n7\n", ":\nboom\n")
        .doesNotContain("flaky", "Why:");
  }

  @Test
  void explainsTheInputOnlyIfThatFitsOnAScreen() throws IOException {
    assertThat(report(Problem.BOJ_15685, Learner.making(Mistake.LAST_ROW_SKIPPED)))
        .contains("\nWhy:\n", "###")
        .endsWith("Answer: 1\n");
    assertThat(report(Problem.ACWING_98, Learner.making(Mistake.INT_HOUSE_NUMBERS)))
        .doesNotContain("Why:")
        .endsWith(" explain acwing-98 FILE\n");
  }

  @Test
  void withNoDifferenceCountsTheInputs() throws IOException {
    assertThat(report(Problem.BOJ_15685, Learner.right("dragon")))
        .contains("tried: " + Check.DEFAULT_RUNS)
        .doesNotContainIgnoringCase("accepted");
  }

  @Test
  void saysWhenOnlyThePrefixDiffers() throws IOException {
    assertThat(report(Problem.SWEA_11737, Learner.right("hilbert"))).containsPattern("^WA .*#t");
  }

  @Test
  void saysWhenTheProgramIsFlaky() throws IOException {
    AtomicInteger runs = new AtomicInteger();
    Solution right = Learner.right("dragon");
    Solution failsOnce =
        input -> runs.getAndIncrement() == 0 ? new Outcome(1, "", "", 0) : right.run(input);
    assertThat(report(Problem.BOJ_15685, failsOnce)).contains("flaky");
  }

  @Test
  void programsOutputIsCutShortAndCannotSteerTheTerminal() throws IOException {
    String wide = String.join("", Collections.nCopies(500, "\u001B[2J")) + "\n";
    String noise = "first\n" + String.join("", Collections.nCopies(500, wide)) + "last";
    assertThat(report(Problem.BOJ_5405, input -> new Outcome(3, noise, noise, 0)))
        .contains("Actual:\nfirst\n\\u001b[2J", "\\u001b[2J\nlast\n")
        .doesNotContain("\u001B")
        .hasSizeLessThan(10_000);
  }

  @Test
  void quickProgramGetsMoreOfTheSameInputsUnlessTheRunsAreGiven() throws IOException {
    List<String> exact = inputsGiven(60, 1);
    assertThat(exact).hasSize(60);
    assertThat(inputsGiven(Check.AUTOMATIC, 1000)).hasSize(Check.DEFAULT_RUNS);
    assertThat(inputsGiven(Check.AUTOMATIC, 40))
        .hasSize(75)
        .startsWith(exact.toArray(new String[0]));
  }

  private static List<String> inputsGiven(int runs, long millisPerRun) throws IOException {
    List<String> inputs = new ArrayList<>();
    Solution logging =
        input -> {
          inputs.add(new String(input));
          return Learner.right("dragon").run(input);
        };
    PrintStream sink = new PrintStream(new ByteArrayOutputStream());
    new Check(Problem.BOJ_15685, 1, runs, 1, null, null)
        .run(logging, () -> inputs.size() * millisPerRun * 1_000_000, sink, sink);
    return inputs;
  }

  @Test
  void saysWhichSampleFailedAndThatTheInputIsSmaller() throws IOException {
    assertThat(report(Problem.BOJ_15685, Learner.making(Mistake.START_NOT_MARKED)))
        .containsPattern(
            "^WA .*\nLikely cause: .*\n.*\"official sample \\d\".* smaller .*\n\nInput:");
  }

  @Test
  void inputThatCannotShrinkShowsTheFirstCaseThatDiffers() throws IOException {
    Solution wrongOnlyWhenFull =
        input -> {
          long[] answers =
              Learner.rows("hilbert", input).stream().mapToLong(NaiveHilbert::answer).toArray();
          if (answers.length == 1000) {
            answers[536] = -7;
          }
          return Learner.printing(answers);
        };
    assertThat(report(Problem.BOJ_5405, wrongOnlyWhenFull))
        .contains("case 537 of 1000", "--save", "Actual:\n-7\n")
        .doesNotContain("Likely cause");
  }
}
