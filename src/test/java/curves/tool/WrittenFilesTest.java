package curves.tool;

import static curves.tool.CliTest.cli;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.testing.Sources;
import curves.tool.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files that bundle and explain write, and those that they must leave alone. */
class WrittenFilesTest {
  @TempDir Path folder;

  private static void bundle(String... args) {
    Run run = cli("", Stream.concat(Stream.of("bundle"), Stream.of(args)).toArray(String[]::new));
    assertThat(run.status).as(run.err).isZero();
    assertThat(run.out).isEmpty();
    assertThat(run.err)
        .as("the files written")
        .hasLineCount(Problem.values().length)
        .contains(args[args.length - 1], "Solution.java");
  }

  @Test
  void explainReplacesAPictureButNoOtherFile() throws IOException {
    Path picture = Files.createFile(folder.resolve("a.svg"));
    assertThat(cli("1 1 1 2", "explain", "boj-5405", "--svg", picture.toString()).out)
        .endsWith("Answer: 10\n");
    assertThat(picture).content().startsWith("<svg ");

    Path mine = Files.write(folder.resolve("mine.in"), "1 1 1 2".getBytes());
    assertThat(
            cli("1 1 1 2", "explain", "boj-5405", "--svg", mine.toString())
                .assertOneLineInAnyScript(2))
        .contains("would replace");
    assertThat(mine).hasContent("1 1 1 2");
  }

  @Test
  void pictureNeverReplacesItsInputHoweverThatIsGiven() throws IOException {
    String file = Files.write(folder.resolve("in.svg"), "1 1 1 2".getBytes()).toString();
    cli("", "explain", "boj-5405", file, "--svg", file).assertOneLineInAnyScript(2);
    cli("1 1 1 2", "explain", "boj-5405", "--svg", file).assertOneLineInAnyScript(2);
    assertThat(folder.resolve("in.svg")).hasContent("1 1 1 2");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a link needs special rights there")
  void pictureNeverGoesThroughALink() throws IOException {
    Path mine = Files.write(folder.resolve("notes"), "mine".getBytes());
    Path link = Files.createSymbolicLink(folder.resolve("x.svg"), mine);
    cli("1 1 1 2", "explain", "boj-5405", "--svg", link.toString()).assertOneLineInAnyScript(2);
    assertThat(mine).hasContent("mine");
  }

  @Test
  void pictureGetsItsFolderAndAWarningIfItIsCalledPng() {
    Path png = folder.resolve("new/why.png");
    assertThat(
            cli("1 1 1 2", "explain", "5405", "--svg", png.toString()).assertOneLineInAnyScript(0))
        .contains("holds SVG");
    assertThat(png).content().startsWith("<svg ");
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "it needs ulimit")
  @Tag("slow")
  void failedWriteNamesTheFileAndLeavesTheOldOneWhole() throws Exception {
    Path old = Files.write(folder.resolve("a.svg"), "<svg/>".getBytes());
    ProcessBuilder explain =
        Run.builder(
            "-XX:-UsePerfData",
            "curves.tool.Cli",
            "explain",
            "5405",
            "docs/hilbert.in",
            "--svg",
            "" + old);
    explain.command().addAll(0, Arrays.asList("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"));
    assertThat(Run.await(explain).assertOneLineInAnyScript(2)).contains("cannot write", "a.svg");
    assertThat(old).hasContent("<svg/>");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "\\n, '\r\n', UTF-8",
    "\\A, '\uFEFF', UTF-8",
    "\\A, '\uFEFF', UTF-16LE",
    "\\n, ' \t\r\n', UTF-8",
    "\\n\\z, ' ', UTF-8",
    "\\z, '\n \n\n', UTF-8",
    "(?s).+, '', UTF-8",
    "(?s).+, '\uFEFF\r\n', UTF-8"
  })
  void bundleReplacesAFileThatWasOnlySavedAgainOrIsEmpty(String old, String saved, String encoding)
      throws IOException {
    Path file = folder.resolve("boj-5405/Main.java");
    bundle("--short", folder.toString());
    String shortFile = Sources.read(file);
    Files.write(file, shortFile.replaceAll(old, saved).getBytes(encoding));
    bundle("--short", folder.toString());
    assertThat(Sources.read(file)).isEqualTo(shortFile);
  }

  @Test
  void bundleReplacesAShortFileWithAFullOne() throws IOException {
    Path file = folder.resolve("boj-5405/Main.java");
    bundle("--short", folder.toString());
    String shortFile = Sources.read(file);
    bundle(folder.toString());
    assertThat(Sources.read(file).length()).as("the full file").isGreaterThan(shortFile.length());
  }

  @ParameterizedTest
  @CsvSource({
    "'\\z', // mine",
    "'\\A// ', '// Mine. '",
    "class Solution, class  Solution",
    "public class, ' public class'",
    "public class, '\npublic class'",
    "'// Checksum.*\\n', ''",
    "(?s).+, class Solution {}"
  })
  void bundleKeepsAnEditedFileAndWritesTheOthers(String old, String edited) throws IOException {
    bundle("--short", folder.toString());
    Path file = folder.resolve("swea-11737/Solution.java");
    String mine = Sources.read(file).replaceFirst(old, edited);
    Files.write(file, mine.getBytes());
    Files.delete(folder.resolve("boj-15685/Main.java"));
    Run run = cli("", "bundle", "--short", folder.toString());
    assertThat(run.err).contains("Kept " + file, "or delete").doesNotContain("Wrote " + file);
    assertThat(run.status).isEqualTo(2);
    assertThat(Sources.read(file)).isEqualTo(mine);
    assertThat(folder.resolve("boj-15685/Main.java")).isNotEmptyFile();
  }

  @Test
  void bundleKeepsAFileThatIsTooLargeToRead() throws IOException {
    byte[] mine = new byte[9 << 20];
    Arrays.fill(mine, (byte) 'x');
    Path file = Files.createDirectory(folder.resolve("boj-5405")).resolve("Main.java");
    Files.write(file, mine);
    Run run = cli("", "bundle", "--short", folder.toString());
    assertThat(Files.size(file)).as("bytes in the user's file").isEqualTo(mine.length);
    assertThat(run.err).contains("Kept " + file);
    assertThat(run.status).isEqualTo(2);
  }

  @Test
  @Tag("slow")
  void bundleNamesWhatItCannotMakeAndWritesTheOthers(@TempDir Path edited) throws Exception {
    bundle("--short", folder.toString());
    Path old = folder.resolve("boj-5405/Main.java");
    String oldText = Sources.read(old);
    Path exam = Files.createDirectories(edited.resolve("curves/tool/bundle/sources/exam"));
    Files.write(
        exam.resolve("ShortHilbert.java"), "final class ShortHilbert { int a; }".getBytes());
    Files.write(exam.resolve("ShortDragon.java"), "final class ShortDragon { int b; }".getBytes());

    String classPath = edited + File.pathSeparator + "target/classes";
    Run run =
        Run.jvm(new byte[0], "-cp", classPath, "curves.tool.Cli", "bundle", "--short", "" + folder);
    assertThat(run.err)
        .containsOnlyOnce("alone on a line")
        .contains("not write " + old, "not write " + folder.resolve("acwing-98/Main.java"));
    assertThat(run.status).isEqualTo(2);
    assertThat(Sources.read(old)).isEqualTo(oldText);
    assertThat(folder.resolve("swea-11737/Solution.java")).content().contains("{ int a; }");
    assertThat(folder.resolve("boj-15685/Main.java")).content().contains("{ int b; }");
  }

  @Test
  @Tag("slow")
  void packagingWritesTheShortFilesThoughItKeepsAFullOne() throws Exception {
    Path mine = Files.createDirectories(folder.resolve("submit/boj-5405")).resolve("Main.java");
    Files.write(mine, "class Main {}".getBytes());
    assertThat(Run.jvm(new byte[0], Packaging.class.getName(), "" + folder).status).isEqualTo(2);
    assertThat(mine).hasContent("class Main {}");
    assertThat(folder.resolve("short/boj-5405/Main.java")).isNotEmptyFile();
  }

  @Test
  @Tag("slow")
  void checkClearsASubmissionOnlyForItsOwnJudge() {
    bundle(folder.toString());
    String bare = folder.resolve("boj-5405/Main.java").toString();
    Run right = CheckCommandTest.check("acwing-98", "--runs", "2", bare);
    assertThat(right.status).as(right.out).isZero();
    Run wrong = CheckCommandTest.check("swea-11737", bare);
    assertThat(wrong.out).startsWith("WA ").contains("\nNote: line ");
    assertThat(wrong.status).isOne();
  }
}
