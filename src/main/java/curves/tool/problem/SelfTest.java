package curves.tool.problem;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;

/** The user may have edited the solver, and all right answers come from it. So try it first. */
public final class SelfTest {
  /** Only turns an endless loop into a refusal. A case takes about a millisecond. */
  private static final int HANG_SECONDS = 20;

  private SelfTest() {}

  /** Throws unless the solver gives the stored answer to each golden case in the jar. */
  public static void run(Problem problem) throws IOException {
    run(problem, problem::answer, HANG_SECONDS);
  }

  static void run(Problem problem, UnaryOperator<String> solver, int seconds) throws IOException {
    for (String name : problem.curve.goldenCases) {
      String input = problem.curve.readCaseFile(name + ".in");
      String saved = problem.curve.readCaseFile(name + ".out");
      String right = problem.numbered ? saved : saved.replaceAll("#\\d+ ", "");
      if (!right.equals(answerOrNull(solver, input, seconds))) {
        String file = problem.curve.caseFile(name + ".in");
        throw new IOException(
            "this build's solver is wrong: it fails " + file + ". \"mvn test\" shows where");
      }
    }
  }

  private static String answerOrNull(UnaryOperator<String> solver, String input, int seconds) {
    FutureTask<String> answer = new FutureTask<>(() -> solver.apply(input));
    Thread thread = new Thread(answer);
    thread.setDaemon(true);
    thread.start();
    try {
      return answer.get(seconds, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException crashOrHang) {
      return null;
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
