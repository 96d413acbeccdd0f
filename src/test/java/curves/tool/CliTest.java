package curves.tool;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CliTest {
  @TempDir Path folder;

  static Run cli(String input, String... args) {
    return Run.of(
        (out, err) -> new Cli(new ByteArrayInputStream(input.getBytes()), out, err).run(args));
  }

  @Test
  void solvesAFileOrStandardInputInTheJudgesForm() {
    cli("", "solve", "swea-11737", "testdata/hilbert/sample.in")
        .assertPrinted("#1 10\n#2 30\n#3 50\n");
    cli("1 2 16 1", "solve", "boj-5405").assertPrinted("30\n");
    cli("1 2 16 1", "solve", "acwing-98").assertPrinted("30\n");
    cli("", "solve", "boj-15685", "testdata/dragon/sample-4.in").assertPrinted("1992\n");
    assertThat(cli("x", "solve", "boj-15685").assertOneLine(1)).startsWith("line 1: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "slove | unknown command \"slove\"; choose from solve, bundle",
        "solve | missing problem; choose from swea-11737, boj-5405, acwing-98, boj-15685",
        "solve boj | unknown problem \"boj\"; choose from swea-11737, boj-5405",
        "solve boj-5405 missing.in | cannot open missing.in",
        "solve boj-5405 testdata | cannot open testdata",
        "solve boj-5405 a b | unexpected argument \"b\"",
        "solve boj-5405 --plain | unknown option --plain",
        "bundle pom.xml | pom.xml",
      })
  void misuseGetsOneLineAndExit2(String args, String message) {
    Run run = cli("", args.split(" "));
    assertThat(run.assertOneLine(2)).contains(message);
    assertThat(run.out).isEmpty();
  }

  @Test
  void errorStaysOneLineWhateverWasTyped() {
    assertThat(cli("").assertOneLine(2)).startsWith("missing command");
    assertThat(cli("", "a\nb\u001B").assertOneLine(2)).contains("\"a?b?\"");
  }

  @ParameterizedTest
  @EnumSource
  void helpCoversEveryCommand(Command command) {
    assertThat(cli("", "--help").out).contains("curves.jar " + command + " ", "boj-15685");
    assertThat(cli("", command.toString(), "--help").out)
        .startsWith("java -jar curves.jar " + command + " ");
  }

  @Test
  void bundleReplacesItsOwnFilesButNotTheUsers() throws IOException {
    cli("", "bundle", folder.toString()).assertPrinted("");
    cli("", "bundle", folder.toString()).assertPrinted("");
    assertThat(folder.resolve("swea-11737/Solution.java")).isNotEmptyFile();

    Path mine = Files.write(folder.resolve("boj-5405/Main.java"), "class Main {}".getBytes());
    assertThat(cli("", "bundle", folder.toString()).assertOneLine(2)).contains("Main.java");
    assertThat(mine).hasContent("class Main {}");
  }
}
