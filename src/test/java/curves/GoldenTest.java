package curves;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import curves.testing.Golden;
import curves.testing.Learner;
import curves.testing.Run;
import curves.tool.mistake.Mistake;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenTest {
  @TempDir Path folder;

  static List<Golden> hilbert() throws IOException {
    return Golden.of("hilbert");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void hilbert(Golden golden) {
    Run run = Run.solver("hilbert", new ByteArrayInputStream(golden.input));
    assertThat(run.out).as("%s %s", golden, run.err).isEqualTo(golden.numberedAnswers());
    assertThat(run.err).as(golden.name).isEmpty();
  }

  static List<Golden> dragon() throws IOException {
    return Golden.of("dragon");
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void dragon(Golden golden) {
    Run run = Run.solver("dragon", new ByteArrayInputStream(golden.input));
    assertThat(run.out + run.err).as(golden.name).isEqualTo(golden.answers);
  }

  @ParameterizedTest
  @EnumSource
  void someCaseCatches(Mistake mistake) throws IOException {
    assertThat(Golden.anyCatches(Golden.of(mistake.solver), mistake))
        .as("caught %s", mistake)
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hilbert", "dragon"})
  void naiveSolverPassesEveryCase(String solver) throws IOException {
    for (Golden golden : Golden.of(solver)) {
      assertThat(Learner.right(solver).run(golden.input).out)
          .as(golden.name)
          .isEqualTo(golden.answers);
    }
  }

  @Test
  void emptyFolderFails() {
    assertThatThrownBy(() -> Golden.in(folder)).hasMessageContaining("cases in");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lone.in", "lone.out", "lone.txt"})
  void unpairedFileFails(String file) throws IOException {
    Files.createFile(folder.resolve(file));
    assertThatThrownBy(() -> Golden.in(folder)).hasMessageContaining("the pair of " + file);
  }

  @Test
  void outIsReadHoweverItWasSaved() throws IOException {
    Files.createFile(folder.resolve("case.in"));
    for (String text : new String[] {"\uFEFF#1 10\r\n#2 30", "\uFEFF10 \r\n30\r\n"}) {
      for (byte[] saved : new byte[][] {text.getBytes(UTF_8), text.getBytes(UTF_16LE)}) {
        Files.write(folder.resolve("case.out"), saved);
        assertThat(Golden.in(folder).get(0).answers).isEqualTo("10\n30\n");
        assertThat(Golden.in(folder).get(0).numberedAnswers()).isEqualTo("#1 10\n#2 30\n");
      }
    }
  }
}
