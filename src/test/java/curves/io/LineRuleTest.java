package curves.io;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import curves.testing.Slips;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A line holds whole cases, or a part of one case. In the tables, ~ is a line end. */
class LineRuleTest {
  static List<String> everyInvalidFileIsRefused() throws IOException {
    return InvalidFiles.names();
  }

  @ParameterizedTest
  @MethodSource
  void everyInvalidFileIsRefused(String name) throws IOException {
    assertThat(InvalidFiles.solve(name).assertOneLine(1)).startsWith("line ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "dragon-count-too-small | 0 | line 3: this line looks like a case, but the count leaves no",
        "dragon-long-line-2 | 0 | line 2: this line has 5 numbers where a case has 4",
        "dragon-no-count | 0 | line 1: this line looks like a case, and the count is missing",
        "dragon-no-count-starts-with-0 | 0 | line 1: this line looks like a case, and the count is",
        "dragon-short-line-2 | 0 | line 2: this line has 3 numbers where a case has 4",
        "dragon-two-counts | 0 | line 2: this line has 1 number where a case has 4",
        "hilbert-long-line-2 | 0 | line 2: this line has 4 numbers where a case has 3",
        "hilbert-long-line-2-short-line-4 | 0 | line 2: this line has 4 numbers where a case has 3",
        "hilbert-long-line-5 | 3 | line 5: this line has 6 numbers where a case has 3",
        "hilbert-no-count | 0 | line 1: this line looks like a case, and the count is missing",
        "hilbert-space-in-a-number-line-2 | 0 | line 2: this line has 4 numbers where a case has 3",
      })
  void savedExamplesNameTheirLine(String name, int answers, String message) throws IOException {
    Run run = InvalidFiles.solve(name);
    assertThat(run.assertOneLine(1)).startsWith(message);
    assertThat(run.out).hasLineCount(answers);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1~1 1 2 3 | 0 | line 2: this line has 4 numbers",
        "2~1 1~1 1 1~ | 0 | line 2: this line has 2 numbers",
        "2~1~1~1 1 1~ | 0 | line 2: from here to line 3, this case has 2 numbers",
        "2 7~1 1 2~1 1 2~ | 0 | line 1: after the count, this line has 1 number where",
        "3~1 1~2~~1 1 2 3 # 4~2 16 1~ | 1 | line 5: this line has 4 numbers",
        "3~1 1 2~1 1 2 1~1 2~ | 1 | line 3: this line has 4 numbers",
        "2~1 1 2 9~1 1~ | 0 | line 2: this line has 4 numbers",
        "2~1 9 1 2~1 1 2~ | 0 | line 2: this line has 4 numbers",
        "3~2 1 17~1 1 2 3~1 1 2~ | 0 | line 2: house b",
        "2 1 1 2 2 1 17~ | 0 | line 1: house b",
        "2~1~1~2~1~ | 1 | line 5: this line has 1 number where a case has 3, and then comes the end",
        "1~1 1 2 end~ | 0 | line 2: only numbers may stand here, found text",
        "1~1 1 2 1 1 2~ | 0 | line 2: this line has 6 numbers where a case has 3, and the count",
        "0 1 1 2~ | 0 | line 1: after the count, this line has 3 numbers where a case has 3, and the",
        "1~1 1 2~# note~2 16 1~ | 1 | line 4: this line looks like a case, but the count",
        "```~1~```~```~1 1 2~2 16 1~ | 1 | line 6: this line looks like a case, but the count",
        "0~2 16 1 # the only case | 0 | line 2: this line looks like a case, but the count",
      })
  void namesTheLineAndPrintsOnlyTheAnswersAboveIt(String lines, int answers, String message) {
    for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
      byte[] input = lines.replace("~", lineEnd).getBytes();
      for (int size : new int[] {1, input.length}) {
        Run run = Run.solver("hilbert", new Chunks(input, () -> size));
        assertThat(run.assertOneLine(1)).startsWith(message);
        assertThat(run.out).hasLineCount(answers);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hilbert", "dragon"})
  void slipOfTheHandNeverGivesAWrongAnswer(String solver) throws Exception {
    new Slips(solver)
        .assertNoWrongAnswer(input -> Run.solver(solver, new ByteArrayInputStream(input)), 2000);
  }

  @Test
  void answersPastedInOneRowGetBothRemedies() {
    Run run = Run.solver("dragon", "1\n5 5 0 2\n1 7 30 500\n");
    assertThat(run.assertOneLine(1))
        .contains("line 3: ", "raise the count", "delete the line")
        .doesNotContain("too small");
    assertThat(run.out).isEmpty();
  }

  @Test
  void lineIsFoundInTheMiddleOfALongInput() {
    String rows = String.join("", Collections.nCopies(50_000, "1 1 1\n"));
    Run run = Run.solver("hilbert", "100001\n" + rows + "1 1 1 1\n" + rows);
    assertThat(run.assertOneLine(1)).startsWith("line 50002: this line has 4 numbers");
    assertThat(run.out.substring(run.out.lastIndexOf('#'))).isEqualTo("#50000 0\n");
  }

  @Test
  void oneLineMayHaveMoreAnswersThanTheBufferHolds() {
    String rows = String.join("", Collections.nCopies(50_000, " 1 1 2"));
    Run run = Run.solver("hilbert", "50000" + rows);
    assertThat(run.err).isEmpty();
    assertThat(run.out.replaceAll("#\\d+ 10\n", "x")).hasSize(50_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hilbert | 1~1 1 2~10~ | #1 10 | line 3: warning: data after the last case",
        "hilbert | 1~1 1 2~1 1 2 3~ | #1 10 | line 3: warning: data after the last case",
        "hilbert | 1~1 1 2~Output~10~ | #1 10 | line 3: warning: text after the last case",
        "dragon | ```~1~5 5 0 2~```~5 5 0 2~ | 1 | line 5: warning: data after the last case; is the"
            + " count too small?",
        "dragon | ```~1~5 5 0 2~```~### Output~```~1~```~ | 1 | line 7: warning: data after the last case"
      })
  void whatIsNoCaseAfterTheLastOneGetsAWarning(
      String solver, String input, String answer, String warning) {
    Run run = Run.solver(solver, input.replace('~', '\n'));
    assertThat(run.assertOneLine(0)).isEqualTo(warning);
    assertThat(run.out).isEqualTo(answer + "\n");
  }
}
