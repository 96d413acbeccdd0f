package curves.dragon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import curves.testing.NaiveDragon;
import java.awt.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GridTest {
  private final Grid grid = new Grid();
  private final Set<Point> expected = new HashSet<>();
  private final StringJoiner curves = new StringJoiner(" / ");

  static IntStream shapes() {
    return IntStream.range(0, 44);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void everyDirectionAndGenerationMatchesTurnedPoints(int shape) {
    assertThat(addIfOnGrid(50, 50, shape % 4, shape / 4)).isTrue();
    assertSameAsNaive();
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void curveFitsExactlyUpToEachEdge(int shape) {
    for (int at = -1; at <= 101; at++) {
      addIfOnGrid(at, 50, shape % 4, shape / 4);
      addIfOnGrid(50, at, shape % 4, shape / 4);
    }
    assertSameAsNaive();
  }

  @Test
  void randomGridsMatchOnEveryEdgeAndAcrossTheWordSeam() {
    Random random = new Random(15685);
    Set<Point> squares = new HashSet<>();
    for (int round = 0; round < 100; round++) {
      GridTest fresh = new GridTest();
      for (int i = 0; i < 40; i++) {
        fresh.addIfOnGrid(
            random.nextInt(101), random.nextInt(101), random.nextInt(4), random.nextInt(11));
      }
      fresh.assertSameAsNaive();
      Set<Point> points = fresh.expected;
      points.stream().filter(p -> NaiveDragon.isSquare(points, p)).forEach(squares::add);
    }
    assertThat(squares.stream().map(p -> p.x).distinct()).contains(0, 63, 64, 99);
    assertThat(squares.stream().map(p -> p.y).distinct()).contains(0, 99);
  }

  @Test
  void fullGridHasEverySquare() {
    for (int point = 0; point < 100 * 101; point++) {
      grid.add(point % 100, point / 100, DragonCurve.of(0, 0));
    }
    assertThat(grid.countSquares()).as("squares with every point marked").isEqualTo(100 * 100);
  }

  @ParameterizedTest
  @CsvSource({"-1, 0", "4, 0", "0, -1", "0, 11"})
  void rejectsUnknownCurves(int direction, int generation) {
    assertThatIllegalArgumentException().isThrownBy(() -> DragonCurve.of(direction, generation));
  }

  @ParameterizedTest
  @CsvSource({"-1, 5", "101, 5", "5, -1", "5, 101", "2147483647, 5", "5, -2147483648"})
  void rejectsPointsOffTheGrid(int x, int y) {
    assertThatIllegalArgumentException().isThrownBy(() -> grid.contains(x, y));
    assertThatIllegalArgumentException().isThrownBy(() -> grid.add(x, y, DragonCurve.of(0, 2)));
  }

  private boolean addIfOnGrid(int x, int y, int direction, int generation) {
    List<Point> points = NaiveDragon.points(x, y, direction, generation);
    DragonCurve curve = DragonCurve.of(direction, generation);
    boolean onGrid = NaiveDragon.onGrid(points);
    String row = x + " " + y + " " + direction + " " + generation;
    assertThat(Grid.fits(x, y, curve)).as("%s fits the grid", row).isEqualTo(onGrid);
    if (onGrid) {
      curves.add(row);
      grid.add(x, y, curve);
      expected.addAll(points);
    } else {
      assertThatIllegalArgumentException().as(row).isThrownBy(() -> grid.add(x, y, curve));
    }
    return onGrid;
  }

  private void assertSameAsNaive() {
    for (int i = 0; i < 101 * 101; i++) {
      Point at = new Point(i % 101, i / 101);
      if (grid.contains(at.x, at.y) != expected.contains(at)) {
        assertThat(grid.contains(at.x, at.y))
            .as("(%d, %d) is on one of the curves %s", at.x, at.y, curves)
            .isEqualTo(expected.contains(at));
      }
    }
    assertThat(grid.countSquares())
        .as("squares of the curves %s", curves)
        .isEqualTo(NaiveDragon.squares(expected));
  }
}
