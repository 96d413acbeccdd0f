package curves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Golden;
import curves.testing.InProcess;
import curves.testing.Learner;
import curves.testing.NaiveHilbert;
import curves.testing.Run;
import curves.testing.Sources;
import curves.tool.bundle.Bundler;
import curves.tool.explain.Explanation;
import curves.tool.mistake.Mistake;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("standards")
class DocsTest {
  private static String read(String file) throws IOException {
    return Sources.read(Paths.get(file));
  }

  private static String bareCode(String java) {
    return Sources.withoutComments(java).replaceAll("\\s+", "");
  }

  @ParameterizedTest
  @CsvSource({"hilbert, ShortHilbert", "dragon, ShortDragon"})
  void codeIsFromTheShortSubmission(String page, String name) throws IOException {
    Matcher code = Pattern.compile("(?s)```java\n(.*?)```").matcher(read("docs/" + page + ".md"));
    assertThat(code.find()).as("code in docs/%s.md", page).isTrue();
    assertThat(bareCode(read("src/main/java/curves/exam/" + name + ".java")))
        .withFailMessage("The code in docs/%s.md is stale. Copy it from %s.java.", page, name)
        .contains(bareCode(code.group(1)));
  }

  @Test
  void recursionPutsEachHouseWhereTheNaiveSolverHasIt(@TempDir Path folder) throws Exception {
    Matcher code =
        Pattern.compile("(?s)```java\n([^`]*locate\\(order - 1[^`]*)```")
            .matcher(read("docs/hilbert.md"));
    assertThat(code.find()).as("a recursive locate() in docs/hilbert.md").isTrue();
    String java = "public class Page { public " + code.group(1) + "}";
    Path source = Files.write(folder.resolve("Page.java"), java.getBytes(UTF_8));
    Run.javac("-proc:none", source.toString()).assertPrinted("");

    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      Method locate = loader.loadClass("Page").getMethod("locate", int.class, long.class);
      Random random = new Random(5405);
      for (int i = 0; i < 1000; i++) {
        int order = 1 + i % 31;
        long x = random.nextLong() >>> (64 - order);
        long y = random.nextLong() >>> (64 - order);
        long house = NaiveHilbert.house(order, x, y);
        assertThat((long[]) locate.invoke(null, order, house - 1))
            .as("the recursion in docs/hilbert.md, for house %d of order %d", house, order)
            .containsExactly(x, y);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BOJ_5405", "BOJ_15685"})
  void pictureIsWhatExplainDraws(Problem problem) throws IOException {
    String stem = "docs/" + problem.curve.folder;
    InputStream input = new ByteArrayInputStream(read(stem + ".in").getBytes(UTF_8));
    assertThat(read(stem + ".svg"))
        .withFailMessage(
            "Stale picture. Run: java -cp target/classes curves.tool.Cli explain %s %s.in --svg %s.svg",
            problem, stem, stem)
        .isEqualTo(Explanation.read(problem, input, System.err).svg());
  }

  @Test
  void stepsAreWhatExplainPrints() throws IOException {
    InputStream input = new ByteArrayInputStream("1 3 48 1".getBytes(UTF_8));
    String steps = Explanation.read(Problem.SWEA_11737, input, System.err).text().split("\n\n")[2];
    assertThat(read("docs/hilbert.md"))
        .withFailMessage("docs/hilbert.md should show:%n%s", steps)
        .contains(steps);
  }

  @ParameterizedTest
  @EnumSource(names = {"SWEA_11737", "BOJ_15685"})
  void fileToPasteIsWhatBundleWrites(Problem problem, @TempDir Path folder) throws IOException {
    Bundler.writeShort(problem, folder);
    Path kept = Bundler.file(problem, Paths.get("docs/paste"));
    assertThat(Sources.read(kept))
        .withFailMessage(
            "%s is stale. Run \"mvn -q package -DskipTests\", and copy %s over it.",
            kept, Bundler.file(problem, Paths.get("target/short")))
        .isEqualTo(Sources.read(Bundler.file(problem, folder)));
  }

  @ParameterizedTest
  @EnumSource
  void tableHasAnInputThatShows(Mistake mistake) throws IOException {
    String page = "docs/" + mistake.curve.folder + ".md";
    String label = mistake.name().replace('_', ' ');
    Matcher row = Pattern.compile("(?im)^\\| *" + label + "\\b.*?`(.*)`(.*)").matcher(read(page));
    assertThat(row.find()).as("a row for %s in %s", label, page).isTrue();

    byte[] input = row.group(1).replace('/', '\n').getBytes(UTF_8);
    String right = cell(Learner.right(mistake.curve.folder).run(input));
    String wrong = cell(Learner.making(mistake).run(input));
    boolean samplesCatchIt = false;
    for (String sample : mistake.curve.samples) {
      samplesCatchIt |= Golden.ofTheJar(mistake.curve, sample).catches(mistake);
    }
    assertThat(wrong).isNotEqualTo(right);
    assertThat(row.group(2).replaceAll(" *\\| *", "|"))
        .as("the row for %s in %s", label, page)
        .isEqualTo("|%s|%s|%s|", right, wrong, samplesCatchIt ? "yes" : "no");
  }

  private static String cell(Outcome outcome) {
    return outcome.status == 0 ? outcome.out.trim().replace("\n", " / ") : "a crash";
  }

  @Test
  void exampleCompilesAsPastedAndPrintsWhatThePageSays(@TempDir Path folder) throws IOException {
    Matcher page =
        Pattern.compile("(?s)```java\n(.*?)```.*?```text\n(.*?)```")
            .matcher(read("docs/layout.md"));
    assertThat(page.find()).as("a program and its output in docs/layout.md").isTrue();
    Path source = Files.write(folder.resolve("Example.java"), page.group(1).getBytes(UTF_8));
    Run.javac("-proc:none", "-cp", "target/classes", source.toString()).assertPrinted("");
    InProcess.main(folder, "Example", new byte[0]).assertPrintedLines(page.group(2));
  }
}
