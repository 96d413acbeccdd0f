package curves.tool.problem;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The steps that shrink an input: each row's own, in order, and then any that change all rows. A
 * step holds every row, so building them all ahead would take memory by the square of the rows.
 */
final class SmallerInputs extends AbstractList<Input> {
  private final Input input;
  private final Function<long[], List<long[]>> smallerRows;
  private final List<Input> allRowsChanged;
  private final int[] stepsOfRow;
  private final int rowSteps;

  SmallerInputs(
      Input input, Function<long[], List<long[]>> smallerRows, List<Input> allRowsChanged) {
    this.input = input;
    this.smallerRows = smallerRows;
    this.allRowsChanged = allRowsChanged;
    stepsOfRow = input.rows.stream().map(smallerRows).mapToInt(List::size).toArray();
    rowSteps = Arrays.stream(stepsOfRow).sum();
  }

  @Override
  public int size() {
    return rowSteps + allRowsChanged.size();
  }

  @Override
  public Input get(int index) {
    if (index >= rowSteps) {
      return allRowsChanged.get(index - rowSteps);
    }
    int row = 0;
    int step = index;
    while (step >= stepsOfRow[row]) {
      step -= stepsOfRow[row];
      row++;
    }
    List<long[]> rows = new ArrayList<>(input.rows);
    rows.set(row, smallerRows.apply(rows.get(row)).get(step));
    return input.withRows(rows);
  }
}
