package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.testing.NaiveDragon;
import curves.tool.mistake.Mistake;
import curves.tool.problem.Curve;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import curves.tool.trial.Trials;
import java.awt.Point;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * When a mistake is named, and when not. HintsTest has programs that share no code with the tool.
 */
class DiagnosisTest {
  private static Set<Mistake> suspects(Problem problem, Solution solution) throws IOException {
    Trials trials = new Trials(problem, solution, status -> {});
    Search search = new Search(trials, 3);
    search.shrink(search.find(Check.DEFAULT_RUNS, () -> false));
    return new Diagnosis(trials, search).find();
  }

  private static Solution crashingAt(Predicate<Point> place, String stderr) {
    return input ->
        Learner.points(Learner.rows("dragon", input)).stream().anyMatch(place)
            ? new Outcome(1, "", stderr, 0)
            : Learner.right("dragon").run(input);
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource
  void eachMistakeIsToldFromAllTheOthers(Mistake mistake) throws IOException {
    Problem problem = mistake.curve == Curve.DRAGON ? Problem.BOJ_15685 : Problem.ACWING_98;
    assertThat(suspects(problem, Learner.making(mistake))).containsExactly(mistake);
  }

  @Test
  void crashThatDoesNotSayItsIndexGetsWhatTheTwoCrashesShare() throws IOException {
    Set<Mistake> both =
        suspects(Problem.BOJ_15685, crashingAt(p -> p.x == 100 || p.y == 100, "IndexError"));
    assertThat(both).containsExactly(Mistake.ARRAY_OF_100, Mistake.LOOP_READS_INDEX_101);
    assertThat(Mistake.hint(both)).contains("array of 100", "101");
    assertThat(Mistake.hint(EnumSet.of(Mistake.WRONG_TURN, Mistake.Y_GROWS_UPWARDS))).isNull();
  }

  @ParameterizedTest
  @CsvSource({"99, IndexError", "100, AssertionError", "100, Index -1 out of bounds"})
  void otherCrashAtTheEdgeGetsNoName(int edge, String stderr) throws IOException {
    assertThat(suspects(Problem.BOJ_15685, crashingAt(p -> p.x >= edge || p.y >= edge, stderr)))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"98, 100", "99, 50"})
  void neighbourOfTheLastRowGetsNoName(int fromRow, int toColumn) throws IOException {
    Solution skipping =
        input -> {
          Set<Point> points = Learner.points(Learner.rows("dragon", input));
          return Learner.printing(
              points.stream()
                  .filter(
                      p -> NaiveDragon.isSquare(points, p) && (p.y < fromRow || p.x >= toColumn))
                  .count());
        };
    assertThat(suspects(Problem.BOJ_15685, skipping)).isEmpty();
  }
}
