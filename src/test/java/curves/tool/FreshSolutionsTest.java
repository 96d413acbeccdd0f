package curves.tool;

import static curves.tool.CliTest.cli;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.testing.Sources;
import curves.tool.mistake.Mistake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Check with its defaults on whole programs in four languages. It takes minutes, so CI runs it. */
@Tag("slow")
class FreshSolutionsTest {
  private static final Path SOLUTIONS = Paths.get("src/test/resources/solutions");

  @TempDir Path folder;

  static Stream<String> checkSays() throws IOException {
    return Arrays.stream(Sources.read(SOLUTIONS.resolve("faults.txt")).split("\n"))
        .filter(it -> !it.isEmpty() && !it.startsWith("#"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource
  void checkSays(String line) throws IOException {
    String[] fields = line.split(" \\| ");
    String source = Sources.read(SOLUTIONS.resolve(fields[2]));
    for (int i = 3; i < fields.length; i++) {
      String[] edit = fields[i].split(" => ");
      assertThat(source.contains(edit[0])).as("%s holds %s", fields[2], edit[0]).isTrue();
      source = source.replace(edit[0], edit[1]);
    }
    Path file = Files.write(folder.resolve(fields[2]), source.getBytes(UTF_8));
    Run run = cli("", "check", fields[1], file.toString()).assumeToolFound();
    String[] report = run.out.split("\n");

    assertThat(run.status)
        .as("%s%n%s%s", line, report[0], run.err)
        .isEqualTo(fields[0].equals("RIGHT") ? 0 : 1);
    assertThat(report.length).as(line).isLessThanOrEqualTo(60);
    if (fields[0].equals("RIGHT")) {
      assertThat(report).as(line).hasSize(2);
    } else if (fields[0].equals("UNLISTED")) {
      assertThat(report[1]).as(line).doesNotStartWith("Likely cause:");
    } else {
      Mistake mistake = Mistake.valueOf(fields[0]);
      // Only Java says which index it was, so elsewhere the two crashes can look the same.
      EnumSet<Mistake> crashes = EnumSet.of(Mistake.ARRAY_OF_100, Mistake.LOOP_READS_INDEX_101);
      boolean mayShare = crashes.contains(mistake) && !fields[2].endsWith(".java");
      assertThat(report[1])
          .as(line)
          .isIn(
              "Likely cause: " + Mistake.hint(EnumSet.of(mistake)),
              "Likely cause: " + Mistake.hint(mayShare ? crashes : EnumSet.of(mistake)));
    }
  }
}
