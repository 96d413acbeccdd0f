package curves.hilbert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertEquals;

import curves.testing.NaiveHilbert;
import java.awt.Point;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HilbertCurveTest {
  static IntStream orders() {
    return IntStream.rangeClosed(1, 31);
  }

  private static int[] cell(int order, long house) {
    return new int[] {HilbertCurve.x(order, house), HilbertCurve.y(order, house)};
  }

  private static void assertStands(int order, long house, int x, int y) {
    assertEquals(
        new Point(x, y),
        new Point(HilbertCurve.x(order, house), HilbertCurve.y(order, house)),
        () -> "house " + house + " of order " + order);
  }

  private static void assertDistance(int order, long a, long b, long metres) {
    assertEquals(
        metres, HilbertCurve.distance(order, a, b), () -> "the case " + order + " " + a + " " + b);
  }

  @ParameterizedTest
  @CsvSource({"2, 3, 1, 1", "2, 8, 2, 1", "3, 63, 1, 7", "3, 48, 4, 7"})
  void housesStandWhereTheStatementSays(int order, long house, int x, int y) {
    assertStands(order, house, x, y);
  }

  @Test
  void everyHouseUpToOrder8MatchesTheMirroredGrids() {
    for (int order = 1; order <= 8; order++) {
      int[][] grid = NaiveHilbert.grid(order);
      for (int y = 0; y < grid.length; y++) {
        for (int x = 0; x < grid.length; x++) {
          assertStands(order, grid[y][x], x, y);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("orders")
  void randomHousesMatchTheStatementAndTouchTheNextHouse(int order) {
    Random random = new Random(order);
    for (int i = 0; i < 200; i++) {
      long house = 1 + Math.floorMod(random.nextLong(), (1L << (2 * order)) - 1);
      int[] here = cell(order, house);
      int[] next = cell(order, house + 1);
      assertThat(NaiveHilbert.house(order, here[0], here[1]))
          .as("the house at (%d, %d)", here[0], here[1])
          .isEqualTo(house);
      assertThat(Math.abs(here[0] - next[0]) + Math.abs(here[1] - next[1]))
          .as("steps from house %d to the next", house)
          .isOne();
    }
  }

  @ParameterizedTest
  @MethodSource("orders")
  void endsAndQuadrantSeamsLieWhereTheyMust(int order) {
    long quarter = 1L << (2 * order - 2);
    int half = 1 << (order - 1);
    int last = 2 * half - 1;
    assertStands(order, 1, 0, 0);
    assertStands(order, quarter, half - 1, 0);
    assertStands(order, quarter + 1, half, 0);
    assertStands(order, 2 * quarter, half, half - 1);
    assertStands(order, 2 * quarter + 1, half, half);
    assertStands(order, 3 * quarter, half, last);
    assertStands(order, 3 * quarter + 1, half - 1, last);
    assertStands(order, 4 * quarter, 0, last);
  }

  @ParameterizedTest
  @MethodSource("orders")
  void randomDistancesMatchExactIntegers(int order) {
    Random random = new Random(order);
    for (int i = 0; i < 100; i++) {
      long[] at = random.longs(4, 0, 1L << order).toArray();
      long a = NaiveHilbert.house(order, at[0], at[1]);
      long b = NaiveHilbert.house(order, at[2], at[3]);
      assertDistance(order, a, b, NaiveHilbert.metres(at[0] - at[2], at[1] - at[3]));
    }
  }

  @Test
  void roundsExactlyBesideEveryHalf() {
    int wrongInDoubles = 0;
    for (long dy = 1; 10 * dy * dy < Integer.MAX_VALUE; dy++) {
      for (long dx = 10 * dy * dy - 1; dx <= 10 * dy * dy + 1; dx++) {
        int order = 64 - Long.numberOfLeadingZeros(dx);
        long exact = NaiveHilbert.metres(dx, dy);
        assertDistance(order, 1, NaiveHilbert.house(order, dx, dy), exact);
        wrongInDoubles += Math.round(10 * Math.sqrt(dx * dx + dy * dy)) == exact ? 0 : 1;
      }
    }
    assertThat(wrongInDoubles).as("these pairs are hard ones").isPositive();
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "32, 1", "-1, 1", "1, 0", "1, 5", "31, 4611686018427387905", "31, -1"})
  void rejectsArgumentsOutsideTheConstraints(int order, long house) {
    assertThatIllegalArgumentException().isThrownBy(() -> HilbertCurve.x(order, house));
    assertThatIllegalArgumentException().isThrownBy(() -> HilbertCurve.y(order, house));
    assertThatIllegalArgumentException().isThrownBy(() -> HilbertCurve.distance(order, house, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> HilbertCurve.distance(order, 1, house));
  }
}
