package curves.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.tool.text.Printable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that must read the same as the clean file. */
class CaseReaderTest {
  private static final String UNICODE_SPACES =
      "\u00A0\u1680\u180E\u2002\u2003\u2007\u2009\u200A\u200B\u200C\u200D\u200E\u2028\u202F\u205F"
          + "\u2060\u3000\u3164\uFEFF";

  /** In UTF-16 the last three hold the bytes of line ends and digits. */
  private static final String COMMENT = "# 7 \uC608\uC81C \uB620 \uD83D\uDE00 \u0A0D\u0D0A\u2030";

  private final Random random = new Random(5405);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1\r\n2 16 1\r\n",
        "1\r2 16 1\r",
        "\n\n\t1 \n\r\n  2\t16 \t1  \n\n",
        "1 2 16 1",
        "1\n2\n16\n1\n",
        "1\n2 16 1\u001A",
        "1\r\n2 16 1\r\n\u001A",
        "+1\n02 +016 0000000000000000000000000000000000000000000000000000000000000001\n",
        "\uFEFF1\n2\u300016\u200B1\u00A0",
        "Input\n1\n2 16 1",
        "Input\n-----\n1\n2 16 1",
        "1. Input\n2nd try\n1\n2 16 1",
        "1 2\n16 1\n",
        "--- Input ---\n1\n2 16 1",
        "\n\uC608\uC81C \uC785\uB825 1 \uBCF5\uC0AC\r\n\r\n 1 # cases\r\n2 16 1",
        "Sample 1:\n```text\n1\n2 16 1\n```\n",
        "~~~\r1\r2 16 1\r~~~",
        "\uFF11\n\uFF12 1\uFF16 \uFF11",
        "# title\n1# cases\r2 16 1#",
      })
  void readsAsTheCleanFileDoes(String input) {
    Run.solver("hilbert", input).assertPrinted("#1 30\n");
    Run.solver("hilbert", new Chunks(input.getBytes(UTF_8), () -> 1)).assertPrinted("#1 30\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM"})
  void fullWidthDigitsReadInUtf8AndUtf16(String encoding) throws IOException {
    byte[] input = "\u5165\u529B 1\r\n\uFF11\r\n2\u3000\uFF11\uFF16 1".getBytes(encoding);
    Run.solver("hilbert", new Chunks(input, () -> 3)).assertPrinted("#1 30\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"x-windows-949", "GBK", "Shift_JIS", "windows-1252"})
  void headingAndCommentsAreHarmlessInAnyCodePage(String encoding) throws IOException {
    String words = "\uC608\uC81C \u5165\u529B caf\u00E9";
    String text = words + " 1\r\n1 #" + words + "\r\n2 16 1 # " + words + "\r\n";
    Run.solver("hilbert", new Chunks(text.getBytes(encoding), () -> 3)).assertPrinted("#1 30\n");
  }

  @Test
  void headingMayBeOfAnyLength() {
    String heading =
        String.join("", Collections.nCopies(2000, "some text, and then some more text\n"));
    Run.solver("hilbert", heading + "1\n2 16 1\n").assertPrinted("#1 30\n");
  }

  @Test
  void eachAnswerIsOutBeforeTheSolverWaitsForMore() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<String> seenAtEachRead = new ArrayList<>();
    Iterator<String> pieces = Arrays.asList("3\n1 1 2\n", "2 16 1\n3 4", " 33\n").iterator();
    IntSupplier typist =
        () -> {
          seenAtEachRead.add(out.toString());
          return pieces.next().length();
        };
    InputStream in = new Chunks("3\n1 1 2\n2 16 1\n3 4 33\n".getBytes(UTF_8), typist);
    Run.solve("hilbert", in, new PrintStream(out), System.err);
    assertThat(seenAtEachRead).containsExactly("", "#1 10\n", "#1 10\n#2 30\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"US-ASCII", "UTF-8", "UTF-16LE", "UTF-16BE"})
  void anythingMaySpanTheEndOfTheBuffer(String encoding) throws IOException {
    boolean isAscii = encoding.equals("US-ASCII");
    String rows = isAscii ? "2\r\n7 1234\r\n56 89\n" : "2\r\n7 1234\r\n56\u300089\n";
    int capacity = (1 << 16) / "0".getBytes(encoding).length;
    for (int padding = capacity - 24; padding <= capacity; padding++) {
      String blanks = String.join("", Collections.nCopies(padding, " "));
      byte[] input = ((isAscii ? "" : "\uFEFF") + blanks + rows).getBytes(encoding);
      CaseReader reader = new CaseReader(new ByteArrayInputStream(input), 2);
      assertThat(reader.readCount("count")).isEqualTo(2);
      assertThat(reader.readCase()).containsExactly(7, 1234);
      assertThat(reader.readCase()).containsExactly(56, 89);
      assertThat(reader.error("here")).hasMessage("line 3: here");
    }
  }

  /** A case of one number obeys the line rule wherever the lines end. */
  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "x-windows-949"})
  void numbersAndLinesSurviveRespacingReencodingAndChunking(String encoding) throws IOException {
    boolean korean = !encoding.startsWith("UTF");
    for (int round = 0; round < 300; round++) {
      boolean marked = encoding.startsWith("UTF-16") || !korean && random.nextBoolean();
      long[] numbers = new long[20];
      int[] lines = new int[numbers.length];
      StringBuilder text = new StringBuilder(marked ? "\uFEFF" : "").append(numbers.length);
      for (int i = 0; i < numbers.length; i++) {
        do {
          text.append(blank(korean ? " " : UNICODE_SPACES));
        } while (random.nextInt(3) == 0);
        numbers[i] = random.nextLong() >>> (1 + random.nextInt(63));
        lines[i] = text.toString().split("\r\n|\r|\n", -1).length;
        text.append(pick("", "", "", "", "+", "000")).append(numbers[i]);
      }
      int longest = 1 << random.nextInt(10);
      assertReads(
          Printable.line(text.toString()),
          new Chunks(text.toString().getBytes(encoding), () -> 1 + random.nextInt(longest)),
          numbers,
          lines);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hilbert", "dragon"})
  void randomBytesGiveAnAnswerOrOneLine(String solver) {
    byte[] likely = "111223  \n\n\r#+".getBytes(UTF_8);
    int answered = 0;
    for (int round = 0; round < 3000; round++) {
      byte[] input = new byte[random.nextInt(40)];
      random.nextBytes(input);
      for (int i = 0; i < input.length && round % 4 > 0; i++) {
        input[i] = random.nextInt(20) == 0 ? input[i] : likely[random.nextInt(likely.length)];
      }
      if (round % 10 == 0 && input.length > 1) {
        input[0] = (byte) 0xFF;
        input[1] = (byte) 0xFE;
      }
      Run run = Run.solver(solver, new Chunks(input, () -> 1 + random.nextInt(20)));
      String bytes = Arrays.toString(input);
      assertThat(run.out).as(bytes).matches("((#\\d+ )?\\d+\n)*");
      if (run.status == 0) {
        assertThat(run.err).as(bytes).matches("(line \\d+: warning: .*\n)?");
        answered++;
      } else {
        assertThat(run.assertOneLine(1))
            .as(bytes)
            .matches("line \\d+: .*(found|has \\d+ number|the count is).*")
            .matches("[ -~]{1,200}");
      }
    }
    assertThat(answered).isPositive();
  }

  private static void assertReads(String input, InputStream in, long[] numbers, int[] lines)
      throws IOException {
    CaseReader reader = new CaseReader(in, 1);
    assertThat(reader.readCount("count")).as(input).isEqualTo(numbers.length);
    for (int i = 0; i < numbers.length; i++) {
      assertThat(reader.readCase()).as(input).containsExactly(numbers[i]);
      if (reader.isAtLineEnd()) {
        assertThat(reader.error("here").getMessage())
            .as(input)
            .isEqualTo("line " + lines[i] + ": here");
      }
    }
    ByteArrayOutputStream warning = new ByteArrayOutputStream();
    reader.finish(new PrintStream(warning));
    assertThat(warning.toString()).as(input).isEmpty();
  }

  private String blank(String spaces) {
    String space = String.valueOf(spaces.charAt(random.nextInt(spaces.length())));
    String lineEnd = pick("\n", "\r\n", "\r");
    String comment = COMMENT.substring(0, 1 + random.nextInt(COMMENT.length()));
    return pick(" ", " ", "\t", lineEnd, lineEnd, space, comment + lineEnd);
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16"})
  void veryLongLineWithNoAsciiIsRead(String encoding) throws IOException {
    String spaces = String.join("", Collections.nCopies(70_000, "\u3000"));
    String text = spaces + "1" + spaces + "2 16 1#" + spaces.replace('\u3000', '\uC608');
    Run.solver("hilbert", new ByteArrayInputStream(text.getBytes(encoding)))
        .assertPrinted("#1 30\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16"})
  void answerToAMessyLineIsOutAsSoonAsThatLineEnds(String encoding) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    String typed = "\uFF12\u30001 1 2\u3000\r";
    Iterator<Integer> sizes = Arrays.asList(typed.getBytes(encoding).length, 99).iterator();
    List<String> seenAtEachRead = new ArrayList<>();
    IntSupplier typist = () -> seenAtEachRead.add(out.toString()) ? sizes.next() : 0;
    InputStream in = new Chunks((typed + "2 16 1\n").getBytes(encoding), typist);
    Run.solve("hilbert", in, new PrintStream(out), System.err);
    assertThat(seenAtEachRead).containsExactly("", "#1 10\n");
  }
}
