package curves.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * Reads whole numbers in constant memory, however the text was saved: any line ends, any kind of
 * space, # comments, and UTF-8, CP949 or UTF-16 with a byte order mark.
 */
public final class TokenReader {
  private static final int CAPACITY = 1 << 16;
  private static final int MAX_TOKEN = 64;
  private static final int END = -1;
  private static final int CTRL_Z = 0x1A;
  private static final int HANGUL_FILLER = 0x3164;
  private static final int UNDECODABLE = 0xFFFD;

  private final InputStream in;

  /** Unread bytes lie from position to limit. A zero after them stops the loop in next(). */
  private final byte[] buffer = new byte[CAPACITY + 1];

  private int position;
  private int limit;

  /** How many more bytes may be asked of the stream. */
  private long allowance = Long.MAX_VALUE;

  private boolean started;
  private boolean utf16;

  /** Which of the two bytes of a UTF-16 character is the high one. */
  private int highByte;

  /** The length in bytes of the character that peek() last returned. */
  private int width;

  private long line = 1;

  /** The last token that was read the general way, kept for messages. */
  private final char[] token = new char[MAX_TOKEN + 1];

  private int tokenLength;

  /** Reads from a stream, which needs no buffer of its own. */
  public TokenReader(InputStream in) {
    this.in = in;
  }

  /** Returns the next number, and refuses anything outside min..max. Min must not be negative. */
  public int next(String name, int min, int max) throws IOException {
    long value = next();
    if (value < min || value > max) {
      throw mismatch(name + " must be " + min + ".." + max, value);
    }
    return (int) value;
  }

  /** Returns the next number, or -1 if what comes next is not a number from 0 to 2^63-1. */
  public long next() throws IOException {
    // The quick way: nearly every number follows one space or line end, and is whole in the buffer.
    byte[] bytes = buffer;
    int start = position;
    int before = bytes[start++];
    if (before == '\r' && bytes[start] == '\n') {
      before = bytes[start++];
    }
    if ((before == ' ' || before == '\n') && !utf16) {
      int end = start;
      long value = 0;
      int c;
      // Three digits a turn: fewer long multiplications, and fewer turns for the JIT to count.
      while ((c = bytes[end]) >= '0' && c <= '9') {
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
        end++;
      }
      // Up to 19 digits, an overflow can only show as a negative value.
      if ((c == ' ' || c == '\n' || c == '\r') && end > start && end - start <= 19 && value >= 0) {
        line += before == '\n' ? 1 : 0;
        position = end;
        return value;
      }
    }

    // The general way. It stays in this method so that the JIT finds the whole too large to inline,
    // and compiles it once, not once for each caller.
    long value = 0;
    tokenLength = 0;
    for (int c = skipBlanks(); c != END && c != '#' && !isBlank(c); c = peek(false)) {
      token[tokenLength++] = (char) c;
      position += width;
      if (tokenLength > MAX_TOKEN) {
        return -1;
      }
      int digit = c - '0';
      if (digit >= 0 && digit <= 9 && value >= 0 && value <= (Long.MAX_VALUE - digit) / 10) {
        value = value * 10 + digit;
      } else if (c != '+' || tokenLength > 1) {
        value = -1;
      }
    }
    return tokenLength == 0 || token[tokenLength - 1] == '+' ? -1 : value;
  }

  /** Returns the error for a value that next() has just returned and the caller did not want. */
  public IOException mismatch(String wanted, long value) {
    String found = value >= 0 ? Long.toString(value) : InputException.quote(token, tokenLength);
    String length =
        value < 0 && tokenLength > MAX_TOKEN ? " (over " + MAX_TOKEN + " characters)" : "";
    return error(wanted + ", found " + found + length);
  }

  /** Returns an error placed at the line of the last token. */
  public IOException error(String reason) {
    return InputException.at(line, reason);
  }

  /**
   * Ends the reading, with a warning on err if more data has already arrived. It never waits,
   * because in a console that looks like a hang.
   */
  public void finish(PrintStream err) throws IOException {
    allowance = Math.min(allowance, in.available());
    // A character that has only half arrived may yet turn out to be a space.
    if (skipBlanks() != END && position + width <= limit) {
      err.print("line " + line + ": warning: data after the last case; is the count too small?\n");
    }
  }

  /** Moves to the next token and returns its first character. At END, the line stays as it was. */
  private int skipBlanks() throws IOException {
    if (!started) {
      started = true;
      int mark = has(1) && buffer[0] < 0 && has(2) ? unitAt(0) : 0;
      utf16 = mark == 0xFEFF || mark == 0xFFFE;
      highByte = mark == 0xFFFE ? 1 : 0;
    }
    long lineEnds = 0;
    boolean inComment = false;
    int previous = 0;
    while (true) {
      int c = peek(inComment);
      if (c == END) {
        return END;
      } else if (c == '\r' || c == '\n') {
        lineEnds += c == '\n' && previous == '\r' ? 0 : 1;
        inComment = false;
      } else if (c == '#') {
        inComment = true;
      } else if (!inComment && !isBlank(c)) {
        line += lineEnds;
        return c;
      }
      previous = c;
      position += width;
    }
  }

  /** Java's FORMAT class holds the zero-width spaces and the byte order mark. */
  private static boolean isBlank(int c) {
    if (c < 0x80) {
      return c == ' ' || c >= '\t' && c <= '\r' || c == CTRL_Z;
    }
    return Character.isSpaceChar(c)
        || Character.getType(c) == Character.FORMAT
        || c == HANGUL_FILLER;
  }

  /** Returns the character at position without passing it, and sets width. */
  private int peek(boolean inComment) throws IOException {
    if (!has(1)) {
      return END;
    }
    if (utf16) {
      width = 2;
      return has(2) ? unitAt(position) : UNDECODABLE;
    }
    int first = buffer[position] & 0xFF;
    // Comments stay undecoded: CP949 taken for UTF-8 could swallow the line end. A lone A0 is the
    // no-break space of Western code pages.
    if (first < 0x80 || inComment || first == 0xA0) {
      width = 1;
      return first;
    }
    width = first < 0xE0 ? 2 : 3;
    if (!has(width)) {
      return UNDECODABLE;
    }
    if (unitAt(position) == 0xA1A1) {
      return ' '; // The ideographic space of CP949 and GBK.
    }
    return new String(buffer, position, width, StandardCharsets.UTF_8).charAt(0);
  }

  private int unitAt(int index) {
    return (buffer[index + highByte] & 0xFF) << 8 | buffer[index + 1 - highByte] & 0xFF;
  }

  /** Reads until count bytes are unread, and returns false if the input ends first. */
  private boolean has(int count) throws IOException {
    while (limit - position < count && allowance > 0) {
      limit -= position;
      System.arraycopy(buffer, position, buffer, 0, limit);
      position = 0;
      int read;
      try {
        read = in.read(buffer, limit, CAPACITY - limit);
      } catch (IOException e) {
        throw error("cannot read the input: " + e.getMessage());
      }
      allowance = read < 0 ? 0 : allowance - read;
      limit += Math.max(read, 0);
      buffer[limit] = 0;
    }
    return limit - position >= count;
  }
}
