package curves.tool.bundle;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import curves.testing.Golden;
import curves.testing.Run;
import curves.testing.Slips;
import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The full submissions. */
class SubmissionTest {
  @TempDir static Path folder;

  @BeforeAll
  static void compileEachAlone() throws IOException {
    for (Problem problem : Problem.values()) {
      Bundler.write(problem, folder);
      new Submission(problem, folder).compileAlone();
    }
  }

  private static Path source(Problem problem) throws IOException {
    return new Submission(problem, folder).source;
  }

  private static Run judge(Problem problem, byte[] input) throws Exception {
    return new Submission(problem, folder).inLittleMemory(input);
  }

  @ParameterizedTest
  @EnumSource
  void obeysTheJudgesRules(Problem problem) throws IOException {
    new Submission(problem, folder).assertObeysTheJudgesRules();
  }

  @Tag("standards")
  @ParameterizedTest
  @EnumSource
  void isSmallAndQuickToStart(Problem problem) throws IOException {
    Submission submission = new Submission(problem, folder);
    submission.assertMeetsOurStandards();
    assertThat(submission.text.length())
        .as(
            "bytes in %s. Shorten the files in src/main/java/curves/%s or io; a Korean letter takes 6",
            problem, problem.curve.folder)
        .isLessThan(50_000);
  }

  @Test
  @Tag("standards")
  void headerTellsTheSolutionFromTheReader() throws IOException {
    String[] header = new Submission(Problem.BOJ_15685, folder).text.split("\n\n")[0].split("\n");
    assertThat(header[2]).contains("Main", "DragonCurve", "Grid").doesNotContain("CaseReader");
    assertThat(header[3]).contains("CaseReader").doesNotContain("Grid");
  }

  @ParameterizedTest
  @EnumSource
  void answersEveryGoldenCaseAndTheSampleAsAProcess(Problem problem) throws Exception {
    Submission submission = new Submission(problem, folder);
    for (Golden golden : Golden.all(problem.curve)) {
      submission.inProcess(golden.input).assertPrinted(submission.expected(golden));
    }
    Golden sample = submission.sample();
    submission.inLittleMemory(sample.input).assertPrinted(submission.expected(sample));
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(names = {"SWEA_11737", "BOJ_15685"})
  void slipOfTheHandNeverGivesAWrongAnswer(Problem problem) throws Exception {
    new Slips(problem.curve.folder)
        .assertNoWrongAnswer(new Submission(problem, folder)::inProcess, 100);
  }

  @ParameterizedTest
  @EnumSource
  void answersThoughMoreRowsFollow(Problem problem) throws Exception {
    Submission submission = new Submission(problem, folder);
    Run run = submission.inProcess(submission.sampleAndOneMoreRow());
    assertThat(run.out).isEqualTo(submission.expected(submission.sample()));
    assertThat(run.status).isZero();
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void answersEveryGoldenCaseInAJudgesMemory(Problem problem) throws Exception {
    Submission submission = new Submission(problem, folder);
    for (Golden golden : Golden.all(problem.curve)) {
      submission.inLittleMemory(golden.input).assertPrinted(submission.expected(golden));
    }
  }

  @ParameterizedTest
  @EnumSource
  @Tag("slow")
  void refusesBadInputInOneLine(Problem problem) throws Exception {
    assertThat(judge(problem, "1\n1.5\n".getBytes()).assertOneLine(1))
        .matches("line 2: .*, found \"1.5\"");
  }

  /** Judges compile for their own JDK, where one "+" on strings adds a third to start-up. */
  @Tag("standards")
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "SWEA_11737, '2\r\n1 1 2\r\n1 1 3', Solution HilbertCurve CaseReader AnswerWriter",
    "BOJ_15685, '1\n5 5 0 2\n', Main DragonCurve Grid CaseReader"
  })
  void cleanRunLoadsOnlyTheseClassesAndNoMachineryForStrings(
      Problem problem, String input, String names) throws Exception {
    Path classes = source(problem).getParent();
    Run run =
        Run.jvm(input.getBytes(), "-verbose:class", "-cp", classes.toString(), problem.className);
    List<String> loaded =
        Arrays.stream(classes.toFile().list())
            .map(file -> file.replace(".class", ""))
            .filter(name -> run.out.contains(" " + name + " "))
            .collect(toList());
    List<String> wanted = Arrays.asList(names.split(" "));
    for (String name : loaded) {
      if (!wanted.contains(name)) {
        // An anonymous class, such as Grid$1, goes by the class around it.
        String declared = name.replaceAll("\\$\\d+|.*\\$(?=\\D)", "");
        Submission.blame(
            "class " + declared + " {",
            "A clean run loads "
                + name
                + ", which adds to start-up. Do without it, or list it in SubmissionTest.java");
      }
    }
    assertThat(loaded)
        .as(
            "our classes in a clean run. If you removed one, remove it from SubmissionTest.java too")
        .containsExactlyInAnyOrderElementsOf(wanted);
    assertThat(run.out.contains("LambdaForm$MH/"))
        .withFailMessage(
            "A clean run of %s joins strings with \"+\", which is slow to set up.%n"
                + "Use concat or a StringBuilder in your edit of src/main/java/curves/%s or io.",
            problem, problem.curve.folder)
        .isFalse();
  }

  @Test
  @Tag("slow")
  void runsStraightFromSource() throws Exception {
    assumeTrue(Submission.JDK >= 11, "only JDK 11 and later run a source file");
    Run run = Run.jvm("2\n1 1 2\n0".getBytes(), source(Problem.BOJ_5405).toString());
    assertThat(run.out).isEqualTo("10\n");
    assertThat(run.assertOneLine(1)).startsWith("line 3: ");
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void fullAndShortFilesAreJava8(Problem problem, @TempDir Path own) throws IOException {
    Bundler.write(problem, own);
    new Submission(problem, own).compileAloneFor("8");
    Bundler.writeShort(problem, own);
    new Submission(problem, own).compileAloneFor("8");
  }
}
