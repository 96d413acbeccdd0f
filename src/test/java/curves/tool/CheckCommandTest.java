package curves.tool;

import static curves.tool.CliTest.cli;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import curves.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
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
            + "static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }\n"
            + "public static void main(String[] a) throws Exception {\n"
            + (body + "\n}}");
    return Files.write(folder.resolve("Mine.java"), source.getBytes(UTF_8)).toString();
  }

  @Test
  void baekjoonGivesItsStackItsMacrosItsTimeAndNearlyAllOfItsHeap() throws IOException {
    String body =
        "byte[] b = new byte[230 << 20]; deep(200_000);"
            + "System.getProperty(\"ONLINE_JUDGE\").length(); System.getProperty(\"BOJ\").length();";
    Run run = cli("", "check", "boj-5405", "--runs", "1", java(body + PRINT_SAMPLE));
    assertThat(run.out)
        .matches(
            "No difference. Inputs tried: 1,.*\n"
                + "Slowest run: \\d\\.\\d\\d s of 3 s allowed, on \"official sample\".\n");
    assertThat(run.status).isZero();
  }

  @Test
  void heapIsTheJudgesAndTheTraceNamesTheUsersFile() throws IOException {
    Run run = cli("", "check", "boj-5405", java("byte[] b = new byte[320 << 20];"));
    assertThat(run.out)
        .startsWith("RE (runtime error): exit status 1, out of memory (the limit is 272 MB)\n")
        .contains("(Mine.java:4)")
        .doesNotContain("Note:", "Why:");
    assertThat(run.status).isOne();
  }

  @Test
  void notesComeWithAnyVerdictAndLeaveTheExitCodeAlone() throws IOException {
    assertThat(cli("", "check", "swea-11737", java("deep(200_000);")).out)
        .startsWith("RE (runtime error): exit status 1, out of stack (the limit is 1 MB)\n")
        .contains("\nNote: line 1: ");
    String numbered = java("System.out.print(\"#1 10 #2 30 #3 50\"); System.exit(0);");
    Run run = cli("", "check", "swea-11737", "--runs", "1", numbered);
    assertThat(run.out).contains("\nNote: line 4: ", "\nNote: line 1: ", "on one line");
    assertThat(run.status).isZero();
  }

  @Test
  void timeoutWinsOverTheJudgesLimit() throws IOException {
    assertThat(cli("", "check", "boj-5405", "--timeout", "0.05", java("Thread.sleep(900);")).out)
        .startsWith("TLE (time limit exceeded): over the limit of 0.05 s")
        .contains("--timeout");
  }

  @Test
  void liveRedirectIsTheFindingAndSaveKeepsTheInput() throws IOException {
    String file = java("System.setIn(new java.io.FileInputStream(\"pom.xml\"));");
    Path saved = folder.resolve("new/cases");
    assertThat(cli("", "check", "boj-5405", "--save", saved.toString(), file).out)
        .startsWith("RE (runtime error): exit status 1\nNote: line 4: ")
        .doesNotContain("Input:", "Why:");
    assertThat(saved.resolve("boj-5405-1.in")).hasContent("3\n1 1 2\n2 16 1\n3 4 33\n");
    assertThat(saved.resolve("boj-5405-1.out")).hasContent("10\n30\n50\n");
  }

  @Test
  void savedLineGivesTheCommandThatTriesAgain() throws IOException {
    String saved = folder.resolve("saved").toString();
    String report = cli("", "check", "5405", "--save", saved, java("System.out.print(1);")).out;
    assertThat(report.substring(report.indexOf("Saved")).replaceAll("['\"]", ""))
        .endsWith(" check boj-5405 --cases " + saved + " " + folder.resolve("Mine.java") + "\n");
    Run fixed = cli("", "check", "5405", "--cases", saved, java(PRINT_SAMPLE));
    assertThat(fixed.out).startsWith("boj-5405-1.in  ok ");
    assertThat(fixed.status).isZero();
  }

  @Test
  void setIsWrittenOnceAndFollowsTheSeed() {
    Path heaviest = Paths.get("38-heaviest-20-curves-of-generation-10.in");
    for (String seed : new String[] {"1", "2"}) {
      String[] generate = {"generate", "15685", "--seed", seed, "--set", "" + folder.resolve(seed)};
      assertThat(cli("", generate).out).startsWith("Wrote ");
      assertThat(cli("", generate).assertOneLineInAnyScript(2)).contains("in the way");
    }
    assertThat(contentOf(folder.resolve("1").resolve(heaviest).toFile()))
        .isNotEqualTo(contentOf(folder.resolve("2").resolve(heaviest).toFile()));
  }

  @Test
  void seedPicksTheInputs() throws IOException {
    // It prints nothing, so it is given the sample, and then the heaviest input, which is random.
    Path log = folder.resolve("log");
    String path = "java.nio.file.Paths.get(new java.net.URI(\"" + log.toUri() + "\"))";
    String replace = "java.nio.file.StandardCopyOption.REPLACE_EXISTING";
    String file = java("java.nio.file.Files.copy(System.in, " + path + ", " + replace + ");");
    List<String> inputs = new ArrayList<>();
    for (String seed : new String[] {"7", "8", "7"}) {
      assertThat(cli("", "check", "boj-15685", "--seed", seed, file).out).contains("seed " + seed);
      inputs.add(new String(Files.readAllBytes(log), UTF_8));
    }
    assertThat(inputs.get(0)).isEqualTo(inputs.get(2)).isNotEqualTo(inputs.get(1));
  }

  @Test
  void javaOptionsOfTheEnvironmentDoNotReachTheProgram() throws Exception {
    ProcessBuilder check =
        Run.builder("curves.tool.Cli", "check", "boj-5405", "--runs", "1", java(PRINT_SAMPLE));
    for (String name : new String[] {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"}) {
      check.environment().put(name, "-Xms600m -XX:+UseParallelGC");
    }
    assertThat(Run.await(check.start()).out).startsWith("No difference");
  }

  @Test
  void missingToolOrClassIsNoVerdict() throws Exception {
    String script = Files.createFile(folder.resolve("a.py")).toString();
    ProcessBuilder check = Run.builder("curves.tool.Cli", "check", "boj-5405", script);
    check.environment().put("PATH", folder.toString());
    assertThat(Run.await(check.start()).assertOneLineInAnyScript(2)).contains("no working python3");
    Run run =
        cli("", "check", "boj-5405", "--", Run.JAVA, "-Duser.language=en", "-cp", ".", "Nope");
    assertThat(run.assertOneLineInAnyScript(2)).contains("Nope");
  }

  @Test
  @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 has no modules to leave out")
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
