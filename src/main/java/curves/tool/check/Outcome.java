package curves.tool.check;

/** How one run of the user's solution ended. */
final class Outcome {
  /** In place of an exit status: stopped for taking too long. */
  static final int TIMED_OUT = Integer.MIN_VALUE;

  /** In place of an exit status: stopped for printing too much. */
  static final int FLOODED = Integer.MIN_VALUE + 1;

  final int status;
  final String out;
  final String err;

  Outcome(int status, String out, String err) {
    this.status = status;
    this.out = out;
    this.err = err;
  }
}
