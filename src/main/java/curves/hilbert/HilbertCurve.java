package curves.hilbert;

/**
 * Houses along a Hilbert curve: where each stands, and how far apart two are. Every operation takes
 * constant time and allocates nothing.
 *
 * <p>Order n has 2^n by 2^n houses, 10 m apart and numbered from 1. The cell (0, 0) is top left; x
 * grows rightwards and y downwards.
 *
 * <pre>
 *   order 1    1  2      order 2    1  4  5  6
 *              4  3                 2  3  8  7
 *                                  15 14  9 10
 *                                  16 13 12 11
 * </pre>
 */
public final class HilbertCurve {
  /** The highest order whose house numbers fit a long. */
  public static final int MAX_ORDER = 31;

  private HilbertCurve() {}

  /**
   * Returns 4^order, which is also the number of the last house.
   *
   * @throws IllegalArgumentException unless order is 1..31
   */
  public static long houses(int order) {
    if (order < 1 || order > MAX_ORDER) {
      throw new IllegalArgumentException("order must be 1.." + MAX_ORDER + ", found " + order);
    }
    return 1L << (2 * order);
  }

  /**
   * Returns the column of a house, from 0.
   *
   * @throws IllegalArgumentException unless order is 1..31 and house is 1..4^order
   */
  public static int x(int order, long house) {
    return (int) (cell(order, house) >>> 32);
  }

  /**
   * Returns the row of a house, from 0.
   *
   * @throws IllegalArgumentException unless order is 1..31 and house is 1..4^order
   */
  public static int y(int order, long house) {
    return (int) cell(order, house);
  }

  /**
   * Returns the straight-line distance between two houses, exactly rounded to the nearest metre.
   *
   * @throws IllegalArgumentException unless order is 1..31 and both houses are 1..4^order
   */
  public static long distance(int order, long a, long b) {
    long from = cell(order, a);
    long to = cell(order, b);
    long dx = (from >>> 32) - (to >>> 32);
    long dy = (int) from - (int) to;
    long squared = dx * dx + dy * dy;

    // From order 22, a double can land on the wrong side of k + 0.5. It is still far closer than
    // half a metre, so the answer is k or k + 1, and integers decide which:
    //     100 squared > (k + 0.5)^2   exactly when   100 squared - k^2 > k.
    // Both products may wrap, but their difference is small, so it comes out right.
    long k = (long) (10 * Math.sqrt(squared));
    long residual = 100 * squared - k * k;
    // Adds 1 if residual > k. The sign bit spares a branch that would be a coin toss.
    return k + ((k - residual) >>> 63);
  }

  /**
   * Returns x in the upper 32 bits and y in the lower.
   *
   * <p>The rule. Write house - 1 in base 4. The first digit picks a quadrant, which is the first
   * bit of x and of y. The other digits walk the smaller curve in that quadrant:
   *
   * <pre>
   *   digit  high low   quadrant       x y   the smaller curve is
   *     0      0   0    top left       0 0   swapped (x for y)
   *     1      0   1    top right      1 0   unchanged
   *     2      1   0    bottom right   1 1   unchanged
   *     3      1   1    bottom left    0 1   swapped and flipped (every bit inverted)
   * </pre>
   *
   * <p>The invariant. Swaps and flips commute, and two of a kind cancel. So all that the digits
   * above a level do to it is this: swap if an odd number of them are 0 or 3, and flip if an odd
   * number are 3.
   *
   * <p>The fast form. By the table, y = high and x = y ^ low. A flip inverts both. A swap inverts
   * both where they differ, which is where low is 1. No level needs another level's result, so with
   * one bit for each level, a word does all levels at once.
   */
  private static long cell(int order, long house) {
    long houses = houses(order);
    if (house < 1 || house > houses) {
      throw new IllegalArgumentException(
          "house must be 1.." + houses + " for order " + order + ", found " + house);
    }
    int low = evenBits(house - 1);
    int high = evenBits((house - 1) >>> 1);
    int levels = (1 << order) - 1;
    int swapped = oddAbove(~(high ^ low) & levels);
    int flipped = oddAbove(high & low);
    int y = high ^ flipped ^ (swapped & low);
    return ((long) (y ^ low) << 32) | y;
  }

  /** Gathers bits 0, 2, 4, ... by closing the gaps between ever larger groups. */
  private static int evenBits(long bits) {
    bits &= 0x5555555555555555L;
    bits = (bits | (bits >>> 1)) & 0x3333333333333333L;
    bits = (bits | (bits >>> 2)) & 0x0F0F0F0F0F0F0F0FL;
    bits = (bits | (bits >>> 4)) & 0x00FF00FF00FF00FFL;
    bits = (bits | (bits >>> 8)) & 0x0000FFFF0000FFFFL;
    return (int) (bits | (bits >>> 16));
  }

  /**
   * Sets each bit that has an odd number of ones above it. Each step doubles how far up a bit has
   * looked: the prefix scan of Warren's Hacker's Delight.
   */
  private static int oddAbove(int bits) {
    bits ^= bits >>> 1;
    bits ^= bits >>> 2;
    bits ^= bits >>> 4;
    bits ^= bits >>> 8;
    bits ^= bits >>> 16;
    return bits >>> 1;
  }
}
