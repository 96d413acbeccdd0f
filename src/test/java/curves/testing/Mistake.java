package curves.testing;

/** What learners typically get wrong. {@link Learner} makes each of these mistakes on request. */
public enum Mistake {
  FIRST_QUADRANT_NOT_MIRRORED("hilbert", 1),
  LAST_QUADRANT_NOT_FLIPPED("hilbert", 1),
  HOUSES_COUNTED_FROM_ZERO("hilbert", 1),
  TRUNCATING("hilbert", 1),
  ROUNDING_BEFORE_THE_FACTOR_10("hilbert", 1),
  INT_OVERFLOW("hilbert", 1),
  INT_HOUSE_NUMBERS("hilbert", 1),
  FLOAT("hilbert", 1),
  DOUBLE_AT_HIGH_ORDERS("hilbert", 1),
  // The first case finds the cache empty.
  CACHE_IGNORES_THE_ORDER("hilbert", 2),

  GRID_100_WIDE("dragon", 1),
  FIRST_ROW_SKIPPED("dragon", 1),
  LAST_ROW_SKIPPED("dragon", 1),
  FIRST_COLUMN_SKIPPED("dragon", 1),
  LAST_COLUMN_SKIPPED("dragon", 1),
  START_NOT_MARKED("dragon", 1),
  DIRECTIONS_NOT_REVERSED("dragon", 1),
  // These three only move or mirror a single curve, which keeps its squares.
  X_AND_Y_SWAPPED("dragon", 2),
  WRONG_TURN("dragon", 2),
  Y_GROWS_UPWARDS("dragon", 2);

  public final String solver;

  /** No input with fewer rows shows the mistake. */
  public final int fewestRows;

  Mistake(String solver, int fewestRows) {
    this.solver = solver;
    this.fewestRows = fewestRows;
  }
}
