package curves;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.function.UnaryOperator.identity;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.fail;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import curves.testing.CaseFolder;
import curves.testing.Golden;
import curves.testing.Judge;
import curves.testing.Learner;
import curves.testing.Run;
import curves.testing.ShortClassFailure;
import curves.tool.problem.Curve;
import curves.tool.problem.Problem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each case through the solver, the short class and the naive solver. */
class GoldenTest {
  @TempDir Path folder;

  /** The jar's cases run too: its self-test sends the user here, and testdata/ may lack them. */
  static List<Golden> cases() throws IOException {
    List<Golden> cases = new ArrayList<>();
    for (Curve curve : Curve.values()) {
      cases.addAll(Golden.all(curve));
    }
    return cases;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void cases(Golden golden) throws Exception {
    String solver = solverOf(golden);
    assertPrints(
        golden,
        "curves." + solver + ".Main",
        () -> Run.solver(solver, new ByteArrayInputStream(golden.input)));

    // No judge sends a count of 0.
    if (!Learner.rows(solver, golden.input).isEmpty()) {
      String input = Judge.input(problemOf(golden), golden);
      judgeOfShortClass(golden).assertAnswers(input, expected(golden), golden.outFile.toString());
    }

    assertThat(Learner.right(solver).run(golden.input).out.equals(golden.answers))
        .withFailMessage("the .out agrees with the solvers, but not with the naive one")
        .isTrue();
  }

  @Tag("standards")
  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void shortClassPrintsNothingMoreAndMisreadsNoSavedFile(Golden golden) throws IOException {
    Judge judge = judgeOfShortClass(golden);
    byte[] clean = Judge.input(problemOf(golden), golden).getBytes(UTF_8);
    assertPrints(golden, shortClass(golden), () -> judge.runAsPrinted(clean));
    assertPrints(
        golden,
        shortClass(golden) + ", on the file as it was saved,",
        () -> {
          Run run = judge.runAsPrinted(golden.input);
          boolean refused = run.status != 0 && run.out.isEmpty();
          return refused ? judge.runAsPrinted(clean) : run;
        });
  }

  private static String solverOf(Golden golden) {
    return golden.name.split("/")[0];
  }

  /** The judge whose form of output the solver and the short class print. */
  private static Problem problemOf(Golden golden) {
    return solverOf(golden).equals("dragon") ? Problem.BOJ_15685 : Problem.SWEA_11737;
  }

  private static String shortClass(Golden golden) {
    return "curves.exam." + problemOf(golden).curve.shortSubmission;
  }

  private static Judge judgeOfShortClass(Golden golden) throws IOException {
    return new Judge(
        problemOf(golden), Paths.get("target/classes"), shortClass(golden), identity());
  }

  private static String expected(Golden golden) {
    return problemOf(golden).numbered ? golden.numberedAnswers : golden.answers;
  }

  private static void assertPrints(Golden golden, String program, ThrowingSupplier<Run> run) {
    String[] wanted = (expected(golden) + "(nothing)").split("\n");
    String[] printed = (outputOf(run, golden) + "(nothing)").split("\n");
    for (int line = 0; line < wanted.length; line++) {
      if (!wanted[line].equals(printed[line])) {
        String actual = ShortClassFailure.visible(printed[line]);
        fail(
            "%s differs from %s at line %d, for the input %s%n  expected: %s%n  actual:   %s",
            program, golden.outFile, line + 1, inputFor(golden, line), wanted[line], actual);
      }
    }
  }

  /** An error, a crash or a hang is one more line of output. */
  private static String outputOf(ThrowingSupplier<Run> program, Golden golden) {
    Duration limit = Duration.ofSeconds(Judge.HANG_SECONDS + (golden.input.length >> 20));
    try {
      Run run = assertTimeoutPreemptively(limit, program);
      return run.out + run.err;
    } catch (AssertionError hang) {
      return hang.getMessage() + "\n";
    } catch (RuntimeException | Error crash) {
      Throwable cause = crash.getCause() == null ? crash : crash.getCause();
      Stream<StackTraceElement> frames = Stream.of(cause.getStackTrace());
      return cause + frames.limit(1).map(frame -> " at " + frame).collect(joining()) + "\n";
    }
  }

  /** Takes it from the file and not through our reader, which may be what is broken. */
  private static String inputFor(Golden golden, int answer) {
    String text = new String(golden.input, UTF_8).trim();
    String[] numbers = text.split("\\s+");
    boolean hasThatCase = text.matches("[\\d\\s]+") && numbers.length > 3 * answer + 3;
    if (golden.name.startsWith("hilbert") && hasThatCase) {
      return String.join(" ", Arrays.copyOfRange(numbers, 3 * answer + 1, 3 * answer + 4));
    }
    return text.replaceAll("[\r\n]+", " / ");
  }

  @Test
  void wrongOutIsReportedInThreeLines() throws IOException {
    Golden golden = twoCasesWith("10\n31".getBytes(UTF_8));
    assertThatThrownBy(() -> cases(golden))
        .message()
        .contains(golden.outFile.toString(), "line 2", "2 16 1", "#2 31", "#2 30")
        .hasLineCount(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"testdata/hilbert", "testdata/dragon"})
  void everyFileHasItsPair(Path cases) throws IOException {
    assertThat(new CaseFolder(cases).unpaired())
        .as("files in %s that lack their .in or .out", cases)
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"testdata/hilbert", "testdata/dragon"})
  void everyCaseOfTheUserRuns(Path cases) throws IOException {
    List<Path> running = cases().stream().map(it -> it.outFile).collect(toList());
    for (String name : new CaseFolder(cases).cases()) {
      assertThat(running).as("the cases that run").contains(cases.resolve(name + ".out"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "#1 10\r\n#2 30",
        "10 \r\n30\r\n",
        "10\n\n30\n\n",
        "  10\n\t30\n",
        "#1\u00A010\u00A0\n\u3000#2  30\n",
        "10\n30\n\u001A",
        "10 30",
        "# 1: 10\n#2\n30"
      })
  void outIsReadHoweverItWasSaved(String text) throws IOException {
    for (Charset encoding : Arrays.asList(UTF_8, UTF_16LE)) {
      Golden golden = twoCasesWith(("\uFEFF" + text).getBytes(encoding));
      assertThat(golden.answers).isEqualTo("10\n30\n");
      assertThat(golden.numberedAnswers).isEqualTo("#1 10\n#2 30\n");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "10\n\n", "10\n3 0", "10\n30\n50", "#1 10\n#3 30", "10\n #1 30", "#1\n#2 30"})
  void outWithAWrongAnswerOrLabelFails(String text) throws IOException {
    Golden golden = twoCasesWith(text.getBytes(UTF_8));
    assertThatThrownBy(() -> cases(golden)).hasMessageContaining("differs from " + golden.outFile);
  }

  /** The right answers are 10 and 30. */
  private Golden twoCasesWith(byte[] out) throws IOException {
    Path cases = Files.createDirectories(folder.resolve("hilbert"));
    Files.write(cases.resolve("a.in"), "2 1 1 2 2 16 1".getBytes(UTF_8));
    Files.write(cases.resolve("a.out"), out);
    return new Golden(cases, "a");
  }
}
