package curves.tool.check;

import curves.tool.problem.Input;
import curves.tool.problem.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/** One input, put to our solver and to the user's solution. */
final class Trial {
  final Input input;
  final String expected;
  final Outcome outcome;
  final Verdict verdict;

  Trial(Problem problem, Solution solution, Input input) throws IOException {
    byte[] bytes = input.bytes();
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    PrintStream sink = new PrintStream(answer);
    if (!problem.solve(new ByteArrayInputStream(bytes), sink, sink)) {
      throw new IllegalStateException("generated an invalid input: " + answer);
    }
    this.input = input;
    expected = answer.toString();
    outcome = solution.run(bytes);
    verdict = Verdict.of(expected, outcome);
  }
}
