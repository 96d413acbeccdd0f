package curves.io;

/** A line that ended in the middle of a case. It may have a number too many or too few. */
final class Slip {
  final long line;
  final long numbersBefore;
  final long size;

  /** Cases may be spread in any way. But a line of about one case should end where one does. */
  boolean certain;

  Slip(long line, long numbersBefore, long size) {
    this.line = line;
    this.numbersBefore = numbersBefore;
    this.size = size;
  }

  String describe(int perCase, boolean answered) {
    String wanted = numbersBefore == 0 ? "the count should stand alone" : "a case has " + perCase;
    String has = "has " + size + (size == 1 ? " number" : " numbers") + " where " + wanted;
    boolean noCount = numbersBefore == 0 && size == perCase;
    String fault = noCount ? "looks like a case, and the count is missing" : has;
    return "this line " + fault + (answered ? ", so answers from here on may be wrong" : "");
  }
}
