package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Fault;
import curves.testing.InProcess;
import curves.testing.Learner;
import curves.testing.NaiveDragon;
import curves.tool.narrow.Finding;
import curves.tool.narrow.Narrowing;
import curves.tool.narrow.Part;
import curves.tool.problem.Inputs;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import curves.tool.trial.Trial;
import curves.tool.trial.Trials;
import java.awt.Point;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One program for each finding. MutantsTest asks whether findings point to the right place. */
@Tag("slow")
class NarrowingTest {
  private static final String COUNTS_VISITS =
      "boolean[][] map = new boolean => int[][] map = new int @ ] = true => ]++ @ ] && => ] > 0 && @ ]) count => ] > 0) count";

  /** Each is the parts named, the facts given, the solution, and its edits with " @ " between. */
  private static final String[][] FAULTS = {
    // spotless:off
    {"SHARED LOOP", "alone", "hilbert.java",
        "int cases => long dx = 0; int cases @ long dx = a[0] => dx += a[0] @ , dy = => ; long dy ="},
    {"SHARED LOOP", "in one input .* another", "hilbert.java",
        "* 10)) => * 10) + (t > 9 ? 5 : 0))"},
    {"FORMULA", "nearly right.* 15, not 14", "hilbert.java",
        "* 10)) => * 10 + 0.4))"},
    {"SIZE", "order 15.*order 16", "hilbert.java",
        "long w = 1L << (n - 1) => long w = (short) (1 << (n - 1))"},
    {"", "order 5.*order 6", "hilbert.java",
        "* 10)) => * 10) + (n > 5 ? 5 : 0))"},
    {"FORMULA", "only on dx and dy", "hilbert.java",
        "Math.sqrt(dx * dx + dy * dy) => (Math.abs(dx) + Math.abs(dy))"},
    {"", "only on dx and dy.* 20, not 10", "hilbert.java",
        "* 10 => * 20"},
    {"PASS SHARED FORMULA", "alike", "hilbert.java",
        "a[1] - b[1] => a[1] - b[0]"},
    {"LAST CHOOSE START", "order 1.*house 4.*column 1, row 2.*column 0, row 1", "hilbert.java",
        "w - 1 - p[1], 2 * w - 1 - => w - p[1], 2 * w -"},
    {"LAST CHOOSE START", "house 4", "hilbert.java",
        "new long[2] => new long[] {20, 20}"},
    {"THIRD CHOOSE", "house 3.*column 1, row 2", "hilbert.java",
        "p[1] + w} => p[1] + 2 * w}"},
    {"", "^every answer is 0: .* 0, not 10", "hilbert.java",
        "* 10)) => * 0))"},
    {"", "order 1.*order 2.*misplaced, or .*formula.*explain", "hilbert.java",
        "long w = 1L << (n - 1) => long w = 2 * n - 1"},
    {"", "too few", "hilbert.java",
        "t <= cases => t <= Math.min(2, cases)"},
    {"", "printed nothing", "dragon.java",
        "System.out => System.err"},
    {"", "one segment.* 1, not 0", "dragon.java",
        "count = 0 => count = 1"},
    {"STEP DIRECTION", "direction 3", "dragon.java",
        "3) y++ => 3) y += 0"},
    // A second fault keeps this swap from being named as a mistake.
    {"READ STEP", "x and y", "dragon.java",
        "x = in.nextInt(), y => y = in.nextInt(), x @ i <= 100 => i <= 90"},
    {"LOOP", "^(?!.*only).*before", "dragon.java",
        "n > 0 => n > 1"},
    {"LOOP SHARED", "alone", "dragon.java",
        "dirs.clear(); => dirs.clear(); map = new boolean[101][101];"},
    {"MARK COUNT", "twice", "dragon.java",
        COUNTS_VISITS + " @ ] > 0 => ] > 1"},
    {"STEP MARK", "other end", "dragon.java",
        "y++; => y++; if (x > 100)"},
    {"", "40 58 0 0 / 40 57 0 0.* 0, not 1", "dragon.java",
        "count++ => count += 0"},
    {"STEP MARK", "opposite ways", "dragon.java",
        "int d : dirs => int e : dirs @ if (d == 0) => int d = e ^ 2; if (d == 0)"},
    {"COUNT", "six", "dragon.java",
        "count++ => count = 1"},
    {"LOOP SHARED", "more segments", "dragon.java",
        "n = in.nextInt() => n = Math.min(4, in.nextInt())"},
    {"MARK COUNT", "many times", "dragon.java",
        COUNTS_VISITS + " @ map[i][j] > 0 => map[i][j] > 0 && map[i][j] < 4"},
    {"COUNT", "without its bottom right corner", "dragon.java",
        " && map[i][j]) => )"},
    {"", "give 1, whichever corner.*a point too many", "dragon.java",
        "boolean[][] map = new boolean => int[][] map = new int @ = true => = 1 @  && map =>  + map @ ]) count => ] > 2) count"},
    {"GRID COUNT BOUNDS", "middle.*\\(99, 99\\)", "dragon.java",
        "i <= 100 => i <= 98"},
    {"GRID COUNT BOUNDS", "opposite edges", "dragon.java",
        "j = 1 => j = 0 @ j - 1] => (j + 100) % 101]"},
    {"GROW STEP", "0 is right and 1 is wrong, in directions 2 and 3", "dragon.java",
        "+ 1) % 4 => + (dirs.get(0) < 2 ? 1 : 3)) % 4"},
    {"GROW", "0 to 8 are right and 9 is wrong, in every direction", "dragon.java",
        "g = in.nextInt() => g = Math.min(8, in.nextInt())"},
    {"", "moved to the middle", "dragon.java",
        "y++; => y++; if (x > 9 || dirs.size() == 1)"},
    {"", "opposite order", "dragon.java",
        "map[y][x] = true;\n      for => if (map[y][x]) continue; map[y][x] = true; for"}
    // spotless:on
  };

  private static List<Solution> programs;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    List<String> sources = new ArrayList<>();
    for (String[] fault : FAULTS) {
      sources.add(Fault.edited(fault[2], fault[3].split(" @ ")));
    }
    programs = InProcess.compile(sources, folder);
  }

  static IntStream saysWhatTheRunsShowed() {
    return IntStream.range(0, FAULTS.length);
  }

  @ParameterizedTest
  @MethodSource
  void saysWhatTheRunsShowed(int i) throws IOException {
    Problem problem = FAULTS[i][2].startsWith("dragon") ? Problem.BOJ_15685 : Problem.ACWING_98;
    Finding finding = narrow(problem, programs.get(i));
    assertThat(String.valueOf(finding)).as(FAULTS[i][3]).containsPattern(FAULTS[i][1]);
    assertThat(finding.parts.stream().map(Part::name).collect(Collectors.joining(" ")))
        .as("%s%n%s", FAULTS[i][3], finding)
        .isEqualTo(FAULTS[i][0]);
  }

  /** There is no search here, so only the experiments can come upon the lower order. */
  @ParameterizedTest
  @ValueSource(ints = {3, 6, 14})
  void lowerOrdersAreTriedBeforeTheyAreCalledRight(int lower) throws IOException {
    Solution right = Learner.right("hilbert");
    Solution wrongAtTwoOrders =
        input -> {
          String[] answers = right.run(input).out.split("\n");
          List<long[]> rows = Learner.rows("hilbert", input);
          for (int i = 0; i < answers.length; i++) {
            answers[i] += rows.get(i)[0] == 15 || rows.get(i)[0] == lower ? "1" : "";
          }
          return new Outcome(0, String.join("\n", answers), "", 0);
        };
    Trials trials = new Trials(Problem.ACWING_98, wrongAtTwoOrders, status -> {});
    List<long[]> order15 = Collections.singletonList(new long[] {15, 1, 2});
    Trial shown = trials.run("order 15", Inputs.of(trials.problem, 1).heaviest().withRows(order15));
    assertThat(String.valueOf(Narrowing.of(trials, shown, false)))
        .as("the example is a case of the lowest wrong order")
        .containsPattern("\"" + lower + " \\d+ \\d+\"");
  }

  /** Only the inputs of the generations' rung reach this place, whatever their generation. */
  @Test
  void generationIsNotBlamedIfTheSamePointsFailWithoutIt() throws IOException {
    Solution blindSpot =
        input -> {
          Set<Point> points = Learner.points(Learner.rows("dragon", input));
          points.removeIf(it -> it.distance(73, 73) < 9);
          return Learner.printing(NaiveDragon.squares(points));
        };
    assertThat(String.valueOf(narrow(Problem.BOJ_15685, blindSpot))).doesNotContain("generation");
  }

  /** Ten curves fail even if they are far apart, so the visits are not to blame. */
  @Test
  void visitsAreNotBlamedIfAsManyOtherCurvesFail() throws IOException {
    assertThat(String.valueOf(narrow(Problem.BOJ_15685, wrongWithSoManyCurves(10))))
        .doesNotContain("visited");
  }

  /** Four segments fail in the middle of the grid too. */
  @Test
  void edgesAreNotBlamedIfTheSameSegmentsFailInside() throws IOException {
    assertThat(String.valueOf(narrow(Problem.BOJ_15685, wrongWithSoManyCurves(4))))
        .doesNotContain("edges");
  }

  private static Solution wrongWithSoManyCurves(int count) {
    return input -> {
      List<long[]> rows = Learner.rows("dragon", input);
      long squares = NaiveDragon.squares(Learner.points(rows));
      return Learner.printing(rows.size() == count ? squares + 1 : squares);
    };
  }

  @ParameterizedTest
  @EnumSource(names = {"BOJ_5405", "BOJ_15685"})
  void flakyProgramGetsNoFinding(Problem problem) throws IOException {
    Random random = new Random(21);
    Solution right = Learner.right(problem.curve.folder);
    Solution flaky =
        it ->
            new Outcome(
                0, right.run(it).out.replace("\n", random.nextBoolean() ? "\n" : "1\n"), "", 0);
    for (int round = 0; round < 2; round++) {
      assertThat(narrow(problem, flaky)).isNull();
    }
  }

  private static Finding narrow(Problem problem, Solution solution) throws IOException {
    Trials trials = new Trials(problem, solution, status -> {});
    Search search = new Search(trials, 1);
    Trial smallest = search.shrink(search.find(Check.DEFAULT_RUNS, () -> false));
    int before = trials.all.size();
    Finding finding = Narrowing.of(trials, smallest, false);
    assertThat(trials.all.size() - before).as("runs").isLessThanOrEqualTo(30);
    return finding;
  }
}
