package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.testing.NaiveDragon;
import curves.tool.mistake.Mistake;
import curves.tool.problem.Curve;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import curves.tool.trial.Verdict;
import java.awt.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SearchTest {
  /** One row finds a cache or a list empty, and a curve keeps its squares if it is only moved. */
  private static final Set<Mistake> NEED_TWO_ROWS =
      EnumSet.of(
          Mistake.CACHE_IGNORES_THE_ORDER,
          Mistake.DIRECTIONS_KEPT,
          Mistake.GRID_CLEARED_FOR_EACH_CURVE,
          Mistake.X_AND_Y_SWAPPED,
          Mistake.WRONG_TURN,
          Mistake.Y_GROWS_UPWARDS);

  private static Trial smallest(Problem problem, Solution solution) throws IOException {
    Search search = new Search(new Trials(problem, solution, status -> {}), 1);
    Trial found = search.find(Check.DEFAULT_RUNS, () -> false);
    return found == null ? null : search.shrink(found);
  }

  @ParameterizedTest
  @EnumSource
  void everyTypicalMistakeIsFoundAndShrunkToTheFewestRows(Mistake mistake) throws IOException {
    Problem problem = mistake.curve == Curve.DRAGON ? Problem.BOJ_15685 : Problem.ACWING_98;
    Trial trial = smallest(problem, Learner.making(mistake));
    assertThat(trial.input.rows).hasSize(NEED_TWO_ROWS.contains(mistake) ? 2 : 1);
    assertThat(trial.expected)
        .isEqualTo(Learner.right(mistake.curve.folder).run(trial.input.bytes()).out);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 100", "100, 0", "100, 100"})
  void strayPointInAnyCornerIsCaughtBeforeTheSeedMatters(int x, int y) throws IOException {
    Solution stray =
        input -> {
          Set<Point> points = Learner.points(Learner.rows("dragon", input));
          points.add(new Point(x, y));
          return Learner.printing(NaiveDragon.squares(points));
        };
    Set<String> found = new HashSet<>();
    for (int seed = 1; seed <= 3; seed++) {
      Search search = new Search(new Trials(Problem.BOJ_15685, stray, status -> {}), seed);
      found.add(search.find(Check.DEFAULT_RUNS, () -> false).input.text());
    }
    assertThat(found).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"100, 0", "100, 1", "100, -1", "101, 0", "101, 1", "-100, 0", "-100, 1", "-101, -1"})
  void pointThatWrapsToTheOtherSideIsCaught(int across, int along) throws IOException {
    for (boolean rows : new boolean[] {true, false}) {
      Solution wrapping =
          input -> {
            Set<Point> points = Learner.points(Learner.rows("dragon", input));
            for (Point p : new ArrayList<>(points)) {
              points.add(
                  rows
                      ? new Point(p.x + across, p.y + along)
                      : new Point(p.x + along, p.y + across));
            }
            points.removeIf(p -> Math.min(p.x, p.y) < -1 || Math.max(p.x, p.y) > 101);
            return Learner.printing(NaiveDragon.squares(points));
          };
      Search search = new Search(new Trials(Problem.BOJ_15685, wrapping, status -> {}), 1);
      search.edgeCases.removeIf(it -> !it.name.startsWith("wrapping"));
      assertThat(search.find(2, () -> false)).isNotNull();
    }
  }

  @ParameterizedTest
  @EnumSource
  void defaultRunsLeaveRoomForRandomCases(Problem problem) throws IOException {
    assertThat(Inputs.of(problem, 1).edgeCases()).hasSizeLessThanOrEqualTo(Check.DEFAULT_RUNS - 10);
  }

  @Test
  void longSearchForgetsRunsButNotALateFaultOfForm() throws IOException {
    AtomicInteger runs = new AtomicInteger();
    Solution prefixOnce =
        input -> {
          String answer = Learner.right("dragon").run(input).out;
          return new Outcome(0, runs.incrementAndGet() == 70 ? "#1 " + answer : answer, "", 0);
        };
    Trials trials = new Trials(Problem.BOJ_15685, prefixOnce, status -> {});
    assertThat(new Search(trials, 1).find(90, () -> false)).isNull();
    assertThat(trials.count).isEqualTo(90);
    assertThat(trials.all.size()).as("runs remembered").isLessThan(Check.DEFAULT_RUNS + 5);
    assertThat(trials.all).anyMatch(it -> it.asJudged == Verdict.WRONG_PREFIX);
  }

  @Test
  void shrinkingALargeInputForgetsItsSteps() throws IOException {
    Solution needsAllRows =
        input -> new Outcome(new String(input).startsWith("2100") ? 1 : 0, "", "", 0);
    Trials trials = new Trials(Problem.BOJ_5405, needsAllRows, status -> {});
    Search search = new Search(trials, 1);
    List<long[]> rows = Collections.nCopies(2100, new long[] {1, 1, 2});
    search.shrink(trials.run("large", search.edgeCases.get(0).withRows(rows)));
    assertThat(trials.count).isGreaterThan(Search.SHRINK_RUNS);
    assertThat(trials.all.stream().filter(it -> it.input.isLarge()).count())
        .as("large runs remembered")
        .isLessThan(5);
  }

  @Test
  void rightSolutionIsCleared() throws IOException {
    assertThat(smallest(Problem.BOJ_15685, Learner.right("dragon"))).isNull();
  }

  @Test
  void mistakeBeyondTheJudgesLimitsIsNotHeldAgainstASolution() throws IOException {
    assertThat(smallest(Problem.BOJ_5405, Learner.making(Mistake.DOUBLE_AT_HIGH_ORDERS))).isNull();
  }

  @Test
  void orderAndHousesFallTogether() throws IOException {
    Solution crashesFromOrder9 =
        input -> {
          boolean high = new String(input).matches("(?s).*\n(9|[123]\\d) .*");
          return high ? new Outcome(1, "", "", 0) : Learner.right("hilbert").run(input);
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
            return full ? new Outcome(status, "", "", 0) : Learner.right("hilbert").run(input);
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
