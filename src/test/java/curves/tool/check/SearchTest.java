package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.testing.Mistake;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SearchTest {
  static Solution learner(String solver, Mistake mistake) {
    return input -> new Outcome(0, Learner.solve(solver, mistake, input), "", 0);
  }

  private static Trial smallest(Problem problem, Solution solution) throws IOException {
    Search search = new Search(new Trials(problem, solution, status -> {}), 1);
    Trial found = search.find(Check.DEFAULT_RUNS, () -> false);
    return found == null ? null : search.shrink(found);
  }

  @ParameterizedTest
  @EnumSource
  void everyTypicalMistakeIsFoundAndShrunkToTheFewestRows(Mistake mistake) throws IOException {
    Problem problem = mistake.solver.equals("dragon") ? Problem.BOJ_15685 : Problem.ACWING_98;
    Trial trial = smallest(problem, learner(mistake.solver, mistake));
    assertThat(trial.verdict).isEqualTo(Verdict.WRONG);
    assertThat(trial.input.rows).hasSize(mistake.fewestRows);
    assertThat(trial.expected).isEqualTo(Learner.solve(mistake.solver, null, trial.input.bytes()));
  }

  @ParameterizedTest
  @EnumSource
  void defaultRunsLeaveRoomForRandomCases(Problem problem) throws IOException {
    assertThat(Inputs.of(problem, 1).edgeCases()).hasSizeLessThan(Check.DEFAULT_RUNS - 10);
  }

  @Test
  void rightSolutionIsCleared() throws IOException {
    assertThat(smallest(Problem.BOJ_15685, learner("dragon", null))).isNull();
  }

  @Test
  void mistakeBeyondTheJudgesLimitsIsNotHeldAgainstASolution() throws IOException {
    assertThat(smallest(Problem.BOJ_5405, learner("hilbert", Mistake.DOUBLE_AT_HIGH_ORDERS)))
        .isNull();
  }

  @Test
  void orderAndHousesFallTogether() throws IOException {
    Solution crashesFromOrder9 =
        input -> {
          boolean high = new String(input).matches("(?s).*\n(9|[123]\\d) .*");
          return high ? new Outcome(1, "", "", 0) : learner("hilbert", null).run(input);
        };
    assertThat(smallest(Problem.ACWING_98, crashesFromOrder9).input.text()).isEqualTo("1\n9 1 1\n");
  }

  @Test
  void shrinkingKeepsTheKindOfVerdict() throws IOException {
    Solution wrongThenCrashing = input -> new Outcome(input[0] == '1' ? 0 : 3, "-1", "", 0);
    Trial trial = smallest(Problem.BOJ_5405, wrongThenCrashing);
    assertThat(trial.verdict).isEqualTo(Verdict.CRASH);
    assertThat(trial.input.text()).isEqualTo("2\n1 1 1\n1 1 1\n");
  }

  @Test
  void shrinkingStopsAtItsBudget() throws IOException {
    for (int status : new int[] {1, Outcome.TIMED_OUT}) {
      AtomicInteger runs = new AtomicInteger();
      Solution failsOnlyWhenFull =
          input -> {
            runs.incrementAndGet();
            boolean full = new String(input).startsWith("1000\n");
            return full ? new Outcome(status, "", "", 0) : learner("hilbert", null).run(input);
          };
      Search search = new Search(new Trials(Problem.BOJ_5405, failsOnlyWhenFull, it -> {}), 1);
      Trial found = search.find(Check.DEFAULT_RUNS, () -> false);
      runs.set(0);
      assertThat(search.shrink(found).input.rows).hasSize(1000);
      assertThat(runs).hasValue(status == 1 ? Search.SHRINK_RUNS : 3);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "'#1 10\n#2 30\n', ' #1  10 \r\n\r\n#2 30', SAME",
    "'#1 10\n#2 30\n', '10\n30\n', WRONG_PREFIX",
    "'#1 10\n#2 30\n', '#0 10\n#1 30\n', WRONG_PREFIX",
    "'10\n', '#1 10\n', WRONG_PREFIX",
    "'#1 10\n', '11\n', WRONG",
    "'10\n', '10.0\n', WRONG",
    "'10\n', '10\n10\n', WRONG",
    "'10\n', '10\u001A', WRONG",
    "'0\n', '', WRONG"
  })
  void comparesByTokens(String expected, String actual, Verdict verdict) {
    assertThat(Verdict.of(expected, new Outcome(0, actual, "", 0))).isEqualTo(verdict);
  }
}
