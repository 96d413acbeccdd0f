package curves.tool.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import curves.testing.Golden;
import curves.testing.Run;
import curves.testing.Sources;
import curves.tool.mistake.Mistake;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SelfTestTest {
  private static void assertRefused(UnaryOperator<String> solver, int seconds, String name) {
    assertThatIOException()
        .isThrownBy(() -> SelfTest.run(Problem.BOJ_5405, solver, seconds))
        .withMessageContainingAll(
            "solver is wrong", Curve.HILBERT.caseFile(name + ".in"), "mvn test");
  }

  @ParameterizedTest
  @EnumSource
  void casesInTheJarCatch(Mistake mistake) throws IOException {
    List<Golden> cases = new ArrayList<>();
    for (String name : mistake.curve.goldenCases) {
      cases.add(Golden.ofTheJar(mistake.curve, name));
    }
    assertThat(Golden.anyCatches(cases, mistake))
        .as("one of Curve's %s catches %s", cases, mistake)
        .isTrue();
  }

  @Test
  void solverThatIsWrongOnlyAtTheHighestOrderIsRefused() {
    assertRefused(
        it -> Problem.BOJ_5405.answer(it.replace("31 1 ", "31 2 ")), Run.HANG_SECONDS, "order-31");
  }

  @Test
  void solverThatCrashesIsRefused() {
    assertRefused(it -> it.substring(-1), Run.HANG_SECONDS, "sample");
  }

  /** This solver is right but for the wait, so nothing else can get it refused. */
  @Test
  @Timeout(value = Run.HANG_SECONDS, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void solverThatHangsIsRefused() {
    CompletableFuture<Void> testIsOver = new CompletableFuture<>();
    UnaryOperator<String> waiting =
        input -> {
          testIsOver.join();
          return Problem.BOJ_5405.answer(input);
        };
    assertRefused(waiting, 1, "sample");
    testIsOver.complete(null);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"check 15685 -- no-such-program", "generate 15685", "generate 15685 --set SET"})
  void commandStopsAfterAWrongEdit(String args, @TempDir Path folder) throws Exception {
    Path source = Paths.get("src/main/java/curves/dragon/Main.java");
    String edited =
        Sources.read(source).replace("grid.countSquares()", "grid.countSquares() % 1000");
    Run run = cliAfterAnEdit(source, edited, folder, args);
    assertThat(run.assertOneLine(2)).contains("solver is wrong");
    assertThat(run.out).isEmpty();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"dragon/Grid, 15685", "dragon/DragonCurve, 15685", "hilbert/HilbertCurve, 5405"})
  void everyCompoundAssignmentThatLosesItsOperatorIsCaught(
      String name, String problem, @TempDir Path folder) throws Exception {
    Path source = Paths.get("src/main/java/curves", name + ".java");
    String right = Sources.read(source);
    Matcher operator = Pattern.compile("[-+&|^](?== )").matcher(right);
    assertThat(operator.find()).as("a compound assignment in %s", source).isTrue();
    do {
      String before = right.substring(0, operator.start());
      String edited = before + right.substring(operator.end());
      assertThat(cliAfterAnEdit(source, edited, folder, "generate " + problem).err)
          .as("the self-test, with a plain = on line %d of %s", before.split("\n").length, source)
          .contains("solver is wrong");
    } while (operator.find());
  }

  private static Run cliAfterAnEdit(Path source, String edited, Path folder, String args)
      throws Exception {
    Path copy = Files.write(folder.resolve(source.getFileName()), edited.getBytes("UTF-8"));
    Run.javac("-proc:none", "-cp", "target/classes", copy.toString(), "-d", folder.toString())
        .assertPrinted("");
    ProcessBuilder cli =
        Run.builder("-cp", folder + File.pathSeparator + "target/classes", "curves.tool.Cli");
    for (String word : args.split(" ")) {
      cli.command().add(word.replace("SET", folder.resolve("set").toString()));
    }
    return Run.await(cli);
  }
}
