package curves.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import curves.testing.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Words and values that must be refused. */
class BadInputTest {
  private static InputStream bytes(String latin1) {
    return new ByteArrayInputStream(latin1.getBytes(ISO_8859_1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "dragon-direction-4 | line 2: direction d must be 0..3, found 4",
        "dragon-off-the-top | line 2: curve must stay on the grid 0..100, found it reaching y = -1",
        "hilbert-house-too-large | line 2: house b must be 1..16 for order 2, found 17",
        "hilbert-overflow | line 2: house b must be 1..64 for order 3, found"
            + " \"18446744073709551619\"",
        "hilbert-thousands-comma | line 2: house b must be 1..4096 for order 6, found \"1,000\"; no commas"
            + " or semicolons may stand in or between numbers",
        "hilbert-typeset-minus | line 2: house a must be 1..16 for order 2, found \"-16\"",
        "hilbert-truncated | line 3: this line has 2 numbers where a case has 3, and then comes the end of input",
      })
  void savedExamplesNameTheirCause(String name, String message) throws IOException {
    assertThat(InvalidFiles.solve(name).assertOneLine(1)).isEqualTo(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hilbert | '' | case count must be 0..2147483647, found end of input",
        "hilbert | 2147483648 | case count must be 0..2147483647, found 2147483648",
        "hilbert | 1 0 1 1 | order n must be 1..31, found 0",
        "hilbert | 1 32 1 1 | order n must be 1..31, found 32",
        "hilbert | 1 4294967297 1 1 | order n must be 1..31, found 4294967297",
        "hilbert | 1 1 0 1 | house a must be 1..4 for order 1, found 0",
        "dragon | 1 101 5 0 0 | start x must be 0..100, found 101",
        "dragon | 1 5 101 0 0 | start y must be 0..100, found 101",
        "dragon | 1 5 5 0 11 | generation g must be 0..10, found 11",
        "dragon | 2 5 5 0 2 | start x must be 0..100, found end of input",
        "dragon | 1 100 5 0 0 | curve must stay on the grid 0..100, found it reaching x = 101",
        "dragon | 1 0 5 2 0 | curve must stay on the grid 0..100, found it reaching x = -1",
        "dragon | 1 5 100 3 0 | curve must stay on the grid 0..100, found it reaching y = 101",
      })
  void saysWhatWasWantedAndFound(String solver, String input, String message) {
    Run run = Run.solver(solver, input + "\n");
    assertThat(run.assertOneLine(1)).isEqualTo("line 1: " + message);
    assertThat(run.out).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-1",
        "1.5",
        "12x",
        "+",
        "++1",
        "1+",
        "1+1",
        "1e1",
        "9223372036854775808",
        "18446744073709551617",
        "36893488147419103233"
      })
  void quotesWhatIsNotANumberInRange(String token) {
    assertThat(Run.solver("hilbert", "1\n3 " + token + " 1\n").assertOneLine(1))
        .matches(
            "line 2: house a must be 1..64 for order 3, found (text )?\"\\Q" + token + "\\E\"");
  }

  /** Long.parseLong reads both as 3. */
  @ParameterizedTest
  @CsvSource({"\u0663, \\u0663", "+\u0969, +\\u0969"})
  void digitOfAnotherScriptIsText(String digit, String shown) {
    assertThat(Run.solver("hilbert", "1\n1 1 " + digit + "\n").assertOneLine(1))
        .isEqualTo("line 2: house b must be 1..4 for order 1, found text \"" + shown + "\"");
  }

  /** Where the input happens to be cut must not decide whether a mark is taken for the fence. */
  @ParameterizedTest
  @ValueSource(strings = {"2 16 ~1", "2 1`6", "2 16 ```1"})
  void fenceMarkInsideALineIsRefusedHoweverTheInputArrives(String row) {
    byte[] input = ("```\n1\n" + row + "\n```\n").getBytes(ISO_8859_1);
    for (int size : new int[] {1, 2, 3, input.length}) {
      assertThat(Run.solver("hilbert", new Chunks(input, () -> size)).assertOneLine(1))
          .matches("line 3: house .*, found text .*[`~].*");
    }
  }

  @Test
  void quotesAreShortAndPrintable() {
    assertThat(Run.solver("dragon", "1 7\u001B[2J\1\1\1\1\1\1\1\1\1").assertOneLine(1))
        .endsWith("found text \"7\\u001b[2J\\u0001\\u0001\\u...\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1~1,1,2 | UTF-8 | line 2: .*commas or semicolons.*",
        "1~1 ; 1 ; 2 | UTF-8 | line 2: .*commas or semicolons.*",
        "1~1\uFF0C1\uFF0C2 | UTF-8 | line 2: .*commas or semicolons.*",
        "1~1\u30001 2 | x-windows-949 | line 2: .*not UTF-8; save it as UTF-8",
        "1~\uFF11 1 2 | GBK | line 2: .*not UTF-8; save it as UTF-8",
        "1~1 1 2\u00A0 | windows-1252 | line 2: .*not UTF-8; save it as UTF-8",
        "1\u00A0~1 1 2 | windows-1252 | line 1: .*not UTF-8; save it as UTF-8",
        "\uFF11~1 1 2 | x-windows-949 | line 2: .*on line 1, save it as UTF-8",
        "1~1 1 2 | UTF-16LE | line 1: .*UTF-16 without its mark.*",
        "1~1 1 2 | UTF-16BE | line 1: .*UTF-16 without its mark.*",
        "\uC608\uC81C 1~1~1 1 2 | UTF-16LE | line 1: .*UTF-16 without its mark.*",
        "1~1 1 2 | UTF-32LE | line 1: .*UTF-32.*",
        "1~1 1 2 | UTF-32BE | line 1: .*UTF-32.*",
        "\uFEFF1~1 1 2 | UTF-32LE | line 1: .*UTF-32.*",
        "\uFEFF1~1 1 2 | UTF-32BE | line 1: .*UTF-32.*",
        "Input~1~1 1 2 | UTF-32LE | line 1: .*UTF-32.*",
        "1~\uC608\uC81C | UTF-8 | line 2: .*found text \"\\\\uc608\\\\uc81c\"",
        "~\uC608\uC81C~1 1 1 2 | UTF-8 | line 3: the count is missing: under a heading.*",
        "1~\\u0000 | UTF-8 | line 2: .*found text .*",
        "Input | UTF-8 | line 1: .*found text \"Input\".*",
        "Input: 1~1 1 2 | UTF-8 | line 2: the count is missing.*",
        "-1~1~1 1 2 | UTF-8 | line 1: .*found \"-1\"",
        "1~Input~1 1 2 | UTF-8 | line 2: order n .*found text \"Input\"",
        "Input~1~1 1 5 | UTF-8 | line 3: house b .*found 5",
      })
  void saysWhatStandsInTheWay(String text, String encoding, String message) throws IOException {
    byte[] input = text.replace('~', '\n').getBytes(encoding);
    assertThat(Run.solver("hilbert", new ByteArrayInputStream(input)).assertOneLine(1))
        .matches(message);
    assertThat(Run.solver("hilbert", new Chunks(input, () -> 1)).assertOneLine(1)).matches(message);
  }

  /** As when two files are joined. Switching there would read the rest in two ways at once. */
  @ParameterizedTest
  @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
  void markOfUtf16CountsOnlyAtTheTop(String encoding) throws IOException {
    String rest = new String("\uFEFF1 1 2\n".getBytes(encoding), ISO_8859_1);
    assertThat(Run.solver("hilbert", bytes("1\n" + rest)).assertOneLine(1))
        .startsWith("line 2: order n ");
    assertThat(Run.solver("hilbert", bytes("\t1\n" + rest)).assertOneLine(1))
        .startsWith("line 2: order n ");
  }

  @Test
  void preconditionsAreEnforced() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new CaseReader(bytes("abc"), 1).require(0, "v", -5, 5));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new AnswerWriter(System.out, true).write(-5));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 1 1 \u00C0\u00B2", // an overlong UTF-8 form of "2"
        "1 1 1 2\u00C2", // half a UTF-8 character
        "1\0 \0001\0 \0001\0 \0002\0", // UTF-16 without its mark
        "\u00FF\u00FE1\0 \0001\0 \0001\0 \0002\0003", // half a UTF-16 character
        "\u00FF\u00FE1\0 \0001\0 \0001\0 \0002 ", // U+2032, whose bytes spell "2 "
      })
  void brokenEncodingsAreNeverReadAsDigits(String input) {
    assertThat(Run.solver("hilbert", bytes(input)).assertOneLine(1)).contains("found ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void earlierAnswersArePrintedAndTheLineIsRight(String lineEnd) {
    Run run = Run.solver("hilbert", "3\n1 1 2\n\n2 16 1\n2 1 17\n".replace("\n", lineEnd));
    assertThat(run.assertOneLine(1)).startsWith("line 5: ");
    assertThat(run.out).isEqualTo("#1 10\n#2 30\n");
  }

  @Test
  void failedReadIsOneLineToo() {
    assertThat(Run.solver("dragon", new PipedInputStream()).assertOneLine(1))
        .startsWith("line 1: cannot read the input: ");
  }

  @Test
  void halfArrivedSpaceAfterTheLastCaseIsNoData() {
    Run.solver("hilbert", bytes("1\n1 1 2\n\u00E3\u0080")).assertPrinted("#1 10\n");
  }
}
