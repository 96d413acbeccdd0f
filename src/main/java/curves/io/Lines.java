package curves.io;

/** Counts lines and their numbers, to tell which line slipped once something has gone wrong. */
final class Lines {
  long current = 1;
  long numbers;

  private long lastWithNumbers = 1;
  private long numbersBefore;
  private int perCase;
  private long expected;

  /** The first line since which no line has ended with a case, or 0. */
  private long oddLine;

  private long oddSize;
  private boolean oddIsFirst;

  /** Cases may be spread in any way. But a line of about one case should end where one does. */
  private boolean slipped;

  void expect(long count, int numbersPerCase) {
    perCase = numbersPerCase;
    expected = 1 + count * numbersPerCase;
  }

  void end() {
    long size = numbers - numbersBefore;
    if (size > 0) {
      if (size != perCase || oddLine > 0 || numbersBefore == 0) {
        examine(size);
      }
      numbersBefore = numbers;
      lastWithNumbers = current;
    }
    current++;
  }

  void backToLastNumber() {
    current = numbers > numbersBefore ? current : lastWithNumbers;
  }

  private void examine(long size) {
    if (slipped || perCase == 0) {
      return;
    } else if ((numbers - 1) % perCase == 0) {
      oddLine = 0;
      return;
    } else if (oddLine == 0) {
      oddLine = current;
      oddSize = size;
      oddIsFirst = numbersBefore == 0;
    }
    slipped = size == perCase || size > perCase && size < 2 * perCase && numbersBefore > 0;
  }

  /** Returns "line N: " and the cause, after looking ahead through the clean bytes at hand. */
  String explain(String kind, String reason, byte[] bytes, int from, int to) {
    long line = current;
    for (int i = from; i < to && perCase > 0 && bytes[i] <= '9'; i++) {
      if (bytes[i] == '\r' || bytes[i] == '\n') {
        end();
      } else if (bytes[i] > ' ' && bytes[i - 1] <= ' ') {
        numbers++;
      }
    }
    end();
    current = line;
    int wanted = perCase;
    perCase = 0; // What was looked ahead at must not be counted again.
    if (wanted == 0 || !slipped || oddLine > line || numbers == expected) {
      return "line " + line + ": " + kind + reason;
    }
    String has = "has " + oddSize + (oddSize == 1 ? " number" : " numbers") + " where ";
    String slip = has + (oddIsFirst ? "the count should stand alone" : "a case has " + wanted);
    if (oddIsFirst && oddSize == wanted) {
      slip = "looks like a case, and the count is missing";
    }
    return "line "
        + oddLine
        + ": "
        + kind
        + "this line "
        + slip
        + ", so answers from here on may be wrong";
  }
}
