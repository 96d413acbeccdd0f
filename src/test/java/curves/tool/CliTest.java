package curves.tool;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Golden;
import curves.testing.Run;
import curves.tool.problem.Curve;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnJre;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
  @TempDir Path folder;

  static Run cli(String input, String... args) {
    return Run.of(
        (out, err) -> new Cli(new ByteArrayInputStream(input.getBytes()), out, err).run(args));
  }

  @Test
  void curvesNameMeansWhatItsMainDoes() {
    cli("1 2 16 1", "solve", "hilbert").assertPrinted("#1 30\n");
    cli("1 5 5 0 2", "solve", "Dragon").assertPrinted("1\n");
    assertThat(cli("1 2 16 1", "explain", "hilbert").out).endsWith("Answer: 30\n");
    cli("", "generate", "dragon").assertPrinted(cli("", "generate", "15685").out);
  }

  @Test
  void solvesAFileOrStandardInputInTheJudgesForm() {
    cli("", "solve", "swea-11737", Curve.HILBERT.caseFile("sample.in"))
        .assertPrinted("#1 10\n#2 30\n#3 50\n");
    cli("1 2 16 1", "solve", "boj-5405").assertPrinted("30\n");
    cli("1 2 16 1", "solve", "acwing-98").assertPrinted("30\n");
    cli("", "solve", "boj-15685", Curve.DRAGON.caseFile("sample-4.in")).assertPrinted("1992\n");
    assertThat(cli("x", "solve", "boj-15685").assertOneLine(1)).startsWith("line 1: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "slove | unknown command \"slove\"; choose from solve, bundle",
        "solve | missing problem; choose from swea-11737, boj-5405, acwing-98, boj-15685",
        "solve boj | unknown problem \"boj\"; choose from swea-11737, boj-5405",
        "check hilbert A.java | choose from swea-11737, boj-5405, acwing-98",
        "generate hilbert | choose from swea-11737, boj-5405, acwing-98",
        "solve boj-5405 a b | unexpected argument \"b\"",
        "solve boj-5405 --plain | unknown option --plain",
        "check boj-5405 | give either a source file (.java, .py",
        "check boj-5405 a.rb | give either a source file",
        "check boj-5405 A.java -- java A | give either a source file",
        "check boj-5405 --runs 0 A.java | --runs must be 1..",
        "check boj-5405 --timeout 0 A.java | --timeout must be seconds above 0",
        "check boj-5405 --timeout NaN A.java | --timeout must be seconds above 0",
        "check boj-5405 A.java --save | --save needs a value",
        "explain boj-5405 --svg target/a.svg | nothing to draw",
        "check boj-5405 --runs= A.java | --runs needs a value",
        "check boj-5405 --runs=2 --cases=a A.java | --cases and --runs do not go together",
        "generate boj-5405 --set a --count 2 | --set and --count do not go together",
        "bundle --short=yes | unknown option --short=yes",
        "generate boj-5405 --seed 1 --seed 2 | --seed is given twice",
        "generate boj-5405 --seed 18446744073709551617 | --seed must be",
        "generate boj-15685 --count 21 | --count must be 1..20, found \"21\"",
        "generate acwing-98 --count 1001 | --count must be 1..1000",
      })
  void misuseGetsOneLineAndExit2(String args, String message) {
    Run run = cli("0\n", args.split(" "));
    assertThat(run.assertOneLine(2)).contains(message);
    assertThat(run.out).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "solve boj-5405 missing.in | cannot open missing.in",
        "solve boj-5405 src | cannot open src",
        "bundle pom.xml | pom.xml",
        "check boj-5405 Missing.java | Missing.java: no such file",
        "check boj-5405 -- no-such-program --help | no-such-program",
        "check boj-5405 --save pom.xml/a -- no-such-program | cannot write pom.xml",
        "check boj-5405 --cases missing -- no-such-program | missing: no such file",
        "check boj-5405 --cases src -- no-such-program | src holds no NAME.in",
        "explain boj-5405 missing.in | cannot open missing.in",
        "explain boj-5405 docs/hilbert.in --svg pom.xml/a.svg | cannot write pom.xml",
      })
  void unusableFileGetsOneLineAndExit2(String args, String message) {
    Run run = cli("", args.split(" "));
    assertThat(run.assertOneLineInAnyScript(2)).contains(message);
    assertThat(run.out).isEmpty();
  }

  @Test
  void errorStaysOneLineWhateverWasTyped() {
    assertThat(cli("", "a\nb\u001B").assertOneLine(2)).contains("\"a\\u000ab\\u001b\"");
  }

  @Test
  void takesWhatPeopleTypeFirst() {
    String input = cli("", "generate", "boj-15685", "--count", "3", "--seed", "-2").out;
    cli("", "generate", "15685", "--count=3", "--seed=-2").assertPrinted(input);
    cli("1 2 16 1", "Solve", "SWEA-11737").assertPrinted("#1 30\n");
    cli("1 2 16 1", "solve", "98").assertPrinted("30\n");
    String help = cli("", "--help").out;
    cli("", "help").assertPrinted(help);
    cli("", "-h").assertPrinted(help);
    cli("", "help", "check").assertPrinted(cli("", "check", "-h").out);
    assertThat(cli("").err).isEqualTo(help);
    assertThat(cli("").status).isEqualTo(2);
  }

  /** The right values are the CRC-32s of what version 1.0.0 prints. */
  @ParameterizedTest
  @CsvSource({"swea-11737, 3221084858", "acwing-98, 2690975032", "boj-15685, 2050435769"})
  void generatePrintsWhatItAlwaysHas(String problem, long checksum) {
    CRC32 crc = new CRC32();
    crc.update(cli("", "generate", problem, "--count", "20", "--seed", "7").out.getBytes());
    assertThat(crc.getValue()).isEqualTo(checksum);
  }

  @ParameterizedTest
  @EnumSource
  void helpCoversEveryCommand(Command command) {
    assertThat(cli("", "--help").out).contains("curves.jar " + command + " ", "boj-15685");
    assertThat(cli("", command.toString(), "--help").out)
        .startsWith("java -jar curves.jar " + command + " ");
  }

  @ParameterizedTest
  @CsvSource({"swea-11737, 2001", "acwing-98, 1000", "boj-15685, 20"})
  void generatesOneValidInputForEachSeed(String problem, int count) {
    String input = cli("", "generate", problem, "--count", "" + count, "--seed", "-3").out;
    assertThat(input).startsWith(count + "\n").hasLineCount(count + 1);
    assertThat(cli(input, "solve", problem).err).isEmpty();
    cli("", "generate", "--seed", "-3", "--count", "" + count, problem).assertPrinted(input);
    assertThat(cli("", "generate", problem, "--count", "" + count).out).isNotEqualTo(input);
  }

  @Test
  @Timeout(value = Run.HANG_SECONDS, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void failedWriteEndsEvenAnEndlessCommand() {
    Run run =
        Run.of(
            (out, err) -> {
              out.close();
              return new Cli(System.in, out, err)
                  .run("generate", "boj-5405", "--count", "2000000000");
            });
    assertThat(run.assertOneLine(2)).isEqualTo("cannot write the output");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "solve 15685, 4",
    "explain 15685, Answer: 4",
    "generate 15685 --count 7, 7",
    "bundle DIR, ''",
    "check 15685 --runs 1 --timeout 600 -- JAVA -cp target/classes curves.dragon.Main, No difference"
  })
  void runsAsAProcess(String args, String line) throws Exception {
    Stream<String> words = Arrays.stream(("curves.tool.Cli " + args).split(" "));
    Run run =
        Run.jvm(
            Golden.ofTheJar(Curve.DRAGON, "sample-1").input,
            words
                .map(it -> it.replace("DIR", folder.toString()))
                .flatMap(it -> it.equals("JAVA") ? Run.java().stream() : Stream.of(it))
                .toArray(String[]::new));
    assertThat("\n" + run.out).contains("\n" + line);
    assertThat(run.status).as(run.err).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "boj-5405, 2 1 1 2 2 1 17",
    "boj-15685, 1 0 0 1 0",
    "boj-5405, 0~7",
    "boj-15685, 0~7",
    "boj-5405, 1 1 2~2 16 1~3 4 33",
    "boj-5405, 1~1 1 2~2 16 1",
    "boj-15685, 1~1~5 3 0 2",
    "boj-15685, 1~5 3 0 2~5 3 0 2"
  })
  void explainRefusesAndWarnsAsSolveDoes(String problem, String lines) {
    String input = lines.replace('~', '\n');
    Run solve = cli(input, "solve", problem);
    assertThat(cli(input, "explain", problem).assertOneLine(solve.status))
        .isEqualTo(solve.err.trim());
  }

  @ParameterizedTest
  @ValueSource(strings = {"java.base", "java.compiler"})
  @DisabledOnJre(value = JRE.JAVA_8, disabledReason = "JDK 8 has no modules to leave out")
  @Tag("slow")
  void checkWithoutACompilerSaysSo(String module) throws Exception {
    String source = Files.createFile(folder.resolve("A.java")).toString();
    ProcessBuilder check =
        Run.builder("--limit-modules", module, "curves.tool.Cli", "check", "boj-5405", source);
    boolean jdkAtHome = module.equals("java.base");
    check.environment().put("JAVA_HOME", jdkAtHome ? System.getProperty("java.home") : "" + folder);
    String line = Run.await(check).assertOneLineInAnyScript(2);
    assertThat(line).contains("no compiler");
    assertThat(line.contains("JAVA_HOME")).as(line).isEqualTo(jdkAtHome);
  }
}
