package curves.tool;

import static curves.tool.CliTest.cli;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import curves.dragon.Main;
import curves.testing.Golden;
import curves.testing.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** Check's options and limits, from the command line to a real JVM. */
class CheckCommandTest {
  /** Right for the first input, which is the sample. */
  private static final String PRINT_SAMPLE = "System.out.print(\"10\\n30\\n50\\n\");";

  @TempDir Path folder;

  private String java(String body) throws IOException {
    String source =
        "public class Main {\n"
            + "public static void main(String[] a) throws Exception {\n"
            + (body + "\n}}");
    return Files.write(folder.resolve("Mine.java"), source.getBytes(UTF_8)).toString();
  }

  /** No verdict may depend on how fast this machine is. */
  static Run check(String... args) {
    List<String> words =
        new ArrayList<>(Arrays.asList("check", "--timeout", "" + Run.HANG_SECONDS));
    words.addAll(Arrays.asList(args));
    return cli("", words.toArray(new String[0]));
  }

  @Test
  void notesLeaveTheExitCodeAlone() throws IOException {
    String numbered = java("System.out.print(\"#1 10 #2 30 #3 50\"); System.exit(0);");
    Run run = check("swea-11737", "--runs", "1", "--seed", "7", numbered);
    assertThat(run.out).contains("seed 7", "\nNote: line 3: ", "\nNote: line 1: ", "on one line");
    assertThat(run.status).isZero();
  }

  @Test
  @Tag("slow")
  void timeoutWinsOverTheJudgesLimit() throws IOException {
    assertThat(
            cli("", "check", "boj-5405", "--timeout", "0.05", java("Thread.sleep(1L << 40);")).out)
        .startsWith("TLE ")
        .contains("0.05 s", "--timeout");
  }

  @Tag("slow")
  @Test
  void liveRedirectIsTheFindingAndSaveKeepsTheInputWithTheCommandThatTriesAgain()
      throws IOException {
    String file = java("System.setIn(new java.io.FileInputStream(\"pom.xml\"));");
    Path saved = folder.resolve("new/cases");
    Run run = check("boj-5405", "--save", saved.toString(), file);
    assertThat(run.out)
        .startsWith("RE ")
        .contains("\nNote: line 3: ")
        .doesNotContain("Input:", "Why:");
    assertThat(run.status).isOne();
    assertThat(saved.resolve("boj-5405-1.in")).hasContent("3\n1 1 2\n2 16 1\n3 4 33\n");
    assertThat(saved.resolve("boj-5405-1.out")).hasContent("10\n30\n50\n");
    assertThat(run.out.replaceAll("['\"]", ""))
        .endsWith(" check boj-5405 --cases " + saved + " --timeout 600 " + file + "\n");

    Run fixed = check("5405", "--cases", saved.toString(), java(PRINT_SAMPLE));
    assertThat(fixed.out.replaceAll("['\"]", ""))
        .startsWith("boj-5405-1.in  ok ")
        .contains("search")
        .endsWith(" check boj-5405 --timeout 600 " + file + "\n");
    assertThat(fixed.status).isZero();
  }

  @Test
  void setCanBeWrittenAgainAndFollowsTheSeed() throws IOException {
    List<String> answers = new ArrayList<>();
    for (String seed : new String[] {"1", "2"}) {
      String[] generate = {"generate", "15685", "--seed", seed, "--set", "" + folder.resolve(seed)};
      assertThat(cli("", generate).out).startsWith("Wrote 50 cases").doesNotContain("already");
      assertThat(cli("", generate).out).startsWith("Wrote 0 cases").contains("; 50 ");
      // As after Ctrl-C.
      assertThat(folder.resolve(seed).toFile().listFiles()[0].delete()).isTrue();
      assertThat(cli("", generate).out).startsWith("Wrote 1 case").contains("; 49 ");
      answers.add(
          Golden.in(folder.resolve(seed)).stream().map(it -> it.answers).collect(joining()));
    }
    assertThat(answers).doesNotHaveDuplicates();
    Run other = cli("", "generate", "15685", "--seed", "2", "--set", "" + folder.resolve("1"));
    assertThat(other.assertOneLineInAnyScript(2)).contains("content differs");
  }

  /** A right program that adds each input to the file that its argument names. */
  static final class Recorder {
    private Recorder() {}

    public static void main(String[] args) throws IOException {
      ByteArrayOutputStream input = new ByteArrayOutputStream();
      for (int next = System.in.read(); next >= 0; next = System.in.read()) {
        input.write(next);
      }
      Files.write(Paths.get(args[0]), input.toByteArray(), StandardOpenOption.APPEND);
      Main.solve(new ByteArrayInputStream(input.toByteArray()), System.out, System.err);
    }
  }

  private static Run checkCommand(List<String> command, String... options) {
    List<String> words = new ArrayList<>(Arrays.asList(options));
    words.add("--");
    words.addAll(command);
    return check(words.toArray(new String[0]));
  }

  private String inputsOfASearch(String seed) throws IOException {
    Path log = Files.createTempFile(folder, "inputs", ".txt");
    String recorder = Recorder.class.getName();
    List<String> command = Run.java("-cp", Run.CLASSES, recorder, "" + log);
    Run run = checkCommand(command, "boj-15685", "--runs=50", "--seed=" + seed);
    assertThat(run.out).startsWith("No difference").contains("seed " + seed);
    return new String(Files.readAllBytes(log), UTF_8);
  }

  @Test
  @Tag("slow")
  void seedPicksTheInputs() throws IOException {
    String inputs = inputsOfASearch("7");
    assertThat(inputs.equals(inputsOfASearch("7"))).as("the same seed repeats the inputs").isTrue();
    assertThat(inputs.equals(inputsOfASearch("8"))).as("another seed repeats them").isFalse();
  }

  @Test
  @Tag("slow")
  void javaOptionsOfTheEnvironmentDoNotReachTheProgram() throws Exception {
    ProcessBuilder check =
        Run.builder(
            "curves.tool.Cli",
            "check",
            "boj-5405",
            "--runs=1",
            "--timeout=600",
            java(PRINT_SAMPLE));
    for (String name : new String[] {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"}) {
      check.environment().put(name, "-Xms600m");
    }
    assertThat(Run.await(check).out).startsWith("No difference");
  }

  @Test
  @Tag("slow")
  void missingToolOrClassIsNoVerdict() throws Exception {
    String script = Files.createFile(folder.resolve("a.py")).toString();
    ProcessBuilder check = Run.builder("curves.tool.Cli", "check", "boj-5405", script);
    check.environment().put("PATH", folder.toString());
    assertThat(Run.await(check).assertOneLineInAnyScript(2)).contains("no working python3");
    Run run = checkCommand(Run.java("-Duser.language=en", "-cp", ".", "Nope"), "boj-5405");
    assertThat(run.assertOneLineInAnyScript(2)).contains("Nope");
  }

  @Test
  @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 has no modules to leave out")
  @Tag("slow")
  void koreanSourceOnARuntimeWithoutItsCharsetIsOneLine() throws Exception {
    Path file = Files.write(folder.resolve("A.java"), "// \uD55C".getBytes("x-windows-949"));
    Run run =
        Run.jvm(
            new byte[0],
            "--limit-modules",
            "java.base",
            "curves.tool.Cli",
            "check",
            "boj-5405",
            "" + file);
    // On Windows, java.base holds the charset, and the missing compiler is met next.
    assertThat(run.assertOneLineInAnyScript(2)).containsAnyOf("CP949", "compiler");
  }
}
