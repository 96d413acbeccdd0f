package curves.dragon;

/** The 101 by 101 points that dragon curves lie on, one bit for each. (0, 0) is top left. */
public final class Grid {
  /** The highest x and y. */
  public static final int MAX = 100;

  /** Bit x of west[y] is the point (x, y), for x up to 63. */
  private final long[] west = new long[MAX + 1];

  /** Bit x - 64 of east[y] is the point (x, y), for x from 64. */
  private final long[] east = new long[MAX + 1];

  /** Creates a grid with no curve on it. */
  public Grid() {}

  /** Returns whether a curve that starts at (x, y) stays on the grid, in constant time. */
  public static boolean fits(int x, int y, DragonCurve curve) {
    return x >= -curve.left && x <= MAX - curve.right && y >= -curve.top && y <= MAX - curve.bottom;
  }

  /**
   * Marks the points of a curve that starts at (x, y), a row at a time.
   *
   * @throws IllegalArgumentException if the curve leaves the grid, which is then unchanged
   */
  public void add(int x, int y, DragonCurve curve) {
    if (!fits(x, y, curve)) {
      throw new IllegalArgumentException(
          "curve must stay on the grid 0.." + MAX + ", found it reaching " + overhang(x, y, curve));
    }
    int column = x + curve.left;
    int row = y + curve.top;
    for (long points : curve.rows) {
      if (column < 64) {
        west[row] |= points << column;
        // What the shift pushed out. Two steps, because Java takes a shift by 64 as a shift by 0.
        east[row] |= (points >>> 1) >>> (63 - column);
      } else {
        east[row] |= points << (column - 64);
      }
      row++;
    }
  }

  /**
   * Returns whether a curve visits the point (x, y).
   *
   * @throws IllegalArgumentException unless x and y are 0..100
   */
  public boolean contains(int x, int y) {
    if (x < 0 || x > MAX || y < 0 || y > MAX) {
      throw new IllegalArgumentException("x and y must be 0..100, found " + x + " and " + y);
    }
    return ((x < 64 ? west[y] >>> x : east[y] >>> (x - 64)) & 1) != 0;
  }

  /**
   * Counts the unit squares whose four corners are all on curves, a word at a time.
   *
   * <p>ANDing two rows leaves the columns that have both an upper and a lower corner. A square is
   * two such columns side by side, so AND that with itself shifted by one.
   */
  public int countSquares() {
    int squares = 0;
    for (int y = 0; y < MAX; y++) {
      long westPairs = west[y] & west[y + 1];
      long eastPairs = east[y] & east[y + 1];
      squares += Long.bitCount(westPairs & ((westPairs >>> 1) | (eastPairs << 63)));
      squares += Long.bitCount(eastPairs & (eastPairs >>> 1));
    }
    return squares;
  }

  private static String overhang(long x, long y, DragonCurve curve) {
    if (x + curve.left < 0 || x + curve.right > MAX) {
      return "x = " + (x + (x + curve.left < 0 ? curve.left : curve.right));
    }
    return "y = " + (y + (y + curve.top < 0 ? curve.top : curve.bottom));
  }
}
