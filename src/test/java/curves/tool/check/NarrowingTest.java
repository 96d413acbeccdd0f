package curves.tool.check;

import static org.assertj.core.api.Assertions.assertThat;

import curves.testing.Fault;
import curves.testing.InProcess;
import curves.testing.Learner;
import curves.tool.problem.Problem;
import curves.tool.program.Outcome;
import curves.tool.program.Solution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The facts in a finding. MutantsTest asks whether it points to the right place. */
class NarrowingTest {
  private static final String[][] FAULTS = {
    {
      "order 1.*house 4.*column 1, row 2.*column 0, row 1",
      "hilbert.java",
      "w - 1 - p[1], 2 * w - 1 - => w - p[1], 2 * w -"
    },
    {
      "order 15.*order 16.*32-bit",
      "hilbert.java",
      "long w = 1L << (n - 1) => long w = (short) (1 << (n - 1))"
    },
    {
      "right alone.*kept",
      "hilbert.java",
      "int cases => long dx = 0; int cases",
      "long dx = a[0] => dx += a[0]",
      ", dy = => ; long dy ="
    },
    {"only on dx and dy", "hilbert.java", "dx * dx + => dx * dy +"},
    {"not treated alike", "hilbert.java", "a[1] - b[1] => a[1] - b[0]"},
    {
      "0 is right and 1 is wrong, in directions 2 and 3",
      "dragon.java",
      "+ 1) % 4 => + (dirs.get(0) < 2 ? 1 : 3)) % 4"
    },
    {
      "0 to 8 are right and 9 is wrong, in every direction",
      "dragon.java",
      "g = in.nextInt() => g = Math.min(8, in.nextInt())"
    },
    {
      "visited many times.*marked and tested",
      "dragon.java",
      "boolean[][] map = new boolean => int[][] map = new int",
      "      map[y][x] = true;\n      for => map[y][x] = 1; for",
      "map[y][x] = true => map[y][x]++",
      " && map =>  + map",
      "[j]) count => [j] == 4) count"
    },
    {"each corner starts.*bounds test", "dragon.java", "y++; => y++; if (x > 100)"},
    {"last quadrant.*first values", "hilbert.java", "new long[2] => new long[] {20, 20}"},
    {"bottom right corner is missing", "dragon.java", " && map[i][j]) => )"},
    {"middle.*\\(99, 99\\)", "dragon.java", "i <= 100 => i <= 98"},
    {
      "opposite edges.*counting loops",
      "dragon.java",
      "j = 1 => j = 0",
      "j - 1] => (j + 100) % 101]"
    },
    {"printed nothing", "dragon.java", "System.out => System.err"}
  };

  private static List<Solution> programs;

  @BeforeAll
  static void compile(@TempDir Path folder) throws IOException {
    List<String> sources = new ArrayList<>();
    for (String[] fault : FAULTS) {
      sources.add(Fault.edited(fault[1], Arrays.copyOfRange(fault, 2, fault.length)));
    }
    programs = InProcess.compile(sources, folder);
  }

  static IntStream saysWhatTheRunsShowed() {
    return IntStream.range(0, FAULTS.length);
  }

  @ParameterizedTest
  @MethodSource
  void saysWhatTheRunsShowed(int i) throws IOException {
    Problem problem = FAULTS[i][1].startsWith("dragon") ? Problem.BOJ_15685 : Problem.ACWING_98;
    assertThat(narrow(problem, programs.get(i))).containsPattern(FAULTS[i][0]);
  }

  @ParameterizedTest
  @EnumSource(names = {"BOJ_5405", "BOJ_15685"})
  void flakyProgramGetsNoFinding(Problem problem) throws IOException {
    Random random = new Random(21);
    Solution right = Learner.right(problem.solver);
    Solution flaky =
        it ->
            new Outcome(
                0, right.run(it).out.replace("\n", random.nextBoolean() ? "\n" : "1\n"), "", 0);
    for (int round = 0; round < 2; round++) {
      assertThat(narrow(problem, flaky)).isNull();
    }
  }

  private static String narrow(Problem problem, Solution solution) throws IOException {
    Trials trials = new Trials(problem, solution, status -> {});
    Search search = new Search(trials, 1);
    Trial smallest = search.shrink(search.find(Check.DEFAULT_RUNS, () -> false));
    int before = trials.all.size();
    String finding = Narrowing.of(trials, smallest);
    assertThat(trials.all.size() - before).as("runs").isLessThanOrEqualTo(30);
    return finding;
  }
}
