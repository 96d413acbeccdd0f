package curves.tool.narrow;

/** A part of a solution that a finding can point to. */
public enum Part {
  LOOP("the loop over the input"),
  SHARED("variables that are used again without being reset"),

  READ("the order in which x and y are read"),
  GRID("the grid's size"),
  BOUNDS("any bounds test"),
  GROW("how a curve grows"),
  STEP("the steps of the walk"),
  DIRECTION("each line that uses d"),
  MARK("how points are marked"),
  COUNT("how squares are counted"),

  PASS("how a and b are passed on"),
  START("the first values of x and y"),
  SIZE("the number types, and any size or loop that depends on the order"),
  CHOOSE("how the quadrant is chosen"),
  FIRST("how the first quadrant is placed"),
  SECOND("how the second quadrant is placed"),
  THIRD("how the third quadrant is placed"),
  LAST("how the last quadrant is placed"),
  FORMULA("the distance formula");

  /** What follows "Look at". */
  final String words;

  Part(String words) {
    this.words = words;
  }
}
