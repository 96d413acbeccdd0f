package curves.io;

import java.io.IOException;
import java.io.PrintStream;

/** Writes one answer a line, as ASCII bytes, in constant memory. Only whole lines go out. */
public final class AnswerWriter {
  private static final int CAPACITY = 1 << 16;
  private static final int MAX_LINE = 64;

  /** The characters of 000 to 999, the first in the lowest byte. */
  private static final int[] THREE_DIGITS = threeDigits();

  private final PrintStream out;
  private final boolean numbered;
  private final byte[] buffer = new byte[CAPACITY + MAX_LINE];
  private int length;
  private long answers;

  /** Writes to out. If numbered, line t starts with "#t ". */
  public AnswerWriter(PrintStream out, boolean numbered) {
    this.out = out;
    this.numbered = numbered;
  }

  /** Adds an answer, which must not be negative. */
  public void write(long answer) throws IOException {
    if (answer < 0) {
      throw new IllegalArgumentException("an answer must not be negative");
    } else if (numbered) {
      buffer[length++] = '#';
      append(++answers);
      buffer[length++] = ' ';
    }
    append(answer);
    buffer[length++] = '\n';
    if (length >= CAPACITY) {
      flush();
    }
  }

  /** Sends the lines written so far, and throws if they cannot be delivered. */
  public void flush() throws IOException {
    out.write(buffer, 0, length);
    length = 0;
    // A PrintStream hides a full disk or a closed pipe unless it is asked.
    if (out.checkError()) {
      throw new IOException("cannot write the output");
    }
  }

  private void append(long value) {
    int group = (int) value;
    int leadingZeros = 0;
    if (value >= 1000) {
      long thousands = value / 1000;
      append(thousands);
      group = (int) (value - 1000 * thousands);
    } else if (value < 100) {
      leadingZeros = value < 10 ? 2 : 1;
    }
    // Always three bytes. What follows overwrites those that were not needed.
    int digits = THREE_DIGITS[group] >>> (8 * leadingZeros);
    int end = length;
    buffer[end] = (byte) digits;
    buffer[end + 1] = (byte) (digits >>> 8);
    buffer[end + 2] = (byte) (digits >>> 16);
    length = end + 3 - leadingZeros;
  }

  private static int[] threeDigits() {
    int[] table = new int[1000];
    int group = 0;
    for (int first = '0'; first <= '9'; first++) {
      for (int second = '0'; second <= '9'; second++) {
        for (int third = '0'; third <= '9'; third++) {
          table[group++] = first | (second << 8) | (third << 16);
        }
      }
    }
    return table;
  }
}
