package curves.tool.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import curves.testing.Golden;
import curves.testing.Judge;
import curves.testing.Run;
import curves.testing.ShortClassFailure;
import curves.testing.Slips;
import curves.tool.problem.Input;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The quick tests ask only what a judge asks. Whatever else we want is a standard of ours. */
class ShortSubmissionTest {
  /** What fits a screen. */
  private static final int MAX_LINES = 85;

  @TempDir static Path folder;

  @BeforeAll
  static void compileEachAlone() throws IOException {
    for (Problem problem : Problem.values()) {
      try {
        Bundler.writeShort(problem, folder);
      } catch (SourceException refusal) {
        fail(refusal.getMessage() + ".\n" + ShortClassFailure.USE_CHECK);
      }
      submission(problem).compileAlone();
    }
  }

  private static Submission submission(Problem problem) throws IOException {
    return new Submission(problem, folder);
  }

  @ParameterizedTest
  @EnumSource
  void obeysTheJudgesRules(Problem problem) throws IOException {
    submission(problem).assertObeysTheJudgesRules();
  }

  @Tag("standards")
  @ParameterizedTest
  @EnumSource
  void fitsAScreenAndIsQuickToStart(Problem problem) throws IOException {
    submission(problem).assertMeetsOurStandards();
    String file = ShortClassFailure.fileOf(problem.curve);
    int lines = submission(problem).text.split("\n").length;
    assertThat(lines)
        .withFailMessage(
            "%s gives a submission of %d lines. Shorten it, or raise MAX_LINES in ShortSubmissionTest.",
            file, lines)
        .isLessThanOrEqualTo(MAX_LINES);
    assertThat(submission(problem).source.getParent().toFile().list())
        .withFailMessage(
            "%s needs more than one class. Use static methods, or allow that in ShortSubmissionTest.",
            file)
        .containsExactlyInAnyOrder(problem.className + ".java", problem.className + ".class");
  }

  @Test
  @Tag("standards")
  void hilbertFilesDifferOnlyInHeaderClassAndPrefix() throws IOException {
    String swea = body(Problem.SWEA_11737).replaceFirst(".*append\\('#'\\).*\n", "");
    assertThat(body(Problem.ACWING_98)).isEqualTo(body(Problem.BOJ_5405)).isEqualTo(swea);
  }

  private static String body(Problem problem) throws IOException {
    return submission(problem).text.split("\n\n", 2)[1].replace("Solution", "Main");
  }

  @Test
  @Tag("java5")
  void hilbertIsJava5ForPoj(@TempDir Path own) throws IOException {
    assumeTrue(Submission.JDK == 8, "only JDK 8 still knows -source 5");
    Bundler.writeShort(Problem.BOJ_5405, own);
    new Submission(Problem.BOJ_5405, own).compileAloneFor("5");
  }

  @ParameterizedTest
  @EnumSource
  void answersTheSample(Problem problem) throws Exception {
    Submission submission = submission(problem);
    Golden sample = submission.sample();
    submission
        .judge()
        .assertAnswers(Judge.input(problem, sample), submission.expected(sample), "the sample");
  }

  @ParameterizedTest
  @EnumSource
  void equalsTheSolverOnEveryEdgeCase(Problem problem) throws Exception {
    Judge judge = submission(problem).judge();
    for (Input input : Inputs.of(problem, 1).edgeCases()) {
      judge.assertAnswers(input.text(), problem.answer(input), "the solver");
    }
  }

  @Tag("standards")
  @ParameterizedTest
  @EnumSource
  void printsNothingButTheAnswersAndNeedsLittleMemory(Problem problem) throws Exception {
    Submission submission = submission(problem);
    for (Input input : Inputs.of(problem, 1).edgeCases()) {
      submission.inLittleMemory(input.bytes()).assertAnswered(input.text(), problem.answer(input));
    }
  }

  @Tag("standards")
  @ParameterizedTest
  @EnumSource(names = {"SWEA_11737", "BOJ_15685"})
  void slipOfTheHandNeverGivesAWrongAnswer(Problem problem) throws Exception {
    new Slips(problem.curve.folder)
        .assertNoWrongAnswer(submission(problem).judge()::runAsPrinted, 100);
  }

  @Tag("standards")
  @ParameterizedTest
  @EnumSource
  void answersThoughMoreRowsFollow(Problem problem) throws Exception {
    Submission submission = submission(problem);
    submission
        .judge()
        .runAsPrinted(submission.sampleAndOneMoreRow())
        .assertPrinted(submission.expected(submission.sample()));
  }

  @Tag("standards")
  @ParameterizedTest
  @CsvSource({"BOJ_5405, 2 16 1, 30", "BOJ_15685, 5 5 0 2, 1"})
  void readsAFileAsPeopleSaveIt(Problem problem, String row, String answer) throws Exception {
    String spaced = row.replaceFirst(" ", "\u00A0").replaceFirst(" ", "\t");
    String text = "\uFEFF# 1 2\r\n\r\n 1\u3000\r\n \r\n" + spaced + " # -7\r\n\u001A";
    Judge judge = submission(problem).judge();
    judge.runAsPrinted(text.getBytes(UTF_8)).assertPrinted(answer + "\n");
    judge
        .runAsPrinted(("1\n" + row.replace(' ', '\u3000') + "\u001A").getBytes(UTF_8))
        .assertPrinted(answer + "\n");
  }

  @Tag("standards")
  @ParameterizedTest
  @CsvSource({
    "BOJ_5405, 2000000000~1 1",
    "BOJ_5405, 2~1 1 2~2 1 17",
    "BOJ_5405, -2~1 1 2",
    "BOJ_5405, 1~1 1 2 1 1 2",
    "BOJ_5405, 1~5~1 1 2",
    "BOJ_5405, 1~2 0 1",
    "BOJ_5405, 1~2 -16 1",
    "BOJ_5405, 1~32 1 9000000000000000000",
    "BOJ_15685, 2000000000~1 1",
    "BOJ_15685, -2~5 5 0 2",
    "BOJ_15685, 1~5 5 0 2 5 5 0 2",
    "BOJ_15685, 1~5~5 5 0 2",
    "BOJ_15685, 1~5 5 -4 2",
    "BOJ_15685, 1~5 5 0 -1",
    "BOJ_15685, 1~5 5 4 2",
    "BOJ_15685, 1~5 5 0 32",
    "BOJ_15685, 1~5 0 1 0"
  })
  void stopsWithNoAnswerOnBadInput(Problem problem, String input) throws Exception {
    Run run = submission(problem).judge().runAsPrinted(input.replace('~', '\n').getBytes(UTF_8));
    assertThat(run.status).isOne();
    assertThat(run.out).isEmpty();
  }
}
