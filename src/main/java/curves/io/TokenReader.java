package curves.io;

import java.io.Flushable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.StringTokenizer;

/** Reads whole numbers in constant memory. MessyText tidies whatever a judge would not send. */
public final class TokenReader {
  static final int MAX_WORD = 64;
  static final int CAPACITY = 1 << 16;
  private static final String BLANKS = " \r\n";

  private final InputStream in;
  private final Flushable output;
  private MessyText messy;

  /** Unread bytes lie from position to limit, after the last byte read and before a zero. */
  private byte[] buffer = new byte[CAPACITY + 1];

  private int position = 1;
  private int limit = 1;

  /** How many more bytes may be asked of the stream. */
  private long allowance = Long.MAX_VALUE;

  /** The last word that was no plain number, or null. It is empty at the end of input. */
  private String word;

  private long line = 1;
  private long lastDataLine = 1;
  private long numbers; // read so far
  private long beforeLine; // read before this line
  private long promised; // by the count
  private int perCase;

  /** The first line since which no line has ended with a case, or null. */
  private Slip slip;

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
    perCase = numbersPerCase;
    promised = 1 + (long) count * numbersPerCase;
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
      if (end == limit && end - start <= MAX_WORD && has(end - start + 1)) {
        continue; // The digits were cut off, and more has come.
      }
      if (position == limit || messy != null) {
        return nextWord();
      }
      messy = new MessyText(numbers == 0);
      tidy(position, false);
    }
  }

  /** Takes what is no plain number even when tidied, or the end of the input. */
  private long nextWord() throws IOException {
    int length = 0;
    while (length <= MAX_WORD && has(length + 1) && BLANKS.indexOf(buffer[position + length]) < 0) {
      length++;
    }
    word = length == 0 ? "" : new String(buffer, position, length, "UTF-8");
    if (length == 0) {
      line = numbers > beforeLine ? line : lastDataLine;
      return -1;
    }
    position += length;
    numbers++;
    return length > Math.min(MAX_WORD, word.length()) ? -1 : MessyText.parse(word); // ASCII only
  }

  /** Returns the error for a value that next() has just returned and the caller did not want. */
  public IOException mismatch(String wanted, long value) {
    if (value >= 0 || word == null || word.isEmpty()) {
      return error(wanted + ", found " + (value >= 0 ? value : "end of input"));
    }
    // A word that is no number is a fault in itself, whatever the lines look like.
    String found = InputException.describe(word, numbers == 1, messy.decoder.inUtf16);
    return InputException.at(line, wanted + ", found " + found);
  }

  /** Returns an error at the line of the last number, or at an earlier line that slipped. */
  public IOException error(String reason) {
    long goodNumbers = "".equals(word) ? numbers : numbers - 1;
    if (perCase == 0 || !hasSlipped()) {
      return InputException.at(line, reason);
    }
    boolean solvedSince = (goodNumbers - 1) / perCase > (slip.numbersBefore - 1) / perCase;
    return InputException.at(slip.line, slip.describe(perCase, solvedSince && output != null));
  }

  /** Warns on err if more has already arrived. It never waits: that would look like a hang. */
  public void finish(PrintStream err) throws IOException {
    allowance = Math.min(allowance, in.available());
    boolean isNumber = next() >= 0;
    if (!isNumber && word.isEmpty()) {
      return;
    }
    has(CAPACITY / 2);
    String reason = (isNumber ? "data" : "text") + " after the last case";
    if (isNumber && hasSlipped()) {
      line = slip.line;
      reason = slip.describe(perCase, true);
    } else if (isNumber && (slip == null || slip.line > line)) {
      reason += "; is the count too small?";
    }
    err.print("line " + line + ": warning: " + reason + "\n");
  }

  private void endLine() {
    long size = numbers - beforeLine;
    if (size > 0) {
      if ((size != perCase || slip != null || beforeLine == 0) && perCase > 0) {
        examineLine(size);
      }
      beforeLine = numbers;
      lastDataLine = line;
    }
    line++;
  }

  private void examineLine(long size) {
    if (slip != null && (slip.certain || slip.numbersBefore + slip.size > promised)) {
      return;
    }
    boolean lastCaseOverflows = beforeLine == promised - perCase && size > perCase;
    if ((numbers - 1) % perCase == 0 && !lastCaseOverflows) {
      slip = null;
    } else {
      slip = slip == null ? new Slip(line, beforeLine, size) : slip;
      slip.certain = size == perCase || size / perCase == 1 && beforeLine > 0 || lastCaseOverflows;
    }
  }

  /** Tells whether a line up to here slipped. It also counts the numbers that have arrived. */
  private boolean hasSlipped() {
    long here = line;
    String unread = new String(buffer, position, limit - position, StandardCharsets.UTF_8);
    for (String ahead : unread.split("[^!-9 \r\n]", 2)[0].split("\r\n|\r|\n", -1)) {
      numbers += new StringTokenizer(ahead).countTokens();
      endLine();
    }
    line = here;
    boolean blamed = slip != null && slip.certain && slip.numbersBefore < promised;
    return blamed && slip.line <= here && numbers != promised;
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

  private void tidy(int from, boolean last) throws IOException {
    byte[] clean = messy.tidy(buffer, from, limit, last);
    limit = from + clean.length;
    buffer = limit < buffer.length ? buffer : Arrays.copyOf(buffer, limit + 1);
    System.arraycopy(clean, 0, buffer, from, clean.length);
    buffer[limit] = 0;
  }
}
