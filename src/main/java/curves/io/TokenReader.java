package curves.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;

/**
 * Reads whole numbers in constant memory. It knows only what a judge sends: digits, spaces and line
 * ends. From the first other byte on, MessyText turns the input into those.
 */
public final class TokenReader {
  private static final int CAPACITY = 1 << 16;

  private final InputStream in;
  private final Flushable output;
  private final Lines lines = new Lines();
  private MessyText messy;

  /** Unread bytes lie from position to limit, after the last byte read and before a zero. */
  private byte[] buffer = new byte[CAPACITY + 1];

  private int position = 1;
  private int limit = 1;

  /** How many more bytes may be asked of the stream. */
  private long allowance = Long.MAX_VALUE;

  /** Reads from a stream, which needs no buffer of its own. */
  public TokenReader(InputStream in) {
    this(in, null);
  }

  /** Also flushes the output before each read, so that no answer waits for more input. */
  public TokenReader(InputStream in, Flushable output) {
    this.in = in;
    this.output = output;
  }

  /** Reads the count that starts an input, so that errors can tell a line that slipped. */
  public int nextCount(String name, int numbersPerCase) throws IOException {
    int count = next(name, 0, Integer.MAX_VALUE);
    lines.expect(count, numbersPerCase);
    return count;
  }

  /** Returns the next number, and refuses anything outside min..max. */
  public int next(String name, int min, int max) throws IOException {
    if (min < 0) {
      throw new IllegalArgumentException("min must not be negative");
    }
    long value = next();
    if (value < min || value > max) {
      throw mismatch(name + " must be " + min + ".." + max, value);
    }
    return (int) value;
  }

  /** Returns the next number, or -1 if what comes next is not a number from 0 to 2^63-1. */
  public long next() throws IOException {
    // Blanks and digits share one method so that the JIT compiler finds it too large to inline, and
    // compiles it once, not once for each caller.
    int start;
    int end;
    do {
      byte[] bytes = buffer;
      int c;
      for (start = position; (c = bytes[start]) == ' ' || c == '\n' || c == '\r'; start++) {
        if (c == '\r' || c == '\n' && bytes[start - 1] != '\r') {
          lines.end();
        }
      }
      long value = 0;
      // Three digits a turn pay off on short inputs, which end before the loop is fully compiled.
      for (end = start; (c = bytes[end]) >= '0' && c <= '9'; end++) {
        int group = c - '0';
        if ((c = bytes[++end]) < '0' || c > '9') {
          value = value * 10 + group;
          break;
        }
        group = group * 10 + c - '0';
        if ((c = bytes[++end]) < '0' || c > '9') {
          value = value * 100 + group;
          break;
        }
        value = value * 1000 + (group * 10 + c - '0');
      }
      // Up to 19 digits, an overflow can only show as a negative value.
      if ((c == ' ' || c == '\n' || c == '\r') && end - start <= 19 && value >= 0) {
        position = end;
        lines.numbers++;
        return value;
      }
      position = start;
      // Try again if the digits were cut off and more has come, or if the rest could be tidied.
    } while (end == limit && end - start <= MessyText.MAX_WORD && has(end - start + 1)
        || position < limit && startTidying());
    return nextWord();
  }

  /** Takes what is no plain number even when tidied, or the end of the input. */
  private long nextWord() throws IOException {
    int length = 0;
    while (length <= MessyText.MAX_WORD && has(length + 1) && buffer[position + length] > ' ') {
      length++;
    }
    if (length == 0) {
      lines.backToLastNumber();
    } else {
      lines.numbers++;
    }
    position += length;
    return messy == null
        ? -1
        : messy.parse(new String(buffer, position - length, length, "US-ASCII"));
  }

  /** Returns the error for a value that next() has just returned and the caller did not want. */
  public IOException mismatch(String wanted, long value) {
    startTidying();
    String found = value >= 0 ? Long.toString(value) : messy.describe(lines.numbers == 1);
    String reason = wanted + ", found " + found;
    // A word that is no number is a fault in itself, whatever the lines look like.
    return value < 0 && messy.foundWord()
        ? InputException.at(lines.current, reason)
        : error(reason);
  }

  /** Returns an error at the line of the last number, or at an earlier line that slipped. */
  public IOException error(String reason) {
    startTidying();
    return InputException.of(lines.explain("", reason, buffer, position, limit));
  }

  /**
   * Ends the reading, with a warning on err if more data has already arrived. It never waits,
   * because in a console that looks like a hang.
   */
  public void finish(PrintStream err) throws IOException {
    allowance = Math.min(allowance, in.available());
    long before = lines.numbers;
    if (next() >= 0) {
      startTidying();
      String reason = "data after the last case; is the count too small?";
      err.print(lines.explain("warning: ", reason, buffer, position, limit) + "\n");
    } else if (lines.numbers > before) {
      err.print("line " + lines.current + ": warning: text after the last case\n");
    }
  }

  /** Reads until count bytes are unread, and returns false if the input ends first. */
  private boolean has(int count) throws IOException {
    while (limit - position < count && allowance > 0) {
      int kept = limit - position + 1;
      System.arraycopy(buffer, position - 1, buffer, 0, kept);
      position = 1;
      limit = kept;
      if (output != null) {
        output.flush();
      }
      int read;
      try {
        read = in.read(buffer, kept, CAPACITY - kept);
      } catch (IOException e) {
        throw InputException.at(lines.current, "cannot read the input: " + e.getMessage());
      }
      allowance = read < 0 ? 0 : allowance - read;
      limit += Math.max(read, 0);
      if (messy != null) {
        tidy(kept, read < 0);
      } else if (read < 0) {
        buffer[limit++] = '\n'; // So the last number ends like every other.
      }
      buffer[limit] = 0;
    }
    return limit - position >= count;
  }

  /** Returns false if it has started already. */
  private boolean startTidying() {
    if (messy != null) {
      return false;
    }
    messy = new MessyText(lines.numbers == 0);
    tidy(position, false);
    return true;
  }

  private void tidy(int from, boolean last) {
    byte[] clean = messy.tidy(Arrays.copyOfRange(buffer, from, limit), last);
    limit = from + clean.length;
    buffer = limit < buffer.length ? buffer : Arrays.copyOf(buffer, limit + 1);
    System.arraycopy(clean, 0, buffer, from, clean.length);
    buffer[limit] = 0;
  }
}
