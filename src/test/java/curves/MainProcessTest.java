package curves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Golden;
import curves.testing.Run;
import curves.tool.problem.Curve;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both Main classes in real JVMs, on real pipes. */
class MainProcessTest {
  private static final String HILBERT = "curves.hilbert.Main";
  private static final String DRAGON = "curves.dragon.Main";

  private static byte[] hilbertSample() throws IOException {
    return Golden.ofTheJar(Curve.HILBERT, "sample").input;
  }

  private static byte[] repeated(int count, String row) {
    return (count + "\n" + String.join("", Collections.nCopies(count, row))).getBytes();
  }

  @Test
  void solvesTheSamples() throws Exception {
    Run.jvm(hilbertSample(), HILBERT, "--plain").assertPrinted("10\n30\n50\n");
    Run.jvm(Golden.ofTheJar(Curve.DRAGON, "sample-4").input, DRAGON).assertPrinted("1992\n");
  }

  @Test
  void outputIgnoresTheLocaleAndTheLineSeparator() throws Exception {
    byte[] sample = hilbertSample();
    Run.jvm(sample, "-Duser.language=ar", "-Duser.country=EG", "-Dline.separator=\r\n", HILBERT)
        .assertPrinted("#1 10\n#2 30\n#3 50\n");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({HILBERT + ", n a b", DRAGON + ", x y d g"})
  void helpGivesTheFormatAndAnUnknownArgumentTheUsage(String main, String row) throws Exception {
    Run help = Run.jvm(new byte[0], main, "--help");
    assertThat(help.out).contains(row);
    assertThat(help.status).isZero();
    assertThat(Run.jvm(new byte[0], main, "--fast").assertOneLine(2)).startsWith("usage: ");
  }

  @ParameterizedTest
  @CsvSource({HILBERT + ", 1 1 1 2, #1 10", DRAGON + ", 1 5 5 0 2, 1"})
  void endsWhileTheInputIsStillOpen(String main, String input, String answer) throws Exception {
    Process process = Run.start(main);
    process.getOutputStream().write((input + "\r").getBytes());
    process.getOutputStream().flush();
    Run.await(process).assertPrinted(answer + "\n");
  }

  @Test
  @Tag("slow")
  void streamsMoreInputThanItHasMemory() throws Exception {
    Run run = Run.jvm(repeated(1_000_000, "15 1 1073741824\n"), "-Xmx8m", HILBERT);
    assertThat(run.err).isEmpty();
    assertThat(run.out.substring(run.out.lastIndexOf('#'))).isEqualTo("#1000000 327670\n");
    Run.jvm(repeated(1_000_000, "50 50 0 2\n"), "-Xmx8m", DRAGON).assertPrinted("1\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {HILBERT, DRAGON})
  @Tag("slow")
  void refusesHugeTokensAndEmptyPromisesInLittleMemory(String main) throws Exception {
    byte[] token = new byte[30 << 20];
    Arrays.fill(token, (byte) '0');
    assertThat(Run.jvm(token, "-Xmx16m", main).assertOneLine(1)).endsWith("(over 64 characters)");
    assertThat(Run.jvm("2000000000\n".getBytes(), "-Xmx16m", main).assertOneLine(1))
        .endsWith("found end of input");
  }

  @ParameterizedTest
  @CsvSource({HILBERT + ", 1 1 1 2", DRAGON + ", 1 5 5 0 2"})
  @Tag("slow")
  void closedPipeIsAnError(String main, String input) throws Exception {
    Process process = Run.start(main);
    process.getInputStream().close();
    process.getOutputStream().write(input.getBytes());
    process.getOutputStream().close();
    assertThat(Run.await(process).assertOneLine(1)).isEqualTo("cannot write the output");
  }

  @Test
  @Tag("standards")
  void readerIsTooLargeForTheJitToInline() throws Exception {
    String only = "-XX:CompileCommand=compileonly,curves.io.CaseReader::readPlainLine";
    Run run = Run.jvm(hilbertSample(), "-Xcomp", only, "-XX:+PrintCompilation", HILBERT);
    Matcher size = Pattern.compile("::readPlainLine \\((\\d{3,}) bytes").matcher(run.out);
    assertThat(size.find() ? Integer.parseInt(size.group(1)) : 0)
        .as(
            "bytes of bytecode in CaseReader.readPlainLine(). HotSpot copies a method of up to 325 into"
                + " each caller, and compiling those copies makes a million queries slower")
        .isGreaterThan(325);
  }

  @Test
  @Tag("slow")
  void readsALineLongerThanItsMemory() throws Exception {
    String wide = String.join("", Collections.nCopies(4 << 20, "\u3000"));
    Run.jvm((wide + "1 2 16 1#" + wide).getBytes(UTF_8), "-Xmx8m", HILBERT)
        .assertPrinted("#1 30\n");
  }
}
