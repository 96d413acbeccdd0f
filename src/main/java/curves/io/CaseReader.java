package curves.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;

/**
 * Reads a count, and then one case at a time, in constant memory.
 *
 * <p>A judge sends plain lines: one case on each, in digits and spaces. Those are read here,
 * straight from a buffer of bytes. Any other line goes to SlowReader, which loads only then.
 */
public final class CaseReader {
  /** What peek() returns after the last byte. */
  static final int END = -1;

  private static final int CAPACITY = 1 << 16;
  private static final int LONGEST_PLAIN_LINE = 256;

  private final InputStream in;
  private final Flushable output;
  private long bytesRead;
  private long maxBytes = Long.MAX_VALUE;

  // The unread bytes lie from position to limit. The byte before them is kept, to tell "\r\n" from
  // two line ends. The byte after them is a zero, so a scan stops there with no test of the limit.
  private final byte[] buffer = new byte[CAPACITY + 1];
  private int position = 1;
  private int limit = 1;
  private long line = 1;

  private final long[] numbers;
  private int casesLeft;
  private boolean lineWasPlain;

  // Each is null until the input needs it.
  private SlowReader slow;
  private PlainText filter;

  /** Reads cases of that many numbers from a stream, which needs no buffer of its own. */
  public CaseReader(InputStream in, int numbersPerCase) {
    this(in, numbersPerCase, null);
  }

  /** Also flushes the output before each read, so that no answer waits for a later line. */
  public CaseReader(InputStream in, int numbersPerCase, Flushable output) {
    this.in = in;
    this.output = output;
    numbers = new long[numbersPerCase];
  }

  /** Reads the count that starts the input. An error calls it by the given name. */
  public int readCount(String name) throws IOException {
    lineWasPlain = readPlainLine(1);
    if (!lineWasPlain) {
      slow().readCount();
    }
    casesLeft = require(0, name, 0, Integer.MAX_VALUE);
    return casesLeft;
  }

  /**
   * Returns the next case, in an array that the next call uses again. Where there is no number from
   * 0 to 2^63-1, it holds -1. So check the range of each, and mismatch() says what was there.
   */
  public long[] readCase() throws IOException {
    long lastLine = line;
    lineWasPlain = isAtLineEnd() && readPlainLine(numbers.length);
    if (!lineWasPlain) {
      slow().readCase(casesLeft, lastLine);
    }
    casesLeft--;
    return numbers;
  }

  /** Returns whether the last case ended its line. Until then, the line may still be refused. */
  public boolean isAtLineEnd() {
    return lineWasPlain || !slow.isInsideALine();
  }

  /** Returns one number of the case, and refuses anything outside min..max. */
  public int require(int index, String name, int min, int max) throws IOException {
    if (min < 0) {
      throw new IllegalArgumentException("min must not be negative");
    } else if (numbers[index] < min || numbers[index] > max) {
      throw mismatch(index, name + " must be " + min + ".." + max);
    }
    return (int) numbers[index];
  }

  /** Returns the error for one number of the case, which is not what the caller wanted. */
  public IOException mismatch(int index, String wanted) throws IOException {
    return lineWasPlain
        ? error(wanted + ", found " + numbers[index])
        : slow.mismatch(index, wanted);
  }

  /** Returns an error for the case as a whole. */
  public IOException error(String reason) throws IOException {
    return lineWasPlain ? InputException.at(line, reason) : slow.error(line, reason);
  }

  /** Looks at what has arrived after the last case. It never waits: that would look like a hang. */
  public void finish(PrintStream err) throws IOException {
    maxBytes = Math.min(maxBytes, bytesRead + in.available());
    while (peek() == ' ' || peek() == '\n' || peek() == '\r') {
      skip();
    }
    if (peek() != END) {
      slow().finish(err);
    }
  }

  private SlowReader slow() {
    if (slow == null) {
      slow = new SlowReader(new Words(this), numbers);
    }
    return slow;
  }

  /**
   * Reads a line of that many plain numbers, up to its line end. If the line is anything else, it
   * passes only the blanks before it, and returns false.
   */
  private boolean readPlainLine(int size) throws IOException {
    byte[] bytes = buffer;
    while (true) {
      int at = position;
      int c;
      for (; (c = bytes[at]) == '\n' || c == '\r' || c == ' '; at++) {
        if (c == '\r' || c == '\n' && bytes[at - 1] != '\r') {
          line++;
        }
      }
      position = at;
      int found = 0;
      while (found < size && c >= '0' && c <= '9') {
        int start = at;
        long value = 0;
        // Three digits a turn pay off on short inputs, which end before the loop is fully compiled.
        for (; (c = bytes[at]) >= '0' && c <= '9'; at++) {
          int group = c - '0';
          if ((c = bytes[++at]) < '0' || c > '9') {
            value = value * 10 + group;
            break;
          }
          group = group * 10 + c - '0';
          if ((c = bytes[++at]) < '0' || c > '9') {
            value = value * 100 + group;
            break;
          }
          value = value * 1000 + (group * 10 + c - '0');
        }
        // Up to 19 digits, an overflow can only show as a negative value.
        if (at - start > 19 || value < 0) {
          return false;
        }
        numbers[found++] = value;
        while (c == ' ') {
          c = bytes[++at];
        }
      }
      if (found == size && (c == '\n' || c == '\r')) {
        position = at;
        return true;
      }
      boolean isCutOff = at == limit && at - position < LONGEST_PLAIN_LINE;
      if (!isCutOff || !fill()) {
        return false;
      }
    }
  }

  /** Returns the next character, which is always ASCII, or END. */
  int peek() throws IOException {
    if (position == limit && !fill()) {
      return END;
    } else if (buffer[position] >= 0) {
      return buffer[position];
    }
    boolean isFirstByte = bytesRead == limit - position;
    if (isFirstByte && bytesRead == 1) {
      fill(); // The mark of UTF-16 has two bytes.
    }
    filter = new PlainText(Arrays.copyOfRange(buffer, position, limit), this, isFirstByte);
    limit = position;
    return peek();
  }

  /** Passes the character that peek() has returned. */
  void skip() {
    int c = buffer[position];
    if (c == '\r' || c == '\n' && buffer[position - 1] != '\r') {
      line++;
    }
    position++;
  }

  long line() {
    return line;
  }

  /** Adds to the unread bytes, and returns false if there are no more. */
  private boolean fill() throws IOException {
    int kept = limit - position + 1;
    System.arraycopy(buffer, position - 1, buffer, 0, kept);
    position = 1;
    limit = kept;
    int read = filter == null ? read(buffer, kept, CAPACITY - kept) : filter.read(buffer, kept);
    if (read >= 0) {
      limit += read;
    } else if (buffer[limit - 1] != '\n') {
      buffer[limit++] = '\n'; // So the last line ends like every other.
    }
    buffer[limit] = 0;
    return limit > kept;
  }

  /** Returns whether the stream has ended, or finish() has read all that had arrived. */
  boolean readsNoMore() {
    return bytesRead >= maxBytes;
  }

  /** Reads from the stream itself, under any filter. */
  int read(byte[] into, int offset, int length) throws IOException {
    if (readsNoMore()) {
      return END;
    } else if (output != null) {
      output.flush();
    }
    int read;
    try {
      read = in.read(into, offset, length);
    } catch (IOException e) {
      throw InputException.at(line, "cannot read the input: " + e.getMessage());
    }
    if (read < 0) {
      maxBytes = bytesRead;
    } else {
      bytesRead += read;
    }
    return read;
  }
}
