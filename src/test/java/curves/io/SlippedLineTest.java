package curves.io;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which line an error or a warning blames. In the tables, ~ is a line end. */
class SlippedLineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hilbert-long-line-2 | 0 | line 2: warning: this line has 4 numbers where a case has 3, so",
        "dragon-long-line-2 | 0 | line 2: warning: this line has 5 numbers where a case has 4, so",
        "dragon-short-line-2 | 1 | line 2: this line has 3 numbers where a case has 4",
        "hilbert-long-line-5 | 0 | line 5: warning: this line has 6 numbers where a case has 3, so",
        "hilbert-no-count | 0 | line 1: warning: this line looks like a case, and the count is",
        "dragon-no-count | 1 | line 1: this line looks like a case, and the count is missing",
      })
  void savedExamplesNameTheirSlip(String name, int status, String message) throws IOException {
    try (InputStream in = Files.newInputStream(Paths.get("testdata/invalid", name + ".in"))) {
      assertThat(Run.solver(name.split("-")[0], in).assertOneLine(status)).startsWith(message);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hilbert | 1~1 1 2 3 | line 2: warning: this line has 4 numbers",
        "hilbert | 3~1 1 1 2~2 1 1 1~3 1 1 1~ | line 2: warning: this line has 4 numbers",
        "hilbert | 2~1 1~1 1 1~ | line 2: this line has 2 numbers",
        "hilbert | 2 7~1 1 2~1 1 2~ | line 1: warning: this line has 2 numbers where the count",
        "hilbert | 3~1 1~2~~1 1 2 3 # 4~2 16 1~ | line 5: warning: this line has 4 numbers",
        "dragon | 50 50 0 10~50 50 1 10~ | line 1: this line looks like a case",
        "hilbert | 3~2 1 17~1 1 2 3~1 1 2~ | line 2: house b",
        "hilbert | 2~1 1 2 3~1 x 2~ | line 3: house b",
        "hilbert | 2~1~1~2~1~ | line 5: house a",
        "hilbert | 1~1 1 2 end~ | line 2: warning: text after",
        "hilbert | 2 1 1 2 1~ | line 1: house a",
        "hilbert | 1~1 1 2 1 1 2~ | line 2: warning: this line has 6 numbers",
        "hilbert | 1~1 1 2~1 1 2 3~ | line 3: warning: data after",
        "hilbert | 2~1 1 2 1~1 9~ | line 3: house b",
      })
  void blamesALineOnlyIfItIsTheCause(String solver, String input, String message) {
    for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
      assertThat(Run.solver(solver, input.replace("~", lineEnd)).err).startsWith(message);
    }
  }

  @Test
  void askingForAnErrorLeavesTheReaderWhereItWas() throws IOException {
    TokenReader reader = new TokenReader(new ByteArrayInputStream("2\n1 1\n1 1 2\n".getBytes()));
    reader.nextCount("count", 3);
    reader.next();
    for (int i = 0; i < 2; i++) {
      assertThat(reader.error("no"))
          .hasMessage("line 2: this line has 2 numbers where a case has 3");
    }
  }

  @Test
  void slipIsRememberedToTheEndOfALongInput() {
    String rows = String.join("", Collections.nCopies(50_000, "1 1 1\n"));
    assertThat(Run.solver("hilbert", "100001\n" + rows + "1 1 1 1\n" + rows).err)
        .startsWith("line 50002: warning: this line has 4 numbers");
  }

  @Test
  void numbersSpreadInAnyWayAreNeverBlamedForAValueOutOfRange() {
    Random random = new Random(14);
    for (int round = 0; round < 2000; round++) {
      StringBuilder input = new StringBuilder();
      for (String number : "4 1 1 2 2 16 1 2 1 17 3 4 33".split(" ")) {
        input.append(number).append(random.nextInt(3) == 0 ? '\n' : ' ');
      }
      assertThat(Run.solver("hilbert", input.toString()).err)
          .as(input.toString().replace('\n', '~'))
          .endsWith("found 17\n");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "hilbert, 1~1 1 2~2 16 1~, true",
    "hilbert, 1 1 1 2 2 16 1~, true",
    "dragon, 1~5 5 0 2~5 5 0 2~1~, true",
    "hilbert, 3~1 1 2~2 16 1~3 4 33~10~30~50~, false",
    "hilbert, 1 1 1 2 10~30~50~, false",
    "dragon, ```~1~5 5 0 2~```~### Output~```~1~```~, false"
  })
  void blamesTheCountOnlyIfWholeCasesFollow(String solver, String input, boolean blamed) {
    String warning = Run.solver(solver, input.replace('~', '\n')).assertOneLine(0);
    assertThat(warning.contains("count")).as(warning).isEqualTo(blamed);
  }

  @ParameterizedTest
  @CsvSource({
    "hilbert, 3 4 33~",
    "hilbert, 2~1 1~1 1 1~",
    "hilbert, 2~1 1~9 1 1~",
    "dragon, 2~5 5 0~1 5 0 2~"
  })
  void doubtsTheAnswersOnlyIfItPrintedSome(String solver, String input) {
    Run run = Run.solver(solver, input.replace('~', '\n'));
    assertThat(run.assertOneLine(1)).contains("this line");
    assertThat(run.err.contains("answers")).as(run.err).isEqualTo(!run.out.isEmpty());
  }
}
