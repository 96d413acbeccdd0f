package curves.io;

/**
 * Text above the data, such as "Sample Input 1". It is held back until the first line that starts
 * with a number. If that line is the count alone, the heading becomes spaces. If not, skipping it
 * could lose data, so it is passed on as it is, and the reader refuses it.
 *
 * <p>Each method that takes text returns the text that can be passed on now.
 */
final class Heading {
  private static final int MAX_LINES = 20;
  private static final int MAX_LENGTH = 20_000;

  private enum State {
    /** Only blanks have come so far. */
    POSSIBLE,
    /** Text has come, and is held back. */
    OPEN,
    /** It has ended, or there was none. */
    OVER
  }

  private State state;
  private final StringBuilder held = new StringBuilder();
  private int lineStart; // where the current line starts in held
  private int linesWithText;
  private boolean opensAFence;

  Heading(boolean atTheTop) {
    state = atTheTop ? State.POSSIBLE : State.OVER;
  }

  boolean isStillPossible() {
    return state == State.POSSIBLE;
  }

  boolean isOver() {
    return state == State.OVER;
  }

  /** Returns whether it was skipped, and held the start of a Markdown code fence. */
  boolean opensAFence() {
    return opensAFence;
  }

  /** Takes a line without its end, or a piece of one. */
  String addText(String text) {
    if (state == State.OVER) {
      return text;
    }
    if (state == State.POSSIBLE) {
      String words = text.replace(" ", "");
      if (words.isEmpty()) {
        return text;
      } else if ("+0123456789".indexOf(words.charAt(0)) >= 0) {
        return endAs(text);
      }
      state = State.OPEN;
    }
    if (text.contains("\0")) { // A wrong encoding, so the error should name the zero byte.
      return endAs(text.substring(text.indexOf('\0')));
    }
    held.append(text);
    return held.length() > MAX_LENGTH ? giveUp() : "";
  }

  /** Takes "\r" or "\n". */
  String addLineEnd(String lineEnd) {
    if (state != State.OPEN) {
      return lineEnd;
    }
    String line = held.substring(lineStart);
    if (line.matches(" *\\+?[0-9]+ *")) {
      String above = held.substring(0, lineStart);
      opensAFence = above.contains("```") || above.contains("~~~");
      // Its line ends stay, so that an error gives the right line.
      return endAs(above.replaceAll("[^\r\n]+", " ") + line + lineEnd);
    }
    held.append(lineEnd);
    lineStart = held.length();
    if (!line.replace(" ", "").isEmpty()) {
      linesWithText++;
    }
    boolean startsWithANumber = line.matches("(?s) *[-+]?[0-9].*");
    boolean tooLong = linesWithText > MAX_LINES || held.length() > MAX_LENGTH;
    return startsWithANumber || tooLong ? giveUp() : "";
  }

  /** Returns all that is held back, unchanged. */
  String giveUp() {
    return endAs(held.toString());
  }

  private String endAs(String text) {
    state = State.OVER;
    held.setLength(0);
    return text;
  }
}
