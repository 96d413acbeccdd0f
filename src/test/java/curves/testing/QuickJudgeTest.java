package curves.testing;

import static java.util.function.UnaryOperator.identity;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import curves.tool.problem.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.junit.jupiter.api.Test;

/** The quick tests trust Judge, so one of them must see it refuse. JudgeTest has the rest. */
class QuickJudgeTest {
  static final class OffByOne {
    private OffByOne() {}

    public static void main(String[] args) {
      System.out.print("10\n31\n");
    }
  }

  @Test
  void wrongAnswerFailsAtItsLine() throws IOException {
    Path classes = Paths.get("target/test-classes");
    Judge judge = new Judge(Problem.BOJ_5405, classes, OffByOne.class.getName(), identity());
    assertThatThrownBy(() -> judge.assertAnswers("2\n1 1 2\n2 16 1\n", "10\n30\n", "a.out"))
        .hasMessageContainingAll("a.out at line 2", "actual:   31\n");
  }
}
