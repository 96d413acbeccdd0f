package curves.tool.problem;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Learner;
import curves.testing.NaiveDragon;
import java.awt.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class InputsTest {
  private static List<Input> cases(Problem problem, long seed) throws IOException {
    Inputs inputs = Inputs.of(problem, seed);
    List<Input> cases = inputs.edgeCases();
    for (int i = 0; i < 12; i++) {
      cases.add(inputs.randomCase());
    }
    return cases;
  }

  /** Each case, and each step that shrinks its last two rows. */
  private static List<Input> casesAndSteps(Problem problem) throws IOException {
    List<Input> all = new ArrayList<>();
    for (Input input : cases(problem, 7)) {
      int size = input.rows.size();
      all.add(input);
      Input tail = input.withRows(input.rows.subList(Math.max(0, size - 2), size));
      all.addAll(Inputs.of(problem, 7).smaller(tail));
    }
    return all;
  }

  @ParameterizedTest
  @CsvSource({"SWEA_11737, 15", "BOJ_5405, 15", "ACWING_98, 31"})
  void hilbertInputsReachTheJudgesLimitsAndNeverPassThem(Problem problem, long maxOrder)
      throws IOException {
    List<Input> inputs = casesAndSteps(problem);
    assertThat(inputs).allMatch(it -> !it.rows.isEmpty() && it.rows.size() <= 1000);
    List<long[]> rows =
        inputs.stream().flatMap(it -> it.rows.stream()).collect(Collectors.toList());
    assertThat(rows)
        .anyMatch(row -> row[0] == maxOrder)
        .allMatch(row -> row[0] >= 1 && row[0] <= maxOrder)
        .allMatch(row -> Math.min(row[1], row[2]) >= 1)
        .allMatch(row -> Math.max(row[1], row[2]) <= (1L << (2 * row[0])));
  }

  @Test
  void dragonInputsStayOnTheGrid() throws IOException {
    for (Input input : casesAndSteps(Problem.BOJ_15685)) {
      assertThat(input.rows)
          .hasSizeBetween(1, 20)
          .allMatch(r -> r[2] >= 0 && r[2] <= 3 && r[3] >= 0 && r[3] <= 10)
          .allMatch(
              r ->
                  NaiveDragon.onGrid(
                      NaiveDragon.points((int) r[0], (int) r[1], (int) r[2], (int) r[3])));
    }
  }

  @Test
  void edgeCasesHoldEveryDirectionAtEveryGeneration() throws IOException {
    assertThat(
            Inputs.of(Problem.BOJ_15685, 1).edgeCases().stream()
                .flatMap(it -> it.rows.stream())
                .map(row -> row[2] + " " + row[3])
                .distinct())
        .hasSize(44);
  }

  @Test
  void eachOfTheTwentyCurvesMatters() throws IOException {
    Input full =
        cases(Problem.BOJ_15685, 1).stream()
            .filter(it -> it.name.contains("mattering"))
            .findFirst()
            .get();
    String answer = Learner.right("dragon").run(full.bytes()).out;
    for (int i = 0; i < 20; i++) {
      List<long[]> others = new ArrayList<>(full.rows);
      others.remove(i);
      assertThat(Learner.right("dragon").run(full.withRows(others).bytes()).out)
          .isNotEqualTo(answer);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"ACWING_98", "BOJ_15685"})
  void samplesComeFirstAndTheSeedDecidesTheRest(Problem problem) throws IOException {
    assertThat(cases(problem, 1).get(0).kind).isEqualTo(Input.Kind.SAMPLE);
    assertThat(texts(problem, 1)).isEqualTo(texts(problem, 1)).isNotEqualTo(texts(problem, 2));
  }

  private static List<String> texts(Problem problem, long seed) throws IOException {
    return cases(problem, seed).stream().map(Input::text).collect(Collectors.toList());
  }

  @ParameterizedTest
  @EnumSource
  void judgeAllowsItsSample(Problem problem) throws IOException {
    for (Input sample : Inputs.of(problem, 1).samples()) {
      assertThat(Input.ofUser(problem, sample.name, sample.bytes()).text())
          .isEqualTo(sample.text());
    }
  }

  @Test
  void someInputHasALongestCurveAfterEachCornerIsMarked() throws IOException {
    List<Point> corners =
        Arrays.asList(new Point(0, 0), new Point(100, 0), new Point(0, 100), new Point(100, 100));
    assertThat(Inputs.of(Problem.BOJ_15685, 1).edgeCases())
        .anyMatch(
            it -> {
              int first = it.rows.stream().map(row -> row[3]).collect(toList()).indexOf(10L);
              return first > 0 && Learner.points(it.rows.subList(0, first)).containsAll(corners);
            });
  }

  @Test
  void someInputHasTheMostCasesWithTheLastHouseOfTheHighestOrder() throws IOException {
    assertThat(Inputs.of(Problem.ACWING_98, 1).edgeCases())
        .anyMatch(
            it ->
                it.kind == Input.Kind.EXTREMES
                    && it.rows.size() == 1000
                    && it.text().contains("\n31 4611686018427387904 "));
  }
}
