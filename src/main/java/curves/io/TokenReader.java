package curves.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads whole numbers fast, in constant memory: it fills a buffer with bytes, and next() turns the
 * digits there into a number.
 *
 * <p>That is all that a judge's input needs. Three classes load only for other input: MessyText
 * tidies it, Word looks at what is still no number, and SlipFinder finds the line to blame.
 */
public final class TokenReader {
  static final int CAPACITY = 1 << 16;
  private static final String BLANKS = " \r\n";

  private final InputStream in;
  private final Flushable output;

  // The unread bytes lie from position to limit. The byte before them is kept, to tell "\r\n" from
  // two line ends. The byte after them is a zero, so a scan stops there with no test of the limit.
  private byte[] buffer = new byte[CAPACITY + 1];
  private int position = 1;
  private int limit = 1;

  /** How many more bytes may be asked of the stream. */
  private long allowance = Long.MAX_VALUE;

  // The rest is only for messages. Numbers are counted from the start of the input.
  private long line = 1;
  private long lastDataLine = 1;
  private long numbers;
  private long numbersBeforeLine;
  private int cases;
  private int perCase;
  private boolean ended;

  // Each is null until the input needs it.
  private MessyText messy;
  private Word lastWord;
  private SlipFinder slips;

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
    cases = next(name, 0, Integer.MAX_VALUE);
    perCase = numbersPerCase;
    return cases;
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
    // compiles it once, not once for each caller. A test guards that size.
    while (true) {
      byte[] bytes = buffer;
      int start;
      int end;
      int c;
      for (start = position; (c = bytes[start]) == ' ' || c == '\n' || c == '\r'; start++) {
        if (c == '\r' || c == '\n' && bytes[start - 1] != '\r') {
          endLine();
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
        numbers++;
        return value;
      }
      position = start;
      if (end == limit && end - start <= Word.MAX_LENGTH && fill(end - start + 1)) {
        continue; // The digits were cut off, and more has come.
      }
      if (position == limit || messy != null) {
        return nextWord();
      }
      // No judge sends this. Have it tidied, and try again.
      messy = new MessyText(numbers == 0);
      tidy(position, false);
    }
  }

  /** Reads until count bytes are unread, and returns false if the input ends first. */
  private boolean fill(int count) throws IOException {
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
        throw InputException.at(line, "cannot read the input: " + e.getMessage());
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

  private void endLine() {
    long size = numbers - numbersBeforeLine;
    if (size > 0) {
      int usualSize = numbersBeforeLine == 0 ? 1 : perCase;
      if (slips == null && size != usualSize && perCase > 0) {
        slips = new SlipFinder(cases, perCase);
      }
      if (slips != null) {
        slips.addLine(line, numbersBeforeLine, size);
      }
      numbersBeforeLine = numbers;
      lastDataLine = line;
    }
    line++;
  }

  /** Warns on err if more has already arrived. It never waits: that would look like a hang. */
  public void finish(PrintStream err) throws IOException {
    allowance = Math.min(allowance, in.available());
    if (next() >= 0) {
      warnOfMoreData(err);
    } else if (!ended) {
      warn(err, line, "text after the last case");
    }
  }

  // What follows is for input that is messy or wrong.

  /** Replaces the bytes from there on by their tidy form. */
  private void tidy(int from, boolean last) throws IOException {
    byte[] clean = messy.tidy(buffer, from, limit, last);
    limit = from + clean.length;
    buffer = limit < buffer.length ? buffer : Arrays.copyOf(buffer, limit + 1);
    System.arraycopy(clean, 0, buffer, from, clean.length);
    buffer[limit] = 0;
  }

  /** Takes what is no plain number even when tidied, or the end of the input. */
  private long nextWord() throws IOException {
    int length = 0;
    while (length <= Word.MAX_LENGTH
        && fill(length + 1)
        && BLANKS.indexOf(buffer[position + length]) < 0) {
      length++;
    }
    if (length == 0) {
      ended = true;
      // An error should point to where the data stops, not to the blank lines after it.
      line = numbers > numbersBeforeLine ? line : lastDataLine;
      return -1;
    }
    lastWord = new Word(new String(buffer, position, length, "UTF-8"));
    position += length;
    numbers++;
    return lastWord.value();
  }

  /** Returns the error for a value that next() has just returned and the caller did not want. */
  public IOException mismatch(String wanted, long value) {
    if (value >= 0) {
      return error(wanted + ", found " + value);
    } else if (ended || lastWord == null) {
      return error(wanted + ", found end of input");
    }
    // A word that is no number is a fault in itself, whatever the lines look like.
    String found = lastWord.describe(numbers == 1, messy.isInUtf16());
    return InputException.at(line, wanted + ", found " + found);
  }

  /** Returns an error at the line of the last number, or at an earlier line that slipped. */
  public IOException error(String reason) {
    SlipFinder found = slipsInAllThatHasArrived();
    if (!found.blamesALineUpTo(line)) {
      return InputException.at(line, reason);
    }
    long goodNumbers = ended ? numbers : numbers - 1;
    boolean answered = output != null && found.hasSpoiledACase(goodNumbers);
    return InputException.at(found.blamedLine(), found.describe(answered));
  }

  private void warnOfMoreData(PrintStream err) throws IOException {
    fill(CAPACITY / 2); // The lines ahead help to tell a slip from a count that is too small.
    SlipFinder found = slipsInAllThatHasArrived();
    if (found.blamesALineUpTo(line)) {
      warn(err, found.blamedLine(), found.describe(true));
    } else if (found.suspectsALineUpTo(line)) {
      warn(err, line, "data after the last case");
    } else {
      warn(err, line, "data after the last case; is the count too small?");
    }
  }

  private static void warn(PrintStream err, long line, String reason) {
    err.print("line " + line + ": warning: " + reason + "\n");
  }

  private SlipFinder slipsInAllThatHasArrived() {
    SlipFinder soFar = slips != null ? slips : new SlipFinder(cases, perCase);
    String unread = new String(buffer, position, limit - position, StandardCharsets.UTF_8);
    return soFar.after(line, numbersBeforeLine, numbers - numbersBeforeLine, unread);
  }
}
