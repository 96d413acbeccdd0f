package curves.io;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Run;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerWriterTest {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void writesNumbersOfEveryLengthAsTheJdkDoes(boolean numbered) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    AnswerWriter writer = new AnswerWriter(new PrintStream(out), numbered);
    StringBuilder expected = new StringBuilder();
    Random random = new Random(98);
    for (int t = 1; t <= 110_000; t++) {
      long nearPowerOfTen = (long) Math.pow(10, t / 3) + t % 3 - 1;
      long answer = t < 57 ? nearPowerOfTen : random.nextLong() >>> (1 + random.nextInt(63));
      writer.write(answer);
      expected.append(numbered ? "#" + t + " " : "").append(answer).append('\n');
    }
    writer.release();
    writer.flush();
    Run.assertSameText(out.toString(), expected.toString());
  }

  /** The unreleased answers are moved each time that the buffer fills. */
  @Test
  void holdsBackWhatIsNotReleasedWhereverTheBufferFills() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    AnswerWriter writer = new AnswerWriter(new PrintStream(out), false);
    StringBuilder released = new StringBuilder();
    for (int line = 0; line < 30; line++) {
      StringBuilder held = new StringBuilder();
      for (int answer = 0; answer < 5000; answer++) {
        writer.write(answer);
        held.append(answer).append('\n');
      }
      assertThat(out.size()).as("bytes sent").isLessThanOrEqualTo(released.length());
      writer.release();
      released.append(held);
    }
    writer.write(7);
    writer.flush();
    Run.assertSameText(out.toString(), released.toString());
  }

  @Test
  void failedWriteStopsTheSolverBeforeTheInputEnds() {
    String rows = String.join("", Collections.nCopies(100_000, "1 1 2\n"));
    ByteArrayInputStream in = new ByteArrayInputStream(("100000\n" + rows).getBytes());
    Run run =
        Run.of(
            (out, err) -> {
              out.close();
              return Run.solve("hilbert", in, out, err) ? 0 : 1;
            });
    assertThat(run.assertOneLine(1)).isEqualTo("cannot write the output");
    assertThat(in.available()).isGreaterThan(rows.length() / 2);
  }
}
