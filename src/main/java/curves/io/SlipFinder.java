package curves.io;

import java.util.StringTokenizer;

/**
 * Finds the line that slipped: it has a number too many or too few, which moves all later numbers.
 * Cases may be spread over lines in any way, so an odd line is not enough. In the examples a case
 * has three numbers, and "/" is a line end.
 *
 * <pre>
 * 2 / 1 1             A line that ends in the middle of a case is the suspect.
 * 2 / 1 1 / 2         It is cleared when a later line ends where a case does.
 * 2 / 1 1 / 1 1 2     It is certain when a line of about one case ends in the middle of one.
 *                     That means at least one case and less than two.
 * 1 1 2               The count may share its line with a case, so that line is certain only
 *                     if it is exactly as long as a case.
 * 1 / 1 1 2 1 1 2     A line that starts the last case and goes on after it is certain too.
 * 1 1 1 2 10 / 30 50  Once the suspect has passed the last case, later lines do not count.
 *                     They may be the answers, pasted under the input.
 * 2 / 1 1 2 1 / 1 2   Even a certain suspect is not blamed if the total is right,
 * 1 / 1 1 2 / 1 1 2 3 or if it starts after the last case.
 * </pre>
 */
final class SlipFinder {
  private final int perCase;

  /** How many numbers the input should have, with the count itself. */
  private final long promised;

  /** How many numbers there are up to the end of the last line that was added. */
  private long total;

  private Line suspect; // null if there is none
  private boolean certain;

  /** A line with numbers on it. */
  private static final class Line {
    final long number;
    final long numbersBefore;
    final long size;

    Line(long number, long numbersBefore, long size) {
      this.number = number;
      this.numbersBefore = numbersBefore;
      this.size = size;
    }
  }

  SlipFinder(int count, int perCase) {
    this.perCase = perCase;
    promised = 1 + (long) count * perCase;
  }

  /** Takes the lines in order. Those above the first odd line may be left out. */
  void addLine(long line, long numbersBefore, long size) {
    total = numbersBefore + size;
    if (size == 0 || perCase <= 0 || isSettled()) {
      return;
    }
    boolean endsWithACase = (total - 1) % perCase == 0;
    boolean overrunsLastCase = numbersBefore == promised - perCase && size > perCase;
    if (endsWithACase && !overrunsLastCase) {
      suspect = null;
      return;
    }
    if (suspect == null) {
      suspect = new Line(line, numbersBefore, size);
    }
    boolean aboutOneCase = numbersBefore == 0 ? size == perCase : size / perCase == 1;
    certain = aboutOneCase || overrunsLastCase;
  }

  private boolean isSettled() {
    return suspect != null && (certain || suspect.numbersBefore + suspect.size > promised);
  }

  /** Returns a copy that has also seen the rest of a line, and the lines of numbers under it. */
  SlipFinder after(long line, long numbersBefore, long sizeSoFar, String unread) {
    SlipFinder ahead = new SlipFinder(this);
    String upToAnyText = unread.split("[^!-9 \r\n]", 2)[0];
    String[] lines = upToAnyText.split("\r\n|\r|\n", -1);
    ahead.addLine(line, numbersBefore, sizeSoFar + wordsIn(lines[0]));
    for (int i = 1; i < lines.length; i++) {
      ahead.addLine(line + i, ahead.total, wordsIn(lines[i]));
    }
    return ahead;
  }

  private SlipFinder(SlipFinder other) {
    perCase = other.perCase;
    promised = other.promised;
    suspect = other.suspect;
    certain = other.certain;
  }

  private static int wordsIn(String line) {
    return new StringTokenizer(line).countTokens();
  }

  boolean suspectsALineUpTo(long line) {
    return suspect != null && suspect.number <= line;
  }

  boolean blamesALineUpTo(long line) {
    return suspectsALineUpTo(line)
        && certain
        && total != promised
        && suspect.numbersBefore < promised;
  }

  long blamedLine() {
    return suspect.number;
  }

  /** Returns whether a case ends between the start of the blamed line and that many numbers. */
  boolean hasSpoiledACase(long numbers) {
    return (numbers - 1) / perCase > (suspect.numbersBefore - 1) / perCase;
  }

  /** Says what is wrong with the blamed line. */
  String describe(boolean answersMayBeWrong) {
    String effect = answersMayBeWrong ? ", so answers from here on may be wrong" : "";
    String has = "this line has " + suspect.size + (suspect.size == 1 ? " number" : " numbers");
    if (suspect.numbersBefore > 0) {
      return has + " where a case has " + perCase + effect;
    } else if (suspect.size == perCase) {
      return "this line looks like a case, and the count is missing" + effect;
    }
    return has + " where the count should stand alone" + effect;
  }
}
