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
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SelfTestTest {
  private static void assertRefused(UnaryOperator<String> solver, int seconds, String name) {
    assertThatIOException()
        .isThrownBy(() -> SelfTest.run(Problem.BOJ_5405, solver, seconds))
        .withMessageContainingAll("solver is wrong", "testdata/hilbert/" + name, "mvn test");
  }

  @ParameterizedTest
  @EnumSource
  void casesInTheJarCatch(Mistake mistake) throws IOException {
    List<Golden> cases = new ArrayList<>();
    for (String name : mistake.curve.goldenCases) {
      cases.add(new Golden(Paths.get("testdata", mistake.curve.folder), name));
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

  @Test
  void solverThatHangsIsRefused() {
    Semaphore testIsOver = new Semaphore(0);
    UnaryOperator<String> waiting =
        input -> {
          testIsOver.acquireUninterruptibly();
          return input;
        };
    assertRefused(waiting, 0, "sample");
    testIsOver.release();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"check 15685 -- no-such-program", "generate 15685", "generate 15685 --set SET"})
  void commandStopsAfterAWrongEdit(String args, @TempDir Path folder) throws Exception {
    String edited =
        Sources.read(Paths.get("src/main/java/curves/dragon/Main.java"))
            .replace("grid.countSquares()", "grid.countSquares() % 1000");
    Path source = Files.write(folder.resolve("Main.java"), edited.getBytes("UTF-8"));
    Run.javac("-proc:none", "-cp", "target/classes", source.toString(), "-d", folder.toString())
        .assertPrinted("");
    ProcessBuilder cli =
        Run.builder("-cp", folder + File.pathSeparator + "target/classes", "curves.tool.Cli");
    for (String word : args.split(" ")) {
      cli.command().add(word.replace("SET", folder.resolve("set").toString()));
    }
    Run run = Run.await(cli.start());
    assertThat(run.assertOneLine(2)).contains("solver is wrong");
    assertThat(run.out).isEmpty();
  }
}
