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
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoldenTest {
  @TempDir Path folder;

  static List<Golden> cases() throws IOException {
    List<Golden> cases = Golden.in(Paths.get("testdata/hilbert"));
    cases.addAll(Golden.in(Paths.get("testdata/dragon")));
    return cases;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void cases(Golden golden) throws IOException {
    String difference = difference(golden);
    if (difference != null) {
      AssertionError failure = new AssertionError(difference);
      // The cause is in the two files, not in any Java frame.
      failure.setStackTrace(new StackTraceElement[0]);
      throw failure;
    }
  }

  private static String difference(Golden golden) throws IOException {
    String solver = golden.name.split("/")[0];
    boolean dragon = solver.equals("dragon");
    String file = "testdata/" + golden.name;
    Run run = Run.solver(solver, new ByteArrayInputStream(golden.input));
    String expected = dragon ? golden.answers : golden.numberedAnswers();
    if (!run.err.isEmpty()) {
      return file + ".in, " + run.err.trim();
    } else if (run.out.equals(expected)) {
      boolean confirmed = Learner.right(solver).run(golden.input).out.equals(golden.answers);
      return confirmed ? null : file + ".out agrees with the solver, but not with the naive one";
    }
    String[] wanted = (expected + "(nothing)").split("\n");
    String[] printed = (run.out + "(nothing)").split("\n");
    int at = 0;
    while (wanted[at].equals(printed[at])) {
      at++;
    }
    Stream<long[]> rows = Learner.rows(solver, golden.input).stream();
    String input =
        (dragon ? rows.limit(20) : rows.skip(at).limit(1))
            .map(row -> Arrays.toString(row).replaceAll("[^\\d ]", ""))
            .collect(Collectors.joining(" / "));
    return String.format(
        "%s.out differs at line %d, for the input %s%n  expected: %s%n  actual:   %s%n"
            + "  java -cp target/classes curves.tool.Cli explain %s \"%1$s.in\"",
        file, at + 1, input, wanted[at], printed[at], dragon ? "boj-15685" : "swea-11737");
  }

  @Test
  void wrongOutIsReportedInFourLines() throws IOException {
    Path cases = Files.createDirectory(folder.resolve("hilbert"));
    Files.write(cases.resolve("a.in"), "2 1 1 2 2 16 1".getBytes(UTF_8));
    Files.write(cases.resolve("a.out"), "10\n31".getBytes(UTF_8));
    assertThat(difference(new Golden(cases, "a")))
        .contains("hilbert/a.out", "line 2", "2 16 1", "#2 31", "#2 30", "explain")
        .hasLineCount(4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"testdata/hilbert", "testdata/dragon"})
  void everyFileHasItsPair(Path cases) {
    assertThat(unpaired(cases)).as("files in %s that lack their .in or .out", cases).isEmpty();
  }

  private static Stream<String> unpaired(Path cases) {
    List<String> files = Arrays.asList(cases.toFile().list((parent, it) -> !it.startsWith(".")));
    return files.stream()
        .filter(
            file -> {
              String name = file.replaceFirst("\\.(in|out)$", "");
              return !files.contains(name + ".in") || !files.contains(name + ".out");
            });
  }

  @ParameterizedTest
  @EnumSource
  void someCaseCatches(Mistake mistake) throws IOException {
    List<Golden> cases = Golden.in(Paths.get("testdata", mistake.solver));
    cases.removeIf(
        it -> Run.solver(mistake.solver, new ByteArrayInputStream(it.input)).status != 0);
    assertThat(Golden.anyCatches(cases, mistake)).as("caught %s", mistake).isTrue();
  }

  @Test
  void emptyFolderFails() {
    assertThatThrownBy(() -> Golden.in(folder)).hasMessageContaining("cases in");
  }

  @ParameterizedTest
  @ValueSource(strings = {"lone.in", "lone.out", "lone.txt"})
  void unpairedFileFails(String file) throws IOException {
    Files.createFile(folder.resolve(file));
    assertThat(unpaired(folder)).containsExactly(file);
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
