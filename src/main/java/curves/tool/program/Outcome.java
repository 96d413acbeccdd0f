package curves.tool.program;

/** How one run of a program ended. */
public final class Outcome {
  /** In place of an exit status: stopped for taking too long. */
  public static final int TIMED_OUT = Integer.MIN_VALUE;

  /** In place of an exit status: stopped for printing too much. */
  public static final int FLOODED = Integer.MIN_VALUE + 1;

  public final int status;
  public final String out;
  public final String err;
  public final double seconds;

  public Outcome(int status, String out, String err, double seconds) {
    this.status = status;
    this.out = out;
    this.err = err;
    this.seconds = seconds;
  }
}
