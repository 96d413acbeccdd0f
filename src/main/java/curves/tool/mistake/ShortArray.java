package curves.tool.mistake;

import curves.dragon.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** An index past the grid's array. What happens depends on the language, and on the order of &&. */
final class ShortArray {
  /** Corner c of a square is (x + c % 2, y + c / 2). */
  private static final int[][] CORNER_ORDERS = {
    {0, 1, 2, 3}, {0, 2, 1, 3}, {0, 1, 3, 2}, {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1}
  };

  /** Room for every index that any form uses. */
  private static final int ROOMY = Grid.MAX + 2;

  /**
   * Java and Python check both indexes, and C neither. JavaScript checks only the outer one, and an
   * inner array either grows or loses the point.
   */
  private enum Layout {
    CHECKS_BOTH,
    CHECKS_X,
    CHECKS_Y,
    CHECKS_X_LOSES_Y,
    CHECKS_Y_LOSES_X,
    ROWS_IN_A_BLOCK,
    COLUMNS_IN_A_BLOCK
  }

  private final int size;
  private final int loopBound;
  private final Layout layout;
  private final int[] corners;

  private ShortArray(int size, int loopBound, Layout layout, int[] corners) {
    this.size = size;
    this.loopBound = loopBound;
    this.layout = layout;
    this.corners = corners;
  }

  /** Each layout with the first so many orders of corners, for an array of that size. */
  static DragonSteps.Form[] forms(int size, int orders, boolean alsoWithShorterLoops) {
    List<ShortArray> arrays = new ArrayList<>();
    for (Layout layout : Layout.values()) {
      if (alsoWithShorterLoops) {
        arrays.add(new ShortArray(size, size - 1, layout, CORNER_ORDERS[0]));
      }
      Stream.of(CORNER_ORDERS)
          .limit(orders)
          .forEach(it -> arrays.add(new ShortArray(size, size, layout, it)));
    }
    return arrays.stream()
        .<DragonSteps.Form>map(array -> it -> it.count = () -> array.fillAndCount(it.visits))
        .toArray(DragonSteps.Form[]::new);
  }

  private Prediction fillAndCount(int[][] visits) {
    boolean[] memory = new boolean[ROOMY * ROOMY];
    try {
      for (int y = 0; y <= Grid.MAX; y++) {
        for (int x = 0; x <= Grid.MAX; x++) {
          if (visits[y][x] > 0) {
            boolean lost =
                layout == Layout.CHECKS_X_LOSES_Y && y >= size
                    || layout == Layout.CHECKS_Y_LOSES_X && x >= size;
            memory[address(x, y)] = !lost;
          }
        }
      }
      return Prediction.of(count(memory), 0);
    } catch (IndexOutOfBoundsException pastTheEnd) {
      // Java also says which index it was, and no other will do.
      String otherIndex = "(index |BoundsException: )(?!" + size + "\\b)-?\\d";
      return Prediction.crash(
          "\\A(?!.*" + otherIndex + ").*(index|range|bounds|undefined|status 139)");
    }
  }

  private int count(boolean[] memory) {
    int squares = 0;
    for (int y = 0; y < loopBound; y++) {
      for (int x = 0; x < loopBound; x++) {
        int seen = 0;
        while (seen < 4 && memory[address(x + corners[seen] % 2, y + corners[seen] / 2)]) {
          seen++;
        }
        squares += seen / 4;
      }
    }
    return squares;
  }

  private int address(int x, int y) {
    if (layout == Layout.ROWS_IN_A_BLOCK) {
      return y * size + x;
    } else if (layout == Layout.COLUMNS_IN_A_BLOCK) {
      return x * size + y;
    }
    boolean onlyX = layout == Layout.CHECKS_X || layout == Layout.CHECKS_X_LOSES_Y;
    boolean onlyY = layout == Layout.CHECKS_Y || layout == Layout.CHECKS_Y_LOSES_X;
    if (x >= size && !onlyY || y >= size && !onlyX) {
      throw new IndexOutOfBoundsException();
    }
    return y * ROOMY + x;
  }
}
